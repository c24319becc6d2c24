package cards

import (
	"errors"
	"fmt"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/parallel"
)

// A design is the words on all the sides of one row's cards. Most rows have one card, with the deck's own back.
type design struct {
	designer *designer
	// faces has one for each card. backs may have fewer.
	faces, backs []wording
	// ranOn is set if the row's text takes several sides.
	ranOn bool
	// drawn holds the cards, once they are needed. They have no numbers.
	drawn []card
}

// A fitting is a row set on one side in the ordinary way, or else what is too long for that.
type fitting struct {
	wording
	overflow *layout.Overflow
}

func (g *designer) fit(row rules.Row) (f fitting) {
	f.wording, f.overflow = g.word(row)
	return f
}

// design gives a row its cards, or returns what is too long for them. In a deck of long rows,
// a short one with no picture is set as they are.
func (g *designer) design(row rules.Row, face fitting, longRows bool) (d design, overflow *layout.Overflow) {
	d.designer = g
	if longRows && face.overflow == nil && illustrationOf(g.deck.Table, row).isNothing() {
		d.faces = g.runOn(row)
	}
	if len(d.faces) != 1 {
		if d.faces, overflow = g.sides(row, face); overflow != nil {
			return d, overflow
		}
	}
	switch d.ranOn = len(d.faces) > 1; {
	case g.deck.Backs == "none":
	case len(row.Back) > 0:
		back := rules.Row{Text: row.Back, At: row.At, Art: look.NoArt}
		d.backs, overflow = g.sides(back, g.fit(back))
		for len(d.faces) < len(d.backs) {
			d.faces, d.ranOn = append(d.faces, d.faces[0]), true
		}
	case g.deck.Long == "back" && d.ranOn:
		sides := d.faces
		d.faces = nil
		for pair := range slices.Chunk(sides, 2) {
			d.faces, d.backs = append(d.faces, pair[0]), append(d.backs, pair[1:]...)
		}
	}
	return d, overflow
}

// sides returns the one side that a row fits, or if the deck allows it as many as it needs.
func (g *designer) sides(row rules.Row, whole fitting) ([]wording, *layout.Overflow) {
	if whole.overflow == nil {
		return []wording{whole.wording}, nil
	}
	if g.deck.Long != "refuse" {
		if sides := g.runOn(row); sides != nil {
			return sides, nil
		}
	}
	return nil, whole.overflow
}

// draw returns the row's cards. back is for those that have none of their own.
func (d *design) draw(row rules.Row, back *layout.Frame) []card {
	for i := len(d.drawn); i < len(d.faces); i++ {
		c := card{face: d.designer.face(row, d.faces[i]), back: back}
		if i < len(d.backs) {
			c.back = d.designer.wordedBack(d.backs[i])
		}
		d.drawn = append(d.drawn, c)
	}
	return d.drawn
}

// designAll sets and checks every row, drawn or not, so that another seed cannot fail.
func (g *designer) designAll() ([]design, error) {
	rows, proof := g.deck.Table.Rows, new(layout.Page)
	designs, overflows := make([]design, len(rows)), make([]*layout.Overflow, len(rows))
	problems := g.CheckPictures(picturesOf(g.deck.Table))
	designers := g.designersOf(rows)
	fittings := make([]fitting, len(rows))
	parallel.Each(len(rows), func(i int) { fittings[i] = designers[i].fit(rows[i]) })
	longRows := isOfLongRows(fittings)
	parallel.Each(len(rows), func(i int) { designs[i], overflows[i] = designers[i].design(rows[i], fittings[i], longRows) })
	for i, row := range rows {
		for _, side := range slices.Concat(designs[i].faces, designs[i].backs) {
			proof.Place(side.frame, 0, 0)
		}
		if overflows[i] != nil {
			problems = append(problems, g.tooLong(row, overflows[i])...)
		}
	}
	_, err := g.Finish(&layout.Document{Pages: []*layout.Page{proof}})
	unprintable, _ := errors.AsType[rules.Problems](err)
	if problems = append(problems, unprintable...); problems != nil {
		return nil, problems
	}
	return designs, nil
}

// isOfLongRows reports whether so many rows are long, as a list of spells' are, that they should set the deck's style.
// It takes several, so that one edit seldom changes every card.
func isOfLongRows(fittings []fitting) bool {
	const fewest, oneIn = 3, 10
	long := 0
	for _, f := range fittings {
		if f.overflow != nil {
			long++
		}
	}
	return long >= max(fewest, len(fittings)/oneIn)
}

func (g *designer) tooLong(row rules.Row, overflow *layout.Overflow) rules.Problems {
	d, remedy := g.deck, "choose a larger card size"
	if d.Long == "refuse" {
		remedy += `, or let it run on with long = "continue"`
	}
	what := fmt.Sprintf("row %s of the table %q does not fit a %s × %s mm card",
		row.Faces.Typed(d.Table.Die), d.Table.ID, d.Width, d.Height)
	problems, _ := errors.AsType[rules.Problems](g.TooLong(overflow, row.At, what, remedy))
	return problems
}

// designersOf returns the designer for each row: g, or one like it in the row's colour.
func (g *designer) designersOf(rows []rules.Row) []*designer {
	designers, byColour := make([]*designer, len(rows)), map[uint32]*designer{}
	for i, row := range rows {
		if designers[i] = g; !row.Coloured || g.Outline {
			continue
		}
		if byColour[row.Colour] == nil {
			coloured := *g.Look
			coloured.Accent = layout.RGB(row.Colour)
			coloured.Soft = look.Paler(coloured.Accent, 0.6)
			byColour[row.Colour] = newDesigner(&coloured, g.deck)
		}
		designers[i] = byColour[row.Colour]
	}
	return designers
}
