package art

import "overcrit/layout"

// A back is drawn in units that make its shorter side 100.
const (
	backSide   = 100
	borderBand = 7
)

// Back draws a card's back, filling w × h, and returns the clear box for the deck's title.
// It shows a motif, an emblem or, for any other name, a rosette that suits any table.
func Back(name string, w, h float64, palette Palette) (frame *layout.Frame, title layout.Rect) {
	s := styleOf(name)
	if !IsMotif(name) {
		s = styleOf("dice")
		if s.device = subjects()[name]; s.device == nil {
			s.device = rosette
		}
	}
	unit := min(w, h) / backSide
	p := newPen(w, h, unit, 0.7, palette)
	card := layout.Size{W: w / unit, H: h / unit}
	inner := layout.Size{W: card.W - 2*borderBand, H: card.H - 2*borderBand}

	// The medallion stands on the cartouche, and the pair is centred.
	const gap = 5
	label := layout.Size{W: min(inner.W-22, 90), H: 19}
	radius := min(32, (inner.H-label.H-4*gap)/2)
	centre := layout.Point{Y: -(label.H + gap) / 2}
	labelY := radius + gap/2.0

	s.pattern(p, field{inner, centre, radius, layout.Rect{X: -label.W / 2, Y: labelY - label.H/2, W: label.W, H: label.H}})
	s.border(p, card)
	s.medallion(p.at(0, centre.Y).scale(radius / 50))
	cartouche(p.at(0, labelY), label)
	return p.frame, layout.Rect{X: (w - label.W*unit) / 2, Y: h/2 + (labelY-label.H/2)*unit, W: label.W * unit, H: label.H * unit}.Inset(2 * unit)
}

func centred(s layout.Size) layout.Rect { return layout.Rect{X: -s.W / 2, Y: -s.H / 2, W: s.W, H: s.H} }

// border draws a band of the motif's flecks between two rules, with a rosette in each corner.
func (s style) border(p pen, card layout.Size) {
	p.stroke(p.Accent, 1.3, layout.BoxPath(centred(card).Inset(0.8), 3))
	p.stroke(p.Accent, 0.6, layout.BoxPath(centred(card).Inset(borderBand), 0))
	const middle, corner, pitch = 4, 10, 5.5
	fleck := path(s.fleck)
	var band layout.Path
	for i, side := range []layout.Size{card, {W: card.H, H: card.W}, card, {W: card.H, H: card.W}} {
		edge := identity().turn(90*float64(i)).at(0, middle-side.H/2)
		for _, x := range spread(side.W-2*(middle+corner), pitch) {
			band = edge.at(x, 0).turn(90).scale(0.55, 0.55).extend(band, fleck)
		}
	}
	p.spot(p.Accent, band)
	for _, half := range []pen{p, p.turn(180)} {
		for _, quarter := range half.sides() {
			corner := quarter.at(card.W/2-6, card.H/2-6).turn(45)
			corner.draw(circle(0, 0, 5.2), p.Paper, p.Accent, 0.8)
			corner.spot(p.Accent, wheel(4, path("M0 0 Q2.6 -2.2 0 -4.2 Q-2.6 -2.2 0 0 Z")))
		}
	}
}

func (s style) medallion(p pen) {
	p.draw(circle(0, 0, 53), p.Paper, 0, 0)
	p.stroke(p.Accent, 1.3, circle(0, 0, 50))
	p.stroke(p.Accent, 0.6, wheel(48, path("M0 -44.5 L0 -47.5")))
	p.disc(p.Accent, 0.6, 42)
	p.weight *= 1.15
	p.scale(0.9).relief(s.device)
}

func rosette(p pen) {
	p.turn(22.5).part(p.Soft, wheel(8, mirrored("M0 -37 Q10 -27 7 -14")))
	for i := range 8 {
		petal := p.turn(45 * float64(i))
		petal.part(p.Paper, mirrored("M0 -43 Q17 -26 0 -4"))
		petal.wash(p.Accent, mirrored("M0 -35 Q7.5 -25 0 -15"))
	}
	p.part(p.Accent, circle(0, 0, 10))
	p.wash(p.Paper, star(4, 6.5, 2.2))
}

// cartouche draws a plaque with swallow-tailed ribbons behind its ends.
func cartouche(p pen, label layout.Size) {
	p.relief(func(p pen) {
		for _, side := range p.sides() {
			tail := side.at(label.W/2, label.H/2)
			tail.part(p.Soft, path("M-6 -14 L8.5 -14 4.5 -5.5 8.5 3.5 -6 3.5 Z"))
			tail.part(p.Accent, path("M-6 3.5 L-6 0 0 0 Z"))
		}
		p.part(p.Paper, layout.BoxPath(centred(label), 0))
	})
	p.stroke(p.Accent, 0.45, layout.BoxPath(centred(label).Inset(1.4), 0))
}
