// Package content has fpdf draw frames. Only text is written as raw operators, because fpdf cannot kern.
package content

import (
	"errors"
	"math"
	"slices"

	"github.com/go-pdf/fpdf"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/typeface"
)

// A Painter draws one frame at a time.
type Painter struct {
	Fonts *typeface.Set
	// Store holds the document's images and shared frames. Without one, a frame may have no images.
	Store *Store

	pdf    *fpdf.Fpdf
	height float64 // of the page or template in hand
	// inTemplate has shared frames drawn in place, so that no stored frame depends on another.
	inTemplate bool
	pen        pen
	text       []byte
	err        error
}

// pen is the part of the graphics state that has been set, so that it is not set again.
type pen struct {
	fill, stroke   layout.Colour
	weight, dash   float64
	font           *typeface.Font
	size, tracking float64
}

// start assumes nothing of the pen: fpdf carries it from page to page, and a template inherits it from where it is placed.
func (p *Painter) start(frame *layout.Frame) {
	unset := math.NaN()
	p.height, p.pen, p.err = frame.H, pen{weight: unset, dash: unset, tracking: unset}, nil
}

// Draw draws frame on pdf's current page, which has the frame's size.
func (p *Painter) Draw(pdf *fpdf.Fpdf, frame *layout.Frame) error {
	p.start(frame)
	p.pdf = pdf
	pdf.SetLineCapStyle("round")
	pdf.SetLineJoinStyle("round")
	p.frame(frame, layout.Point{})
	p.fail(pdf.Error())
	return p.err
}

// Template draws frame apart from any page.
func (p *Painter) Template(frame *layout.Frame) (fpdf.Template, error) {
	var err error
	size := fpdf.SizeType{Wd: frame.W, Ht: frame.H}
	draw := func(t *fpdf.Tpl) { err = p.Draw(&t.Fpdf, frame) }
	if p.Store == nil {
		template := fpdf.CreateTpl(fpdf.PointType{}, size, "P", "pt", "", draw)
		return template, err
	}
	template := p.Store.pdf.CreateTemplateCustom(fpdf.PointType{}, size, draw)
	return template, err
}

// Paint returns the operators for a field's appearance. They are good until the next call.
func (p *Painter) Paint(frame *layout.Frame) ([]byte, error) {
	// Most are only text, and a sheet has too many to start fpdf afresh for each.
	if len(frame.Shapes)+len(frame.Images)+len(frame.Children) == 0 {
		p.start(frame)
		operators := p.runs(frame.Runs, layout.Point{})
		return operators, p.err
	}
	template, err := p.Template(frame)
	return slices.Clip(template.Bytes()), err
}

func (p *Painter) frame(f *layout.Frame, at layout.Point) {
	for i := range f.Shapes {
		p.shape(&f.Shapes[i], at)
	}
	for _, image := range f.Images {
		p.image(image, at)
	}
	for _, child := range f.Children {
		p.child(child, layout.Point{X: at.X + child.X, Y: at.Y + child.Y})
	}
	if operators := p.runs(f.Runs, at); len(operators) > 0 {
		p.pdf.RawWriteStr(string(operators))
	}
}

func (p *Painter) child(c layout.Child, at layout.Point) {
	f, turns := c.Frame, c.Turns&3
	if turns == 0 {
		p.upright(f, at)
		return
	}
	// Turning about this point takes the upright frame at the same corner into the box that it is to cover.
	pivot := [4]layout.Point{1: {X: f.H / 2, Y: f.H / 2}, 2: {X: f.W / 2, Y: f.H / 2}, 3: {X: f.W / 2, Y: f.W / 2}}[turns]
	p.check(at.X+pivot.X, at.Y+pivot.Y)
	saved := p.pen
	p.pdf.TransformBegin()
	p.pdf.TransformRotate(-90*float64(turns), at.X+pivot.X, at.Y+pivot.Y)
	p.upright(f, at)
	p.pdf.TransformEnd()
	p.pen = saved
}

func (p *Painter) upright(f *layout.Frame, at layout.Point) {
	if !f.Shared {
		p.frame(f, at)
		return
	}
	p.check(at.X, at.Y, f.W, f.H)
	switch {
	case !(f.W > 0 && f.H > 0): // all of it is clipped
	case p.Store == nil || p.inTemplate:
		saved := p.pen
		p.pdf.ClipRect(at.X, at.Y, f.W, f.H, false)
		p.frame(f, at)
		p.pdf.ClipEnd()
		p.pen = saved
	default:
		template, err := p.Store.template(f, p.Fonts)
		p.fail(err)
		p.pdf.UseTemplateScaled(template, fpdf.PointType{X: at.X, Y: at.Y}, fpdf.SizeType{Wd: f.W, Ht: f.H})
	}
}

func (p *Painter) image(image layout.Image, at layout.Point) {
	p.check(at.X+image.X, at.Y+image.Y, image.W, image.H)
	switch {
	case p.Store == nil:
		p.fail(errors.New("an appearance cannot hold an image"))
	case image.W > 0 && image.H > 0: // fpdf gives other sizes a meaning of its own
		p.pdf.ImageOptions(p.Store.images[image.Raster], at.X+image.X, at.Y+image.Y, image.W, image.H, false, fpdf.ImageOptions{AllowNegativePosition: true}, 0, "")
	}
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
