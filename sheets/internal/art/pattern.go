package art

import (
	"math"

	"overcrit/layout"
)

// A field is the area about the origin that a back's pattern fills exactly, as shapes cannot be clipped.
type field struct {
	layout.Size
	// The medallion and the label lie on top of it.
	centre layout.Point
	radius float64
	label  layout.Rect
}

// hides reports whether a small mark at x, y would be partly covered.
func (f field) hides(x, y float64) bool {
	const reach, ribbon = 4, 9
	behindLabel := math.Abs(x) < f.label.W/2+ribbon+reach && y > f.label.Y-reach && y < f.label.Y+f.label.H+reach
	return behindLabel || math.Hypot(x-f.centre.X, y-f.centre.Y) < f.radius+reach
}

// spread returns evenly spaced positions about pitch apart, from -length/2 to length/2.
func spread(length, pitch float64) []float64 {
	steps := max(1, math.Round(length/pitch))
	out := make([]float64, int(steps)+1)
	for i := range out {
		out[i] = length * (float64(i)/steps - 0.5)
	}
	return out
}

// sunbeams run from the centre to evenly spaced places on each edge.
func sunbeams(p pen, area field) {
	var beams layout.Path
	beam := func(x1, y1, x2, y2 float64) {
		beams = beams.Move(area.centre.X, area.centre.Y).Line(x1, y1).Line(x2, y2).Close()
	}
	const half = 1.5
	for _, sign := range []float64{-1, 1} {
		for _, x := range spread(area.W-14, 10) {
			beam(x-half, sign*area.H/2, x+half, sign*area.H/2)
		}
		for _, y := range spread(area.H-14, 11) {
			beam(sign*area.W/2, y-half, sign*area.W/2, y+half)
		}
	}
	p.wash(p.Soft, beams)
}

func zigzags(p pen, area field) {
	const rise = 2.5
	var lines layout.Path
	across := spread(area.W, area.W/(2*math.Round(area.W/12)))
	for _, y := range spread(area.H-4*rise, 7.5) {
		lines = lines.Move(across[0], y+rise)
		for i, x := range across[1:] {
			lines = lines.Line(x, y+rise*float64(2*(i%2)-1))
		}
	}
	p.stroke(p.Soft, 1.1, lines)
}

// strewn repeats a mark in staggered rows.
func strewn(area field, pitch float64, even, odd layout.Path) layout.Path {
	var out layout.Path
	columns := spread(area.W-pitch, (area.W-pitch)/(2*math.Round(area.W/pitch/2)))
	for row, y := range spread(area.H-pitch, (area.H-pitch)/(2*math.Round(area.H/pitch/2))) {
		for column, x := range columns {
			if !area.hides(x, y) {
				out = identity().at(x, y).extend(out, [2]layout.Path{even, odd}[(row+column)%2])
			}
		}
	}
	return out
}

func tears(p pen, area field) {
	p.wash(p.Soft, strewn(area, 7.5, nil, mirrored("M0 -2.8 C0.6 -0.9 1.7 0 1.7 1.1 C1.7 2.2 0.8 2.8 0 2.8")))
}

func night(p pen, area field) {
	p.wash(p.Soft, strewn(area, 10.5, star(4, 1), star(4, 4.2, 1.3, 2.6, 1.3)))
}

func lattice(p pen, area field) {
	columns, rows := math.Round(area.W/10), math.Round(area.H/14)
	w, h := area.W/columns, area.H/rows
	lozenge := identity().scale(w/2, h/2).extend(nil, star(4, 1))
	var net layout.Path
	for _, y := range spread(area.H-h, h) {
		for _, x := range spread(area.W-w, w) {
			net = identity().at(x, y).extend(net, lozenge)
		}
	}
	p.stroke(p.Soft, 0.8, net)
}
