// Package boxes is what the sheets of every system share: the description from which both the PDF form and the
// web sheet are made, the reading of what a player typed, and the script that does the same reading in a viewer.
//
// A game supplies a [Sheet], its sums in JavaScript for [Script], and a [Decoder] for [Read]. A sheet then goes round like this:
//
//   - Filling writes a character as [Values]: first the boxes that make the character, then the figures that follow.
//     [Values.Seal] adds a hidden [Record] of the first kind, and of the rules as the sheet shows them.
//   - In a viewer, the script reads the first kind after each change and writes the second. It also tidies what is typed,
//     and marks what it cannot count. Hidden "seen" boxes let it tell a player's figure from one that it filled in itself.
//   - [Read] takes only the first kind, by the record's names for things and today's figures for them. It decodes twice, the
//     boxes as they are and as they were made, so that a merge can tell what the player changed. The second kind is only compared.
//
// Each way of reading is written twice, in a Go file and a JavaScript one, and tests hold the two together.
package boxes

import (
	"cmp"
	"slices"
	"strconv"

	"overcrit/rules"
	"overcrit/rules/words"
)

// A Sheet describes one character's boxes, and holds their values.
type Sheet struct {
	System, Title string
	// Owner tells this character from the others of the party. It is empty for a blank sheet.
	Owner string
	// Portrait is the path of the character's picture, or "".
	Portrait string
	// Person is the line that says whose sheet it is: the name, and then the rest.
	Person []Box
	Tiles  []Tile
	// Sections are in the order of the web sheet. A page places them by ID.
	Sections []*Section
	// Guide states the rules that no tile has room for.
	Guide  []Advice
	Values Values
	Script string
}

// NewSheet starts the description of a member's sheet, or of the blank one for the zero Member.
func NewSheet(w *words.Words, system string, m rules.Member) *Sheet {
	if m == (rules.Member{}) {
		return &Sheet{System: system, Title: w.Say("sheet.blank_title")}
	}
	p := m.Person()
	return &Sheet{System: system, Title: p.Name, Portrait: p.Portrait, Owner: cmp.Or(FileName(p.At.File), p.Name)}
}

// Section returns the section with an ID. It panics if there is none, since descriptions are code.
func (s *Sheet) Section(id string) *Section {
	return s.Sections[slices.IndexFunc(s.Sections, func(section *Section) bool { return section.ID == id })]
}

// Values holds what is in each box, by its name. A box that is left out is empty.
type Values map[string]string

// A Tile is a big figure over its working and its formula.
type Tile struct {
	Title, Formula string
	// Figure may be a Label. Working has no name if there is none.
	Figure, Working Box
	// Share is its part of the line's width.
	Share float64
	// Leading marks the figures that every attack uses.
	Leading bool
	// Flows marks one of the GM's own, which no built-in page has a place for.
	Flows bool
	// Sign ties it to the next tile.
	Sign string
}

// Advice is a sentence or two that follow a bold lead.
type Advice struct {
	Lead, Text string
}

// A Section is a table of boxes.
type Section struct {
	// A section with no Title goes on from the one before it.
	ID, Title string
	// Advice is a few words beside the title, and Hint is small print under the rows.
	Advice, Hint string
	Columns      []Column
	// Rows is how many there are. A player may add more to a section that has a label for that in Add.
	Rows int
	Add  string
	// Room is how many rows a page should have space for, if that is more.
	Room int
	// Flows marks one of the GM's own, which no built-in page has a place for.
	Flows bool
	// Row returns a box for each column. Rows count from 1, as the boxes' names do.
	Row func(n int) []Box
	// Totals go under the rows, each after its Label.
	Totals []Box
	// Note, if it has a name, is for a warning about the whole section, which then has no marks in its rows.
	Note Box
	// LeastWidth is the narrowest that it may be printed, in points, when its rows stand side by side.
	LeastWidth float64
	// Play puts it on the web sheet's page for play, and not on the one for making the character.
	Play bool
	// Extra is only on the web sheet, and is no part of the character. Its Result boxes may repeat those of other sections.
	Extra bool
	// Follows is the ID of a section that a player may add rows to, if this one has a row for each of them.
	Follows string
}

