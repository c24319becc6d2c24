package sheet

import (
	"sort"
	"strings"
	"unicode/utf8"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

const (
	notesSize, notesLeading = 9, 1.42 // the leading that viewers use, so that a box holds as much when it is edited
	notesInset              = 2
	leastNotes              = headingHeight + rowHeight
	// withinWord ends a part of the notes that had to be cut where there was no space.
	withinWord = "\u200b"
)

// notes are what is still to be set of a character's notes.
type notes struct {
	rest  string
	boxes int
}

// drawNotes fills space with a box for as much of the notes as it holds.
func (c *canvas) drawNotes(n *notes, space layout.Rect) {
	section := boxes.NotesSection(c.Words)
	b, title := section.Row(1)[0], section.Title
	if n.boxes++; n.boxes > 1 {
		b.Name, title = boxes.NotesPart(b.Name, n.boxes), c.continued(title)
	}
	aside := c.heading(title, &space)
	cutTop(&space, 1)
	space.H += hairlineWeight / 2 // so that the last line is whole
	fits := func(text string) bool { return c.setNotes(text, space.W).H <= space.H-notesInset }
	if c.values[b.Name], n.rest = cutNotes(n.rest, mostNotes(space), fits); n.rest != "" {
		c.hint(c.Words.Say("sheet.goes_on"), aside, layout.Right)
	}
	c.putNotes(b, c.values[b.Name], space)
}

// mostNotes is more bytes of notes than a box could hold.
func mostNotes(box layout.Rect) int { return int(box.W * box.H / 20) }

func (c *canvas) setNotes(text string, width float64) *layout.Frame {
	return layout.Stack(width-2*notesInset, notesSize, layout.Paragraph{Text: c.Body.Text(text), Leading: notesLeading})
}

// putNotes fills space with a box that holds value.
// The pencil lines belong to the field, so that they go when a viewer sets new text over them.
func (c *canvas) putNotes(b boxes.Box, value string, space layout.Rect) {
	text, appearance := c.setNotes(value, space.W), layout.NewFrame(space.W, space.H)
	appearance.Place(text, notesInset, notesInset)
	const leastToWriteIn = 0.85 // of a row
	var lines layout.Path
	for y := space.H - hairlineWeight/2; y-text.H >= leastToWriteIn*c.row; y -= c.row {
		lines = lines.Move(0, y).Line(space.W, y)
	}
	if lines != nil {
		appearance.Draw(layout.Shape{Path: lines, Stroke: c.Hairline, Weight: hairlineWeight})
	}
	field := c.field(b, space, notesSize)
	if field.Kind, field.Value, field.Appearance = layout.NotesField, value, appearance; value == "" {
		field.Size, field.Shrinks = 0, true
	}
	c.add(b, field)
}

// cutNotes returns the longest start of text that fits, up to about most bytes. The part
// keeps the space that follows it, so that the parts join up to make the whole again.
func cutNotes(text string, most int, fits func(string) bool) (part, rest string) {
	const spaces = " \t\n"
	if len(text) <= most && fits(text) {
		return text, ""
	}
	whole := func(end int) int {
		for end < len(text) && !utf8.RuneStart(text[end]) {
			end++
		}
		return end
	}
	end := whole(max(1, sort.Search(min(most, len(text)), func(n int) bool { return !fits(text[:whole(n+1)]) })))
	if end == len(text) {
		return text, ""
	}
	gap := strings.LastIndexAny(text[:end+1], spaces)
	if gap <= 0 {
		return text[:end] + withinWord, text[end:]
	}
	rest = strings.TrimLeft(text[gap:], spaces)
	return text[:len(text)-len(rest)], rest
}
