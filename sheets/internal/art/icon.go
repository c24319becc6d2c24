package art

import "overcrit/layout"

func iconPen(size float64, palette Palette) pen { return newPen(size, size, size/100, 2, palette) }

// Weapon draws a small square icon of a sword crossing an axe.
func Weapon(size float64, palette Palette) *layout.Frame {
	p := iconPen(size, palette)
	p.crossed(axe, func(p pen) { p.relief(sword) })
	return p.frame
}

// Armour draws a small square icon of a shield.
func Armour(size float64, palette Palette) *layout.Frame {
	p := iconPen(size, palette)
	shield(p)
	return p.frame
}

// Ornament draws a divider 5 points tall: a lozenge between curls and tapering rules.
func Ornament(width float64, palette Palette) *layout.Frame {
	const height, shortest = 5, 44
	unit := min(1, width/shortest)
	p := newPen(width, height, unit, 0.5, palette)
	p.spot(p.Accent, mirrored("M0 -2.5 Q1 -0.7 3.6 0 Q1 0.7 0 2.5"))
	for _, side := range p.sides() {
		side.spot(p.Accent, path("M4.6 0 Q8 -3.4 12.5 0 Q8 3.4 4.6 0 Z"))
		side.stroke(p.Paper, 0.6, path("M6.2 0 L10 0"))
		side.spot(p.Accent, circle(14.3, 0, 0.85))
		end := width / unit / 2
		side.spot(p.Accent, path("M16.2 0.4 L16.2 -0.4").Line(end, -0.1).Line(end, 0.1).Close())
	}
	return p.frame
}
