package art

import (
	"math"
	"strconv"
	"strings"

	"overcrit/layout"
)

// path reads a drawing's outline, written as in SVG with absolute M, L, Q, C and Z,
// spaces between all numbers, and a letter before every segment but a further line.
func path(source string) layout.Path {
	words := strings.Fields(source)
	out := make(layout.Path, 0, len(words)/2)
	point := func() layout.Point {
		p := layout.Point{X: number(words[0]), Y: number(words[1])}
		words = words[2:]
		return p
	}
	for len(words) > 0 {
		var s layout.Segment
		switch words[0][0] {
		case 'M':
			s = layout.Segment{Op: layout.MoveOp, To: point()}
		case 'C':
			s = layout.Segment{Op: layout.CurveOp, C1: point(), C2: point(), To: point()}
		case 'Q':
			from, control, to := out[len(out)-1].To, point(), point()
			s = layout.Segment{Op: layout.CurveOp, C1: between(from, control, 2.0/3), C2: between(to, control, 2.0/3), To: to}
		case 'Z':
			s, words = layout.Segment{Op: layout.CloseOp}, words[1:]
		default:
			s = layout.Segment{Op: layout.LineOp, To: point()}
		}
		out = append(out, s)
	}
	return out
}

// number panics on a typo: outlines are constants, and the tests draw them all.
func number(word string) float64 {
	n, err := strconv.ParseFloat(strings.TrimLeft(word, "MLQC"), 64)
	if err != nil {
		panic(err)
	}
	return n
}

// mirrored reads the right half of an outline, and closes it with its reflection in x = 0.
func mirrored(half string) layout.Path {
	out := path(half)
	reflect := func(p layout.Point) layout.Point { return layout.Point{X: -p.X, Y: p.Y} }
	last := len(out) - 1
	if end := out[last].To; end.X != 0 {
		out = out.Line(-end.X, end.Y)
	}
	for i := last; i > 0; i-- {
		s := out[i]
		out = append(out, layout.Segment{Op: s.Op, C1: reflect(s.C2), C2: reflect(s.C1), To: reflect(out[i-1].To)})
	}
	return out.Close()
}

func between(a, b layout.Point, t float64) layout.Point {
	return layout.Point{X: a.X + (b.X-a.X)*t, Y: a.Y + (b.Y-a.Y)*t}
}

// polar returns the point at radius from the origin, degrees clockwise from straight up.
func polar(radius, degrees float64) layout.Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return layout.Point{X: radius * sin, Y: -radius * cos}
}

func circle(x, y, radius float64) layout.Path {
	k := radius * 0.5523 // control points this far along the tangents keep closest to the circle
	return make(layout.Path, 0, 6).Move(x, y-radius).
		Curve(x+k, y-radius, x+radius, y-k, x+radius, y).Curve(x+radius, y+k, x+k, y+radius, x, y+radius).
		Curve(x-k, y+radius, x-radius, y+k, x-radius, y).Curve(x-radius, y-k, x-k, y-radius, x, y-radius).Close()
}

func ellipse(x, y, across, down float64) layout.Path {
	return identity().at(x, y).scale(across, down).extend(nil, circle(0, 0, 1))
}

func polygon(corners ...layout.Point) layout.Path {
	out := make(layout.Path, 0, len(corners)+1).Move(corners[0].X, corners[0].Y)
	for _, c := range corners[1:] {
		out = out.Line(c.X, c.Y)
	}
	return out.Close()
}

// star returns a polygon whose corners take each of the radii in turn, repeats times round.
func star(repeats int, radii ...float64) layout.Path {
	corners := make([]layout.Point, repeats*len(radii))
	for i := range corners {
		corners[i] = polar(radii[i%len(radii)], 360*float64(i)/float64(len(corners)))
	}
	return polygon(corners...)
}

// wheel returns count copies of spoke, evenly turned about the origin.
func wheel(count int, spoke layout.Path) layout.Path {
	out := make(layout.Path, 0, count*len(spoke))
	for i := range count {
		out = identity().turn(360*float64(i)/float64(count)).extend(out, spoke)
	}
	return out
}

// A transform takes a point to origin + x × right + y × down.
type transform struct{ origin, right, down layout.Point }

func identity() transform { return transform{right: layout.Point{X: 1}, down: layout.Point{Y: 1}} }

func (t transform) apply(p layout.Point) layout.Point {
	return layout.Point{X: t.origin.X + p.X*t.right.X + p.Y*t.down.X, Y: t.origin.Y + p.X*t.right.Y + p.Y*t.down.Y}
}

func (t transform) at(x, y float64) transform {
	t.origin = t.apply(layout.Point{X: x, Y: y})
	return t
}

func (t transform) axes(right, down layout.Point) transform {
	linear := transform{right: t.right, down: t.down}
	return transform{t.origin, linear.apply(right), linear.apply(down)}
}

func (t transform) turn(degrees float64) transform {
	return t.axes(polar(1, degrees+90), polar(1, degrees+180))
}

func (t transform) scale(x, y float64) transform {
	return t.axes(layout.Point{X: x}, layout.Point{Y: y})
}

// extend appends the transformed shape to out.
func (t transform) extend(out, shape layout.Path) layout.Path {
	for _, s := range shape {
		if s.Op == layout.CurveOp {
			s.C1, s.C2 = t.apply(s.C1), t.apply(s.C2)
		}
		if s.Op != layout.CloseOp {
			s.To = t.apply(s.To)
		}
		out = append(out, s)
	}
	return out
}
