// Package field is a GM's own boxes and formulas, for a built-in system or for a whole game.
//
// [Read] takes them from the rules, and [Bind] settles their names once the tables are read. [ReadValues] takes a
// character's, and a [Sums] works everything out. A sheet's script gets the same from [Set.Script].
package field

import (
	"strconv"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// Limits on one game.
const (
	maxFields  = 500
	maxColumns = 12
	MaxRows    = 200 // of a list
	maxSquares = 40  // of a track, however high its count goes
	// maxWork is the most steps in working out one sheet, and maxChain how deep they may go through formulas that use others.
	maxWork  = 2_000_000
	maxChain = 500
)

// A Kind is what a field holds: one of the words that the key kind takes, or "formula".
type Kind = string

// The kinds.
const (
	Number  Kind = "number"
	Formula Kind = "formula"
	Text    Kind = "text"
	Notes   Kind = "notes"
	Tick    Kind = "tick"
	Track   Kind = "track"
	Choice  Kind = "choice"
	List    Kind = "list"
)

// A Set is one game's fields, and the formulas that replace its built-in figures. It is nil for a game with neither.
type Set struct {
	All []*Field

	base     Base
	formulas map[string]*rule // by the id of a figure
	tables   map[string]*source
	// cited has the key of each column that a formula or a list uses, since a script carries no others.
	cited map[string]bool
	words *words.Words
	// sound is set once it is bound with no mistake. Until then, nothing is worked out from it.
	sound bool
}

// A Field is one box, figure or list, or a list's column.
type Field struct {
	names.Entry
	Kind Kind
	// Section is the title of the group that it starts, if it does. Help is the GM's, and Rule is its formula or default in words.
	Section, Help, Rule string
	Headline, Hidden    bool
	// Filled is set if the sheet fills it in, unless the player types over that.
	Filled bool
	// Noted is set if it has a second box, for its working or a note on its value.
	Noted bool
	// Choices are the rows of its table. A Fixed list has one row for each, and any other has room for Rows.
	Choices []names.Entry
	Fixed   bool
	Rows    int
	Columns []*Field
	// Squares is the length of a track on a blank sheet, and MostSquares as long as it is likely to become.
	Squares, MostSquares int
	// Warning is what it says while its test holds.
	Warning string
	// Wordy is set if its formula gives text.
	Wordy bool

	key string
	// heading is the key of the table's column that fills in a list's column.
	heading                  string
	signed                   bool
	formula, min, max, usual *rule
	warning                  *rule
	from                     *source
	// chosen is a choice's default.
	chosen string
	// roll is a number's dice, and picks is how many rows of its table a new character gets.
	roll  dice.Dice
	picks int
	// list is the one that a column belongs to.
	list *Field
	// typed, table, firstChoice and headed are where it, its from, a choice's default and its heading are in the rules.
	typed, table, firstChoice, headed tree.Value
	kindStated                        bool
	// mistaken is set if its kind or its table is in doubt, so that the formulas that use it are not blamed too.
	mistaken bool
}

// A rule is a formula, and where it is typed.
type rule struct {
	*formula.Node
	typed tree.Value
	text  string
	// bound is set once it is checked, and mistaken if it could not be parsed.
	bound, mistaken bool
}

// Box returns the name of a field's box. A column's is in a row of its list, counted from 1.
func (f *Field) Box(row int) string {
	if f.list != nil {
		return f.list.Box(0) + "_" + strconv.Itoa(row) + "_" + strings.ReplaceAll(f.ID, "-", "_")
	}
	if row > 0 {
		return f.Box(0) + "_" + strconv.Itoa(row) + "_name"
	}
	return "field_" + strings.ReplaceAll(f.ID, "-", "_")
}

func find(fields []*Field, key string) *Field {
	for _, f := range fields {
		if f.key == key {
			return f
		}
	}
	return nil
}

// A Base is what a built-in system gives to formulas. A game of fields alone has the zero Base.
type Base struct {
	Givens  []Given
	Figures []Figure
	Bonus   func(score int) int
	Unit    Unit
}

// A Unit is the one in which formulas weigh. It Weighs so many ten-thousandths of the campaign's.
type Unit struct {
	Name   string
	Weighs int64
}

// A Given is a name that a formula may use, for a number, a text or a list of things.
type Given struct {
	ID, Label string
	Kind      formula.Kind
	// Columns are a list's, besides name. They are all numbers.
	Columns []string
}

// A Figure is one that a formula may use, or replace.
type Figure struct {
	ID string
	// Usual says in words what the built-in rule gives, and Needs are the figures that it uses.
	Usual string
	Needs []string
	// A Weight keeps its fraction, and any other figure is rounded.
	Weight bool
	// Alone, if set, has the only names that its formula may use, besides usual. No other formula may use such a figure.
	Alone []string
	// Try works such a figure out for every case, and describes the first fault, or returns "".
	Try func() string `json:"-"`
}

// Replaces returns in words the formula that replaces a built-in figure, or "" if none does.
func (s *Set) Replaces(figure string) string {
	if s == nil || s.formulas[figure] == nil {
		return ""
	}
	return formula.InWords(s.formulas[figure].Node, s.words)
}
