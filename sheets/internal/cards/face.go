package cards

import (
	"errors"
	"fmt"
	"strconv"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

// A tier is one way to share a card between picture and words. The picture gives way before the type gets small.
type tier struct {
	// emblem is the picture's size, as a share of the largest.
	emblem float64
	// smallest is the least type size, as a share of the largest.
	smallest float64
}

var tiers = []tier{{1, 0.85}, {0.6, 0.75}, {0, 0}}

// A wording is a row's title and text, set to fit a card.
type wording struct {
	frame *layout.Frame
	tier  tier
}

type emblemKey struct {
	severity, variant int
	size              float64
}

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
	emblems  map[emblemKey]*layout.Frame
}

func newDesigner(l *look.Look, d rules.Deck) *designer {
	g := &designer{stock: newStock(l, d), deck: d, emblems: map[emblemKey]*layout.Frame{}}
	var system layout.Text
	if g.tiny = g.scale < 0.5; !g.tiny {
		system = l.FooterStyle().Text(l.Campaign.SystemName(d.Table.System))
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

// share divides the body: the emblem is beside the words on a wide card, and else above them.
func (g *designer) share(t tier) (emblem, words layout.Rect) {
	words = g.body
	if g.size.W > 1.15*g.size.H {
		side := t.emblem * min(words.H, 0.38*words.W)
		emblem = layout.Rect{X: words.X, Y: words.Y + (words.H-side)/2, W: side, H: side}
		words.X, words.W = words.X+1.06*side, words.W-1.06*side
		return emblem, words
	}
	side := t.emblem * min(0.8*words.W, 0.5*words.H)
	emblem = layout.Rect{X: words.X + (words.W-side)/2, Y: words.Y, W: side, H: side}
	words.Y, words.H = words.Y+side, words.H-side
	return emblem, words
}

// word sets a row in the first tier that holds it.
func (g *designer) word(row rules.Row) (wording, *layout.Overflow) {
	ceiling, blocks := max(9, 11*g.scale), g.blocks(row)
	var overflow *layout.Overflow
	for _, t := range tiers {
		_, box := g.share(t)
		frame, err := layout.Fit(layout.Size{W: box.W, H: box.H}, max(floorSize, t.smallest*ceiling), ceiling, blocks...)
		if err == nil {
			return wording{frame, t}, nil
		}
		overflow, _ = errors.AsType[*layout.Overflow](err)
	}
	return wording{}, overflow
}

// blocks centres a row's words, unless they are a list or too long to read that way.
func (g *designer) blocks(row rules.Row) (blocks []layout.Block) {
	const longestCentred = 280
	title := g.Display.Scaled(min(1.42, max(1, 0.6+g.scale))).Text(row.Title)
	if !title.Empty() {
		blocks = append(blocks, layout.Paragraph{Text: title, Align: layout.Centre, Even: true, Leading: 1.1})
		if len(row.Text) > 0 && !g.tiny {
			blocks = append(blocks, g.divider)
		}
	}
	centred := len(row.Text.String()) <= longestCentred
	for _, paragraph := range row.Text {
		centred = centred && paragraph.Marker == ""
	}
	for _, paragraph := range g.Paragraphs(row.Text, row.At) {
		if paragraph.Before = 0.35; centred {
			paragraph.Align, paragraph.Even = layout.Centre, true
		}
		blocks = append(blocks, paragraph)
	}
	return blocks
}

// face draws all of a row's card but its number.
func (g *designer) face(row rules.Row, w wording) *layout.Frame {
	f := g.newFrame()
	f.Place(g.blanks[row.Severity], 0, 0)
	emblem, words := g.share(w.tier)
	spare := words.H - w.frame.H
	drop := spare / 2
	if emblem.H > 0 && words.Y > emblem.Y {
		// Titles stay nearly level from card to card, and short text does not leave a hole below.
		drop = spare / 3
		emblem.Y += drop / 2
	}
	if emblem.H > 0 {
		f.Place(g.emblem(row, emblem.H), emblem.X, emblem.Y)
	}
	f.Place(w.frame, words.X, words.Y+drop)
	if !g.tiny {
		g.roll(f, row)
	}
	return f
}

func (g *designer) roll(f *layout.Frame, row rules.Row) {
	die, roll := g.deck.Table.Die, g.rollLine
	label := layout.Span{Style: g.FooterStyle()}
	if die.Count > 0 {
		label.Text = g.Words.Dice(die) + " "
	}
	roll.W *= 0.55
	f.Label(layout.NewText(label, layout.Span{Text: g.Words.Range(row.Faces, die), Style: g.Bold.In(g.Accent)}), roll, 8*g.printScale, layout.Left)
}

// emblem picks a row's subject by its first face, so that no edit to another row, or to its words, changes it.
func (g *designer) emblem(row rules.Row, size float64) *layout.Frame {
	const golden = 0x9e3779b9 // spreads evenly spaced numbers over all the subjects
	motif := g.deck.Table.Art
	key := emblemKey{row.Severity, int(uint64(uint32(row.Faces.Low)*golden) * uint64(art.Variants(motif)) >> 32), size}
	if g.emblems[key] == nil {
		g.emblems[key] = shared(art.Emblem(motif, key.severity, key.variant, size, g.Palette))
	}
	return g.emblems[key]
}

// numbered returns a face with its place in the deck.
func (g *designer) numbered(face *layout.Frame, number, of int) *layout.Frame {
	f, box := g.newFrame(), g.rollLine
	f.Place(face, 0, 0)
	text := g.Bold.In(g.Faint).Text(g.Words.Say("cards.number", "n", strconv.Itoa(number), "of", strconv.Itoa(of)))
	if g.tiny {
		g.smallPrint(f, text, systemPart, layout.Left)
		return f
	}
	box.X, box.W = box.X+0.57*box.W, 0.43*box.W
	f.Label(text, box, 8*g.printScale, layout.Right)
	return f
}
