package layout

// A Colour is an opaque RGB colour. The zero Colour paints nothing.
type Colour uint32

// RGB returns the colour written 0xRRGGBB.
func RGB(hex uint32) Colour { return Colour(hex&0xFFFFFF | 1<<24) }

// Channels returns the colour's red, green and blue.
func (c Colour) Channels() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// A Shape is a path that is filled by the non-zero rule, stroked with round caps and joins, or both.
type Shape struct {
	Path         Path
	Fill, Stroke Colour
	Weight       float64
	// Dash is the length of the stroke's dashes and gaps; 0 is solid.
	Dash float64
}

// A Point is a position in a frame.
type Point struct{ X, Y float64 }

// Op is what a path segment does.
type Op uint8

// The path operations.
const (
	MoveOp Op = iota
	LineOp
	CurveOp
	CloseOp
)

// A Segment is one step of a path. Only a curve uses the control points C1 and C2.
type Segment struct {
	Op         Op
	C1, C2, To Point
}

// A Path is an outline. Its methods append, as the built-in append does.
type Path []Segment

// Move starts a new part of the outline.
func (p Path) Move(x, y float64) Path { return append(p, Segment{Op: MoveOp, To: Point{x, y}}) }

// Line adds a straight line.
func (p Path) Line(x, y float64) Path { return append(p, Segment{Op: LineOp, To: Point{x, y}}) }

// Curve adds a cubic Bézier curve.
func (p Path) Curve(x1, y1, x2, y2, x, y float64) Path {
	return append(p, Segment{CurveOp, Point{x1, y1}, Point{x2, y2}, Point{x, y}})
}

// Close joins the current part to its start.
func (p Path) Close() Path { return append(p, Segment{Op: CloseOp}) }

// LinePath returns one straight line.
func LinePath(x1, y1, x2, y2 float64) Path { return make(Path, 0, 2).Move(x1, y1).Line(x2, y2) }

// CirclePath returns a circle by its centre and radius.
func CirclePath(x, y, radius float64) Path {
	return BoxPath(Rect{x - radius, y - radius, 2 * radius, 2 * radius}, radius)
}

// BoxPath returns r's outline, with corners rounded to radius.
func BoxPath(r Rect, radius float64) Path {
	left, top, right, bottom := r.X, r.Y, r.X+r.W, r.Y+r.H
	if radius <= 0 {
		return make(Path, 0, 5).Move(left, top).Line(right, top).Line(right, bottom).Line(left, bottom).Close()
	}
	radius = min(radius, r.W/2, r.H/2)
	k := radius * (1 - 0.5523) // control points here keep a Bézier within 0.03% of a quarter circle
	return make(Path, 0, 10).Move(left+radius, top).
		Line(right-radius, top).Curve(right-k, top, right, top+k, right, top+radius).
		Line(right, bottom-radius).Curve(right, bottom-k, right-k, bottom, right-radius, bottom).
		Line(left+radius, bottom).Curve(left+k, bottom, left, bottom-k, left, bottom-radius).
		Line(left, top+radius).Curve(left, top+k, left+k, top, left+radius, top).Close()
}
