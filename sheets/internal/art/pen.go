// Package art draws the kit's pictures as flat vector shapes: card emblems and backs,
// ornaments, icons and the body that shows the hit locations.
package art

import (
	"math"
	"slices"

	"overcrit/layout"
)

// A Palette is the colours of a drawing, from darkest to lightest.
type Palette struct {
	Ink, Accent, Soft, Tint, Paper layout.Colour
	// Outline asks for line art with no large fills, to save ink.
	Outline bool
}

// finest is the thinnest line, in points, that a home printer keeps whole.
const finest = 0.3

// A pen draws on a frame in a drawing's own units. Moving a pen returns a new one,
// so a part is drawn about its own origin wherever it ends up.
type pen struct {
	Palette
	frame *layout.Frame
	place transform
	// weight is a contour's thickness in points. Scaling keeps it, so that all parts match.
	weight float64
}

// newPen returns a pen at the centre of a new frame. The weight is in units, each unit points long.
func newPen(w, h, unit, weight float64, p Palette) pen {
	return pen{p, layout.NewFrame(w, h), identity().at(w/2, h/2).scale(unit, unit), weight * unit}
}

func (p pen) at(x, y float64) pen      { p.place = p.place.at(x, y); return p }
func (p pen) turn(degrees float64) pen { p.place = p.place.turn(degrees); return p }
func (p pen) scale(by float64) pen     { p.place = p.place.scale(by, by); return p }
func (p pen) flip() pen                { p.place = p.place.scale(-1, 1); return p }

// finer returns a pen with thinner lines, for a drawing inside another.
func (p pen) finer(by float64) pen { p.weight *= by; return p }

// sides returns the pen and its mirror image.
func (p pen) sides() [2]pen { return [2]pen{p, p.flip()} }

func (p pen) draw(shape layout.Path, fill, stroke layout.Colour, weight float64) {
	s := layout.Shape{Path: p.place.extend(make(layout.Path, 0, len(shape)), shape), Fill: fill, Stroke: stroke}
	if stroke != 0 {
		s.Weight = max(weight*p.weight, finest)
	}
	p.frame.Draw(s)
}

// stroke draws a line whose weight is a multiple of a contour's.
func (p pen) stroke(c layout.Colour, weight float64, shape layout.Path) { p.draw(shape, 0, c, weight) }

// hair draws fine detail in ink.
func (p pen) hair(source string) { p.stroke(p.Ink, 0.55, path(source)) }

// gleam draws a line on something dark. Line art has nothing dark, and draws it finely in ink.
func (p pen) gleam(weight float64, shape layout.Path) {
	if p.Outline {
		p.stroke(p.Ink, min(weight, 0.7), shape)
		return
	}
	p.stroke(p.Paper, weight, shape)
}

// spot fills a shape so small that it stays solid in line art too.
func (p pen) spot(c layout.Colour, shape layout.Path) { p.draw(shape, c, 0, 0) }

// wash fills a shape that has no contour. Line art traces it instead.
func (p pen) wash(c layout.Colour, shape layout.Path) {
	switch {
	case !p.Outline:
		p.spot(c, shape)
	case c == p.Paper:
		p.stroke(p.Ink, 0.45, shape)
	default:
		p.draw(shape, p.Paper, c, 0.55)
	}
}

// part draws a solid thing with an ink contour, and any shadows on it.
func (p pen) part(c layout.Colour, shape layout.Path, shadows ...string) {
	if p.Outline {
		c, shadows = p.Paper, nil
	}
	if len(shadows) == 0 {
		p.draw(shape, c, p.Ink, 1)
		return
	}
	p.spot(c, shape)
	for _, shadow := range shadows {
		p.spot(p.Soft, path(shadow))
	}
	p.stroke(p.Ink, 1, shape)
}

// tube draws a rod, a cord or a limb: a line that is width units thick, with a contour.
func (p pen) tube(c layout.Colour, width float64, source string) {
	inside, line := width*math.Hypot(p.place.right.X, p.place.right.Y)/p.weight, path(source)
	p.stroke(p.Ink, inside+1.6, line)
	p.stroke(either(p.Outline, p.Paper, c), inside-0.4, line)
}

func either(first bool, a, b layout.Colour) layout.Colour {
	if first {
		return a
	}
	return b
}

// relief draws a subject with a paper margin round its contours, which parts it from any ground.
func (p pen) relief(subject func(pen)) {
	first := len(p.frame.Shapes)
	subject(p)
	margins := []layout.Shape{{Stroke: p.Paper, Weight: 3 * p.weight}}
	for _, s := range p.frame.Shapes[first:] {
		switch {
		case s.Stroke != p.Ink || s.Weight < p.weight:
		case s.Weight > 2.5*p.weight: // a tube would hide the margin that contours share
			margins = append(margins, layout.Shape{Path: s.Path, Stroke: p.Paper, Weight: s.Weight + 2*p.weight})
		default:
			margins[0].Path = append(margins[0].Path, s.Path...)
		}
	}
	p.frame.Shapes = slices.Insert(p.frame.Shapes, first, margins...)
}

// crossed draws two upright subjects in saltire.
func (p pen) crossed(under, over func(pen)) {
	under(p.flip().turn(45))
	over(p.turn(45))
}
