package truetype

import (
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Trace calls move, line and curve for each step of a glyph's outline, in ems with y running down.
func (f *Font) Trace(glyph Glyph, move, line func(x, y float64), curve func(cx, cy, x, y float64)) {
	for _, step := range f.segments(glyph) {
		ems := func(i int) (x, y float64) { return float64(step.Args[i].X) / f.Em, float64(step.Args[i].Y) / f.Em }
		switch step.Op {
		case sfnt.SegmentOpMoveTo:
			move(ems(0))
		case sfnt.SegmentOpLineTo:
			line(ems(0))
		case sfnt.SegmentOpQuadTo:
			cx, cy := ems(0)
			x, y := ems(1)
			curve(cx, cy, x, y)
		}
	}
}

// segments returns an outline in font units.
func (f *Font) segments(glyph Glyph) sfnt.Segments {
	if glyph.Index == 0 {
		return nil
	}
	defer survive()
	segments, _ := f.sfnt.LoadGlyph(nil, sfnt.GlyphIndex(glyph.Index), fixed.Int26_6(f.Em), nil)
	return segments
}

// Variable reports whether the font has axes along which it varies.
func (f *Font) Variable() bool { return f.tables["fvar"] != nil }
