package png

import (
	"math"
	"slices"

	"overcrit/layout"
)

// stroke adds the outline of a line with round caps and joins. Lengths are in pixels.
func stroke(f *filler, line polyline, weight, dash float64) {
	const finestDash = 0.1 // any finer looks solid, and could take for ever
	if !(dash > finestDash) {
		outline(f, line, weight/2)
		return
	}
	var piece polyline
	piece.add(line.points[0])
	inked, left := true, dash
	for i := 1; i < len(line.points); i++ {
		from, to := line.points[i-1], line.points[i]
		for length := distance(from, to); length > left; length, left, inked = length-left, dash, !inked {
			from = between(from, to, left/length)
			if piece.add(from); inked {
				outline(f, piece, weight/2)
			}
			piece.points = append(piece.points[:0], from)
		}
		left -= distance(from, to)
		piece.add(to)
	}
	if inked {
		outline(f, piece, weight/2)
	}
}

// outline goes out along one side of a line and back along the other. A cap is then only a join that turns right round.
func outline(f *filler, line polyline, radius float64) {
	out := line.points
	back := slices.Clone(out)
	slices.Reverse(back)
	switch n := len(out); {
	case n == 1:
		f.polygon(arc(nil, out[0], layout.Point{X: radius}, 2*math.Pi))
	case line.closed:
		f.polygon(offset(out[1:], radius))
		f.polygon(offset(back[1:], radius))
	default:
		f.polygon(offset(slices.Concat(out, back[1:n-1]), radius))
	}
}

// offset returns the polygon that keeps radius to the left of a closed route.
func offset(route []layout.Point, radius float64) (side []layout.Point) {
	left := func(from, to layout.Point) (normal layout.Point, length float64) {
		length = distance(from, to)
		return layout.Point{X: radius * (to.Y - from.Y) / length, Y: radius * (from.X - to.X) / length}, length
	}
	before, lengthBefore := left(route[len(route)-1], route[0])
	for i, p := range route {
		after, lengthAfter := left(p, route[(i+1)%len(route)])
		turn := math.Atan2(before.X*after.Y-before.Y*after.X, before.X*after.X+before.Y*after.Y)
		const aboutTurn = math.Pi - 1e-6
		cut := math.Tan(-turn / 2) // how far short of p the two sides cross on the inside of a corner, in radii
		switch {
		case turn >= 0 || turn < -aboutTurn:
			side = arc(side, p, before, math.Abs(turn))
		case radius*cut < min(lengthBefore, lengthAfter)/2:
			side = append(side, layout.Point{X: p.X + before.X + cut*before.Y, Y: p.Y + before.Y - cut*before.X})
		default: // going by way of p covers some ink twice, which only darkens its edge a little
			side = append(side, layout.Point{X: p.X + before.X, Y: p.Y + before.Y}, p, layout.Point{X: p.X + after.X, Y: p.Y + after.Y})
		}
		before, lengthBefore = after, lengthAfter
	}
	return side
}

// arc appends the points that an arm passes as it swings clockwise about a centre.
func arc(points []layout.Point, centre, arm layout.Point, angle float64) []layout.Point {
	steps := max(1, math.Ceil(angle*math.Sqrt(distance(arm, layout.Point{})/(8*flatness))))
	for i := 0.0; i <= steps; i++ {
		sin, cos := math.Sincos(angle * i / steps)
		points = append(points, layout.Point{X: centre.X + arm.X*cos - arm.Y*sin, Y: centre.Y + arm.X*sin + arm.Y*cos})
	}
	return points
}
