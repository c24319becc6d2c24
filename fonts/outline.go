package fonts

// A Pen is told the outline of a glyph, in ems from its origin on the baseline, with y running down.
// Each part of it starts with a move and ends where it began. It is filled by the non-zero rule.
type Pen interface {
	MoveTo(x, y float64)
	LineTo(x, y float64)
	// QuadTo draws a quadratic Bézier curve with the control point cx, cy.
	QuadTo(cx, cy, x, y float64)
}

// Outline draws the glyph for r with pen. It draws nothing for a space, or for a character that f itself lacks.
func (f *Face) Outline(r rune, pen Pen) {
	font := f.load()
	font.Trace(font.Glyph(r), pen.MoveTo, pen.LineTo, pen.QuadTo)
}

// Variable reports whether the font has a range of weights or widths. Only its default one is printed.
func (f *Face) Variable() bool { return f.load().Variable() }
