package art

import (
	"math"

	"overcrit/layout"
)

// Each pattern fills an area about the origin exactly, as shapes cannot be clipped.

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
func sunbeams(p pen, area layout.Size, centre layout.Point) {
	var beams layout.Path
	beam := func(x1, y1, x2, y2 float64) {
		beams = beams.Move(centre.X, centre.Y).Line(x1, y1).Line(x2, y2).Close()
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

func zigzags(p pen, area layout.Size, _ layout.Point) {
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
func strewn(area layout.Size, pitch float64, even, odd layout.Path) layout.Path {
	var out layout.Path
	columns := spread(area.W-pitch, (area.W-pitch)/(2*math.Round(area.W/pitch/2)))
	for row, y := range spread(area.H-pitch, (area.H-pitch)/(2*math.Round(area.H/pitch/2))) {
		for column, x := range columns {
			out = identity().at(x, y).extend(out, [2]layout.Path{even, odd}[(row+column)%2])
		}
	}
	return out
}

func tears(p pen, area layout.Size, _ layout.Point) {
	p.wash(p.Soft, strewn(area, 9, nil, mirrored("M0 -3.8 C0.8 -1.2 2.3 0 2.3 1.5 C2.3 3 1.1 3.8 0 3.8")))
}

func night(p pen, area layout.Size, _ layout.Point) {
	p.stroke(p.Soft, 0.7, strewn(area, 11, circle(0, 0, 0.5), star(4, 4.2, 1, 2.3, 1)))
}

func lattice(p pen, area layout.Size, _ layout.Point) {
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