// A Column is printed Width points wide. One with no width takes what the others leave.
type Column struct {
	Caption string
	Width   float64
	// Below is for a last column of long text, which goes on a line of its own under the row.
	Below bool
}

// A Box is one value.
type Box struct {
	Name string
	Kind Kind
	Role Role
	// Label names it where no column's caption does. Tip says what it is in full, for a pointer or a screen reader.
	Label, Tip string
	// Lead is set in bold before the Label of a box of that kind.
	Lead string
	// Hint is small print that goes with a Label.
	Hint   string
	Strong bool
	// Widest is the widest value that it is likely to hold, for a viewer that cannot shrink type to fit.
	Widest string
	// Choices are the names that a Text box knows.
	Choices []string
	// Signed is for a Number that may be below 0, which needs a keyboard with a minus sign.
	Signed bool
	// Step gives a Number buttons on the web sheet, which add and take away this much.
	Step int
	// Track marks a Result that shows the Number before it as a row of squares, for a pencil to add to.
	// Usual is what it holds where the sheet's Values have nothing.
	Track bool
	Usual string
	// Remembers gives it a hidden box, in which the script notes what it last found there. See [SeenName].
	Remembers bool
	// Action is what a Button does: the name of one of the system's actions in the script.
	Action string
	// Means says how the web sheet compares what is typed in it.
	Means Meaning
}

// A Meaning is what a merge needs in order to compare a box's values, and not its text.
type Meaning struct {
	// Weight marks a number in the campaign's unit, and Rolls a list of numbers.
	Weight, Rolls bool `json:",omitempty"`
	// Empty is the value that an empty box stands for, if any.
	Empty string `json:",omitempty"`
	// Catalog names the list in the sheet's record that gives the id of each label.
	Catalog string `json:",omitempty"`
	// Figure is its place, from 1, among the figures of a thing's row.
	Figure int `json:",omitempty"`
	// Follows marks a box that is the sheet's own doing for as long as its hidden box holds the same.
	Follows bool `json:",omitempty"`
}

// Kind is what a box holds.
type Kind int

// The kinds of box.
const (
	Number Kind = iota
	Text
	Notes
	Tick   // Ticked, or anything else
	Label  // fixed words, with no name or value
	Button // only on the web sheet
)

// Ticked is the value of a Tick that is on.
const Ticked = "Yes"

// Role is who writes in a box.
type Role int

// The roles.
const (
	Input  Role = iota // the player
	Filled             // the script from the rules, unless the player types over it
	Result             // the script alone
)

// Boxes that every sheet has, besides those that it describes.
const (
	RecordName  = "overcrit"
	WarningName = "warning"
	NoticeName  = "notice"
)

// MarkName names the note that says why something in a row is not counted. A row goes by its first box that is typed in.
func MarkName(row string) string { return "mark_" + row }

// SeenName names the hidden box that goes with one that Remembers.
func SeenName(box string) string { return "seen_" + box }

// RowName returns the name by which a row goes, or "" if nothing is typed in it.
func RowName(row []Box) string {
	for _, box := range row {
		if box.Typed() {
			return box.Name
		}
	}
	return ""
}

// Typed reports whether a player may write in the box.
func (b Box) Typed() bool { return b.Kind != Label && b.Kind != Button && b.Role != Result }

// Checked reports whether a box of the Person line has a mark of its own.
func (b Box) Checked() bool { return b.Kind == Number || b.Choices != nil }

// Numbered returns the name of the nth of a kind, as in gear_2.
func Numbered(name string, n int) string { return name + "_" + strconv.Itoa(n) }
