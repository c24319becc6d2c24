// Package content turns frames into the operators that paint them.
package content

import (
	"errors"
	"math"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/object"
	"overcrit/layout/pdf/internal/typeface"
)

// A Painter writes one content stream at a time.
type Painter struct {
	Fonts *typeface.Set
	// Share, if set, stores a shared frame and returns its resource name. Otherwise such frames are painted in place.
	Share func(*layout.Frame) (string, error)

	out []byte
	pen pen
	err error
}

// pen is the part of the graphics state that has been set, so that it is not set again.
type pen struct {
	fill, stroke   layout.Colour
	weight, dash   float64
	font           *typeface.Font
	size, tracking float64
}

// An origin is where a frame's top left corner is, in PDF space, whose y runs up.
type origin struct{ x, y float64 }

// Paint returns the operators for a frame whose bottom left corner is the origin.
// They are good until the next call.
func (p *Painter) Paint(frame *layout.Frame) ([]byte, error) {
	p.out, p.pen, p.err = p.out[:0], pen{weight: -1}, nil
	p.op("1 J 1 j")
	p.frame(frame, origin{0, frame.H})
	return p.out, p.err
}

func (p *Painter) frame(f *layout.Frame, at origin) {
	for i := range f.Shapes {
		p.shape(&f.Shapes[i], at)
	}
	for _, child := range f.Children {
		p.child(child, origin{at.x + child.X, at.y - child.Y})
	}
	for i := range f.Runs {
		p.run(&f.Runs[i], at)
	}
}

func (p *Painter) child(c layout.Child, at origin) {
	f, turns := c.Frame, c.Turns&3
	if turns == 0 && !f.Shared {
		p.frame(f, at)
		return
	}
	saved := p.pen
	p.op("q")
	// Each matrix takes the frame's bottom left corner to the corner of the box where the turn leaves it.
	matrix := [4][6]float64{
		{1, 0, 0, 1, at.x, at.y - f.H},
		{0, -1, 1, 0, at.x, at.y},
		{-1, 0, 0, -1, at.x + f.W, at.y},
		{0, 1, -1, 0, at.x + f.H, at.y - f.W},
	}[turns]
	p.op("cm", matrix[:]...)
	if f.Shared {
		p.shared(f)
	} else {
		p.frame(f, origin{0, f.H})
	}
	p.op("Q")
	p.pen = saved
}

func (p *Painter) shared(f *layout.Frame) {
	if p.Share == nil {
		p.op("re W n", 0, 0, f.W, f.H)
		p.frame(f, origin{0, f.H})
		return
	}
	// A stored frame inherits the pen, and expects these two as they are on a new page.
	p.dash(0)
	p.tracking(0)
	name, err := p.Share(f)
	p.fail(err)
	p.op(name + " Do")
}

func (p *Painter) shape(s *layout.Shape, at origin) {
	if len(s.Path) == 0 || s.Fill == 0 && s.Stroke == 0 {
		return
	}
	paint := "B"
	switch {
	case s.Stroke == 0:
		paint = "f"
	case s.Fill == 0:
		paint = "S"
	}
	p.colour(&p.pen.fill, s.Fill, "rg")
	p.colour(&p.pen.stroke, s.Stroke, "RG")
	if s.Stroke != 0 {
		if p.pen.weight != s.Weight {
			p.pen.weight = s.Weight
			p.op("w", s.Weight)
		}
		p.dash(s.Dash)
	}
	p.path(s.Path, at)
	p.op(paint)
}

func (p *Painter) path(path layout.Path, at origin) {
	if path[0].Op != layout.MoveOp {
		p.fail(errors.New("a path does not start with a move"))
	}
	for i := range path {
		switch s := &path[i]; s.Op {
		case layout.MoveOp:
			p.op("m", at.x+s.To.X, at.y-s.To.Y)
		case layout.LineOp:
			p.op("l", at.x+s.To.X, at.y-s.To.Y)
		case layout.CurveOp:
			p.op("c", at.x+s.C1.X, at.y-s.C1.Y, at.x+s.C2.X, at.y-s.C2.Y, at.x+s.To.X, at.y-s.To.Y)
		case layout.CloseOp:
			p.op("h")
		}
	}
}

func (p *Painter) dash(length float64) {
	if p.pen.dash == length {
		return
	}
	p.pen.dash = length
	if length <= 0 {
		p.op("[]0 d")
		return
	}
	p.out = append(p.out, '[')
	p.op("]0 d", length)
}

func (p *Painter) colour(current *layout.Colour, c layout.Colour, operator string) {
	if c != 0 && c != *current {
		*current = c
		p.out = AppendColour(p.out, c)
		p.op(operator)
	}
}

// AppendColour appends c's red, green and blue as operands.
func AppendColour(out []byte, c layout.Colour) []byte {
	r, g, b := c.Channels()
	for _, channel := range [...]uint8{r, g, b} {
		out = object.AppendFine(out, float64(channel)/255)
	}
	return out
}

func (p *Painter) op(operator string, operands ...float64) {
	p.check(operands...)
	p.out = append(append(object.AppendNumbers(p.out, operands...), operator...), '\n')
}

func (p *Painter) check(values ...float64) {
	const farthest = 1e9
	for _, v := range values {
		if !(math.Abs(v) < farthest) {
			p.fail(errors.New("a position or size is out of range"))
		}
	}
}

func (p *Painter) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}
