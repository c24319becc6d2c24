package content

import (
	"errors"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/object"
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

// path writes its own operators, as text does. fpdf gives a curve five places where two are enough,
// and a deck has many curves to format and compress.
func (p *Painter) path(path layout.Path, at layout.Point) {
	if path[0].Op != layout.MoveOp {
		p.fail(errors.New("a path does not start with a move"))
	}
	p.text = p.text[:0]
	for i := range path {
		switch s := &path[i]; s.Op {
		case layout.MoveOp:
			p.operator("m\n", at, s.To)
		case layout.LineOp:
			p.operator("l\n", at, s.To)
		case layout.CurveOp:
			p.operator("c\n", at, s.C1, s.C2, s.To)
		case layout.CloseOp:
			p.operator("h\n", at)
		}
	}
	p.pdf.RawWriteStr(string(p.text))
}

// operator adds one, after its points as places from the page's bottom left corner.
func (p *Painter) operator(name string, at layout.Point, points ...layout.Point) {
	for _, q := range points {
		x, y := at.X+q.X, at.Y+q.Y
		p.check(x, y)
		p.text = object.AppendNumbers(p.text, x, p.height-y)
	}
	p.text = append(p.text, name...)
}
