package png

import (
	"math"
	"slices"

	"overcrit/layout"
)

const (
	// flatness is how far the straight lines that stand for a curve may stray from it, in pixels.
	flatness = 0.04
	// farthest bounds a position in pixels, and with it the work that one line can take.
	farthest = 1 << 20
)

// A polyline is points joined by straight lines. No two in a row are the same.
type polyline struct {
	points []layout.Point
	closed bool
}

func (l *polyline) add(p layout.Point) {
	if n := len(l.points); n == 0 || distance(l.points[n-1], p) > 1e-6 {
		l.points = append(l.points, p)
	}
}

// snap moves each point to the nearest corner of a pixel.
func (l *polyline) snap() {
	const justOverHalf = 0.501 // so that an exact half, which is common, goes the same way for the boxes on both sides
	for i, p := range l.points {
		l.points[i] = layout.Point{X: math.Floor(p.X + justOverHalf), Y: math.Floor(p.Y + justOverHalf)}
	}
}

func distance(a, b layout.Point) float64 {
	return math.Sqrt((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y))
}

func between(a, b layout.Point, t float64) layout.Point {
	return layout.Point{X: a.X + t*(b.X-a.X), Y: a.Y + t*(b.Y-a.Y)}
}

// polylines is a path in pixels. It keeps its memory from one path to the next.
type polylines struct{ parts []polyline }

// flatten replaces the parts with those of path. It reports false if a point is out of range.
func (ls *polylines) flatten(path layout.Path, v view) bool {
	ls.parts = ls.parts[:0]
	var part *polyline
	var pen layout.Point
	for _, step := range path {
		to := v.at(step.To)
		if step.Op != layout.CloseOp && !inRange(to) {
			return false
		}
		if step.Op == layout.MoveOp {
			part, pen = nil, to
			continue
		}
		if part == nil {
			part = ls.begin(pen)
		}
		switch step.Op {
		case layout.CurveOp:
			c1, c2 := v.at(step.C1), v.at(step.C2)
			if !inRange(c1) || !inRange(c2) {
				return false
			}
			part.curve(pen, c1, c2, to)
		case layout.CloseOp:
			to = part.points[0]
			part.closed = true
		}
		part.add(to)
		if pen = to; part.closed {
			part = nil
		}
	}
	return true
}

func inRange(p layout.Point) bool { return math.Abs(p.X) < farthest && math.Abs(p.Y) < farthest }

func (ls *polylines) begin(at layout.Point) *polyline {
	n := len(ls.parts)
	ls.parts = slices.Grow(ls.parts, 1)[:n+1]
	ls.parts[n] = polyline{points: append(ls.parts[n].points[:0], at)}
	return &ls.parts[n]
}

// curve adds the points along a cubic curve, but for its ends. Wang's formula gives how many keep it within flatness.
func (l *polyline) curve(a, b, c, d layout.Point) {
	bend := 2 * max(distance(between(a, c, 0.5), b), distance(between(b, d, 0.5), c))
	steps := math.Ceil(math.Sqrt(0.75 * bend / flatness))
	for i := 1.0; i < steps; i++ {
		t := i / steps
		middle := between(b, c, t)
		l.add(between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t))
	}
}
