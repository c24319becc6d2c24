// Package table reads roll tables, checks that they cover their dice, and draws decks from them.
package table

import (
	"fmt"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/emblem"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// MaxRows is the most rows in a table, and the most cards in a deck.
const MaxRows = tree.MaxEntries

// MaxColumns is the most columns in a table or a chart.
const MaxColumns = 50

// MaxSeverity is the worst that a row can be.
const MaxSeverity = 3

// A Table is results to roll for. Its Name is its title.
type Table struct {
	names.Entry
	// System is the id of the system that the table belongs to, if any.
	System string
	// GMOnly keeps it from the players.
	GMOnly bool
	// Die is the zero Dice for a list, or an open-ended table.
	Die dice.Dice
	// Art is a motif, an emblem or "none", and Picture the path of a file. They are for the cards of rows that have neither.
	Art, Picture string
	// Header names the columns of results, if it has any. A name may be blank.
	Header []string
	Rows   []Row
	// Notes are those of its rows, each once.
	Notes prose.Text
	At    diag.Place

	// modified is set if something is added to the roll, and modifier is what, if that is said.
	modified bool
	modifier string
	// unnumbered is set for a plain list, whose rows have no keys to print.
	unnumbered bool
	// rolledOn names its ranges, if other columns could be rolled on too.
	rolledOn string
	// shared is set if a column gives each row its share of a deck, and copied if that is a number of cards.
	shared, copied bool
	words          *words.Words
}

// A Row is one result. Severity runs from 1 to 3, or is 0 if the row is unrated.
type Row struct {
	// Faces is the row's place, counted from 1, if the table is a plain list or keyed by labels.
	Faces dice.Range
	// Title, Stats and Text are all that its card says. Stats is one short line, or nothing.
	Title    string
	Severity int
	Text     prose.Text
	At       diag.Place
	// Art is an emblem or "none", and Picture the path of a file, which comes first. Either may be "".
	Art, Picture string
	Stats        prose.Text
	// Cells are what a handout prints, if that differs from the card: one for each of several columns, or else the text after the title.
	Cells []prose.Text
	// Table is the one to roll on next, or nil. The text already says so.
	Table *Table
	// Back is what its card says on the other side, if that is not the deck's own back.
	Back prose.Text
	// Colour is its card's accent, written 0xRRGGBB, if Coloured is set.
	Colour   uint32
	Coloured bool

	label string
	share int64
}

// Key returns what is printed beside one of the table's rows: its range or its label, or "" in a plain list.
func (t *Table) Key(row Row) string {
	switch {
	case row.label != "" || t.unnumbered:
		return row.label
	case t.modified && row.Faces.High >= 100: // among larger numbers, 100 is written out
		return t.words.Range(row.Faces, dice.Dice{})
	}
	return t.words.Range(row.Faces, t.Die)
}

// Roll returns what to roll, as it is printed: "d100", "2d6 + Charisma", "d20 (Coast)", or "" with no die.
func (t *Table) Roll() string {
	if t.rolledOn != "" && t.Die.Count > 0 {
		return t.words.Say("table.rolled_on", "die", t.modifiedDie(), "column", t.rolledOn)
	}
	return t.modifiedDie()
}

func (t *Table) modifiedDie() string {
	switch {
	case t.modifier == "":
		return t.words.Dice(t.Die)
	case strings.HasPrefix(t.modifier, "-"), strings.HasPrefix(t.modifier, "−"):
		return t.words.Dice(t.Die) + " − " + strings.TrimLeft(t.modifier, "-− ")
	}
	return t.words.Dice(t.Die) + " + " + strings.TrimLeft(t.modifier, "+ ")
}

// A Reader reads the tables of one rule set. Rows may point to tables that come later, so Finish must follow.
type Reader struct {
	Citer    *prose.Citer
	Words    *words.Words
	pointers []pointer
}

// Read reads one entry of [tables], all but its system.
func (r *Reader) Read(t *tree.Table) *Table {
	die := t.Get("die")
	table := &Table{
		Entry:   t.Entry("title"),
		Die:     die.Dice(),
		Art:     emblem.ReadForTable(t.Get("art")),
		Picture: t.Get("picture").Text(),
		At:      t.At(),
		words:   r.Words,
	}
	t.Get("file") // package link has read these
	t.Get("part")
	t.Get("encoding").Text()
	table.Name = r.Citer.Name(t.Get("title"), table.Name)
	table.readModifier(t.Get("modifier"), r.Citer)
	if table.modified && !die.Exists() {
		t.Lacks("a table with no die has no roll to modify",
			func() string { return `add die = "d100", or whichever is rolled` }, "die")
	}
	header, card, numbered, rows := t.Get("header"), t.Get("card").Table(), t.Get("numbered"), t.Need("rows")
	var claims []Claim
	// Its ranges cannot be judged without the dice.
	if (!die.Exists() || table.Die.Count > 0) && !t.Mistyped("die") {
		claims = table.readKeys(rows, die, !numbered.Exists() || numbered.Bool())
	}
	for _, name := range header.Items(MaxColumns) {
		table.Header = append(table.Header, r.Citer.Name(name, ""))
	}
	r.readRows(table, claims, t, card)
	return table
}

// Check logs what is wrong with the die and the ranges of one entry of [tables], and reads no more of it.
func Check(t *tree.Table) {
	die, numbered := t.Get("die"), t.Get("numbered")
	table := &Table{Entry: t.Entry("title"), Die: die.Dice(), modified: t.Get("modifier").Exists()}
	table.readKeys(t.Get("rows"), die, !numbered.Exists())
}

// readModifier reads true, or the words for what is added.
func (t *Table) readModifier(v tree.Value, citer *prose.Citer) {
	switch strings.ToLower(v.Text()) {
	case "", "false", "no":
	case "true", "yes":
		t.modified = true
	default:
		t.modified, t.modifier = true, citer.Name(v, "")
	}
}

// Find returns the table that a deck, section or row, the user, names at v, or logs that there is none.
func Find(v tree.Value, typed string, tables names.Index[*Table], user string) (*Table, bool) {
	found, ok := tables.Find(typed)
	if !ok {
		v.FailFunc(fmt.Sprintf("unknown table %q", typed), func() string {
			hint := names.Suggest(typed, tables.IDs())
			if names.Closest(typed, tables.IDs()) == "" {
				hint += "; if the table is gone, delete this " + user + " too"
			}
			return hint
		})
	}
	return found, ok
}
