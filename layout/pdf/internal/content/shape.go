package content

import (
	"errors"
	"math"

	"overcrit/layout"
)

func (p *Painter) shape(s *layout.Shape, at layout.Point) {
	if len(s.Path) == 0 || s.Fill == 0 && s.Stroke == 0 {
		return
	}
	style := ""
	if s.Fill != 0 {
		style = "F"
		setColour(&p.pen.fill, s.Fill, p.pdf.SetFillColor)
	}
	if s.Stroke != 0 {
		style += "D"
		setColour(&p.pen.stroke, s.Stroke, p.pdf.SetDrawColor)
		p.line(s.Weight, s.Dash)
	}
	p.path(s.Path, at)
	p.pdf.DrawPath(style)
}

func setColour(current *layout.Colour, c layout.Colour, set func(r, g, b int)) {
	if c != *current {
		*current = c
		r, g, b := c.Channels()
		set(int(r), int(g), int(b))
	}
}

func (p *Painter) line(weight, dash float64) {
	p.check(weight, dash)
	if p.pen.weight != weight {
		p.pen.weight = weight
		p.pdf.SetLineWidth(weight)
	}
	if p.pen.dash != dash {
		p.pen.dash = dash
		var pattern []float64
		if dash > 0 {
			pattern = []float64{dash}
		}
		p.pdf.SetDashPattern(pattern, 0)
	}
}

func (p *Painter) path(path layout.Path, at layout.Point) {
	if path[0].Op != layout.MoveOp {
		p.fail(errors.New("a path does not start with a move"))
	}
	for i := range path {
		s := &path[i]
		x, y := p.point(s.To, at)
		switch s.Op {
		case layout.MoveOp:
			p.pdf.MoveTo(x, y)
		case layout.LineOp:
			p.pdf.LineTo(x, y)
		case layout.CurveOp:
			x1, y1 := p.point(s.C1, at)
			x2, y2 := p.point(s.C2, at)
			p.pdf.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
		case layout.CloseOp:
			p.pdf.ClosePath()
		}
	}
}

// point returns a place on the page, to a hundredth of a point from its bottom left corner. fpdf writes
// curves to five places, and the last three would make a deck half as large again.
func (p *Painter) point(q, at layout.Point) (x, y float64) {
	x, y = at.X+q.X, at.Y+q.Y
	p.check(x, y)
	return math.Round(x*100) / 100, p.height - math.Round((p.height-y)*100)/100
}
