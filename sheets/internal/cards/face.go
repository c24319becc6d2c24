package cards

import (
	"fmt"
	"sync"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

// A designer draws the faces of one table's cards.
type designer struct {
	stock
	deck rules.Deck
	// tiny cards have no room for a divider, or for more in the foot than their number and seed.
	tiny bool
	// rollLine is for the roll and the card's number.
	rollLine layout.Rect
	divider  layout.Picture
	blanks   [rules.MaxSeverity + 1]*layout.Frame
	emblems  map[emblemKey]func() *layout.Frame
	adding   sync.Mutex // to emblems
}

func newDesigner(l *look.Look, d rules.Deck) *designer {
	g := &designer{stock: newStock(l, d), deck: d, emblems: map[emblemKey]func() *layout.Frame{}}
	var system layout.Text
	if g.tiny = g.scale < 0.5; !g.tiny {
		system = l.FooterStyle().Text(g.systemName(d.Table.System))
		g.rollLine = g.foot
		g.rollLine.H = 9 * g.printScale
		g.rollLine.Y -= g.rollLine.H
		g.body.H -= g.rollLine.H + 2*g.scale
	}
	ornament := shared(art.Ornament(min(g.body.W*0.5, 84*g.scale), l.Palette))
	g.divider = layout.Picture{Draw: func(_, _ float64) *layout.Frame { return ornament }, Align: layout.Centre, Before: 0.25}
	for severity := range g.blanks {
		g.blanks[severity] = g.blank(d.Name, severity)
		g.smallPrint(g.blanks[severity], system, systemPart, layout.Left)
		g.smallPrint(g.blanks[severity], l.FooterStyle().Text(drawName(l.Words, d)), seedPart, layout.Right)
	}
	return g
}

// drawName tells a deck from others of its table. A deck of every row owes nothing to a seed.
func drawName(w *words.Words, d rules.Deck) string {
	if d.Draw == rules.Each {
		return w.Say("cards.full_table")
	}
	return w.Say("cards.seed", "seed", fmt.Sprint(d.Seed))
}

// face draws all of a row's card but its number.
func (g *designer) face(row rules.Row, w wording) *layout.Frame {
	f := g.newFrame()
	f.Place(g.blanks[row.Severity], 0, 0)
	shown := illustrationOf(g.deck.Table, row)
	picture, words := g.share(shown, w.tier)
	spare := words.H - w.frame.H
	drop := spare / 2
	switch {
	case picture.H > 0 && words.Y > picture.Y:
		// Titles stay nearly level from card to card, and short text does not leave a hole below.
		drop = spare / 3
		picture.Y += drop / 2
	case shown.isNothing():
		drop = 0.44 * spare // the eye puts the middle a little high
	case picture.H == 0 && shown.picture != "":
		g.Warn(row.At, fmt.Sprintf("this row's words leave no room on its card for the picture %q", shown.picture),
			"cut some words, or choose a larger card size")
	}
	if w.fromTop {
		drop = 0
	}
	if picture.H > 0 {
		f.Place(g.illustrate(row, picture), picture.X, picture.Y)
	}
	f.Place(w.frame, words.X, words.Y+drop)
	if !g.tiny {
		g.roll(f, row)
	}
	return f
}

func (g *designer) roll(f *layout.Frame, row rules.Row) {
	t, roll := g.deck.Table, g.rollLine
	label := layout.Span{Style: g.FooterStyle()}
	if t.Roll() != "" {
		label.Text = t.Roll() + " "
	}
	text, size := layout.NewText(label, layout.Span{Text: t.Key(row), Style: g.Bold.In(g.Accent)}), 8*g.printScale
	// A label or a modifier may be long, and then takes all that the card's number leaves.
	widestNumber := g.Bold.Text(g.Words.Say("cards.number", "n", "000", "of", "000")).Width(size)
	roll.W = max(0.55*roll.W, min(text.Width(size), roll.W-widestNumber-size/2))
	f.Label(text, roll, size, layout.Left)
}

// numbered returns a face with its place in the deck.
func (g *designer) numbered(face *layout.Frame, number string) *layout.Frame {
	f, box := g.newFrame(), g.rollLine
	f.Place(face, 0, 0)
	text := g.Bold.In(g.Faint).Text(number)
	if g.tiny {
		g.smallPrint(f, text, systemPart, layout.Left)
		return f
	}
	box.X, box.W = box.X+0.57*box.W, 0.43*box.W
	f.Label(text, box, 8*g.printScale, layout.Right)
	return f
}
