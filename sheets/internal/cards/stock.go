// Package cards designs decks and gear cards, and sets them on sheets for cutting.
package cards

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

const (
	// safeInset is how far a cut may stray without touching anything.
	safeInset = 3.175 * layout.MM
	floorSize = 7.5
)

// Cards are designed at poker size, and scaled from it.
const pokerWidth, pokerHeight = 635 * rules.One / 10, 889 * rules.One / 10

func points(mm rules.Decimal) float64 { return mm.Float() * layout.MM }

// A card is a face and a back, each the size of the cut card.
type card struct {
	face, back *layout.Frame
	// name is the card's bookmark when it has a page to itself.
	name string
}

// A stock is what all the cards of one size share.
type stock struct {
	*look.Look
	size layout.Size
	// single is set when each card has a page of its own.
	single bool
	// scale is the size against a poker card's. Small print follows it only as far down as can be read.
	scale, printScale float64
	// panel is the framed part of a face. It holds head, body and foot, from top to bottom.
	panel, head, body, foot layout.Rect
}

func newStock(l *look.Look, d rules.Deck) stock {
	s := stock{Look: l, single: d.Single, size: layout.Size{W: points(d.Width), H: points(d.Height)}}
	s.scale = min(min(s.size.W, s.size.H)/points(pokerWidth), max(s.size.W, s.size.H)/points(pokerHeight))
	s.printScale = max(s.scale, 0.85)
	s.panel = layout.Rect{W: s.size.W, H: s.size.H}.Inset(safeInset * max(1, s.scale))
	pad, head, foot := 7*s.scale, 17*max(s.scale, 0.6), 8*s.printScale
	x, w := s.panel.X+pad, s.panel.W-2*pad
	s.head = layout.Rect{X: x, Y: s.panel.Y, W: w, H: head}
	s.foot = layout.Rect{X: x, Y: s.panel.Y + s.panel.H - foot - pad/3, W: w, H: foot}
	s.body = layout.Rect{X: x, Y: s.head.Y + head + pad/2, W: w}
	s.body.H = s.foot.Y - s.body.Y
	return s
}

func (s stock) newFrame() *layout.Frame { return layout.NewFrame(s.size.W, s.size.H) }

// blank draws a face's frame and its head, which grows darker with the severity.
func (s stock) blank(title string, severity int) *layout.Frame {
	band, ink := s.Wash(), s.Accent
	switch {
	case s.Outline:
	case severity == rules.MaxSeverity:
		band, ink = s.Accent, s.Paper
	case severity > 1:
		band, ink = look.Paler(s.Accent, 0.66), s.Ink
	}
	f, radius, rule := s.newFrame(), 5*s.scale, s.head.Y+s.head.H
	outline, top := layout.BoxPath(s.panel, radius), layout.Rect{X: s.panel.X, Y: s.panel.Y, W: s.panel.W, H: s.head.H}
	if !s.Outline {
		squareFoot := layout.Rect{X: top.X, Y: top.Y + radius, W: top.W, H: top.H - radius}
		f.Draw(layout.Shape{Path: outline, Fill: s.Paper},
			layout.Shape{Path: layout.BoxPath(top, radius), Fill: band}, layout.Shape{Path: layout.BoxPath(squareFoot, 0), Fill: band})
	}
	f.Draw(layout.Shape{Path: outline.Move(top.X, rule).Line(top.X+top.W, rule), Stroke: s.Accent, Weight: 0.8 * s.printScale})

	size, pips := s.head.H*0.58, s.Body.In(ink).Text(look.Pips(severity))
	f.Label(pips, s.head, size, layout.Right)
	name := s.head
	name.W -= pips.Width(size) * 1.1
	f.Label(s.Display.In(ink).Text(title), name, size, layout.Left)
	return f
}

// back draws the back that every card of a kind shares. One with a page to itself has no margin
// to name its system, and so does that under its title.
func (s stock) back(motif, title, system string) *layout.Frame {
	picture, box := art.Back(motif, s.panel.W, s.panel.H, s.Palette)
	if s.single {
		const titleShare, systemShare = 0.68, 0.24
		under := layout.Rect{X: box.X, Y: box.Y + box.H*titleShare, W: box.W, H: box.H * systemShare}
		picture.Label(s.FooterStyle().Text(s.systemName(system)), under, under.H, layout.Centre)
		box.H *= titleShare
	}
	picture.Label(s.Display.Text(title), box, box.H*0.68, layout.Centre)
	f := s.newFrame()
	f.Shared = true
	if !s.Outline {
		f.Draw(layout.Shape{Path: layout.BoxPath(s.panel.Inset(s.scale), 5*s.scale), Fill: s.Paper})
	}
	f.Place(picture, s.panel.X, s.panel.Y)
	return f
}

// systemName names a card's system, or with none what a page's footer would.
func (s stock) systemName(system string) string {
	if system == "" {
		return s.Imprint("")
	}
	return s.Campaign.SystemName(system)
}

// The foot's small print, by the share of the line at which each part starts and ends.
var (
	systemPart = [2]float64{0, 0.46}
	codePart   = [2]float64{0.47, 0.63}
	seedPart   = [2]float64{0.64, 1}
)

// smallPrint sets text in one part of a face's foot.
func (s stock) smallPrint(f *layout.Frame, text layout.Text, part [2]float64, align layout.Align) {
	box := s.foot
	box.X, box.W = box.X+part[0]*box.W, (part[1]-part[0])*box.W
	f.Label(text, box, 6*s.printScale, align)
}

func shared(f *layout.Frame) *layout.Frame {
	f.Shared = true
	return f
}
