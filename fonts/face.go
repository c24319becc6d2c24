package fonts

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Face is one TrueType font, and the faces to try for characters that it lacks.
// Measures are in ems. A Face is safe for concurrent use.
type Face struct {
	*metrics
	fallback *Face
}

type metrics struct {
	font     *sfnt.Font
	name     string
	advances sync.Map
	kerns    sync.Map
}

// Parse reads a TrueType font.
func Parse(ttf []byte) (*Face, error) {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		return nil, err
	}
	name, _ := parsed.Name(nil, sfnt.NameIDPostScript)
	return &Face{metrics: &metrics{font: parsed, name: name}}, nil
}

// Name returns the font's PostScript name.
func (f *Face) Name() string { return f.name }

// WithFallback returns a face that tries next after f and f's own fallbacks.
func (f *Face) WithFallback(next *Face) *Face {
	if f.fallback != nil {
		next = f.fallback.WithFallback(next)
	}
	return &Face{metrics: f.metrics, fallback: next}
}

// For returns f or the first of its fallbacks that can print r, or nil if none can.
func (f *Face) For(r rune) *Face {
	for ; f != nil; f = f.fallback {
		if r <= 0xFFFF && f.glyph(r) != 0 {
			return f
		}
	}
	return nil
}

// Width returns the kerned width of text in f itself, without fallbacks.
func (f *Face) Width(text string) float64 {
	var width float64
	var previous rune
	for _, r := range text {
		width += f.advance(r) + f.Kern(previous, r)
		previous = r
	}
	return width
}

// Kern returns the adjustment between two characters; negative draws them together.
func (f *Face) Kern(left, right rune) float64 {
	if known, ok := f.kerns.Load([2]rune{left, right}); ok {
		return known.(float64)
	}
	em := fixed.Int26_6(f.font.UnitsPerEm())
	units, _ := f.font.Kern(nil, f.glyph(left), f.glyph(right), em, font.HintingNone)
	f.kerns.Store([2]rune{left, right}, float64(units)/float64(em))
	return float64(units) / float64(em)
}

func (f *Face) advance(r rune) float64 {
	if known, ok := f.advances.Load(r); ok {
		return known.(float64)
	}
	em := fixed.Int26_6(f.font.UnitsPerEm())
	units, _ := f.font.GlyphAdvance(nil, f.glyph(r), em, font.HintingNone)
	f.advances.Store(r, float64(units)/float64(em))
	return float64(units) / float64(em)
}

func (f *Face) glyph(r rune) sfnt.GlyphIndex {
	index, _ := f.font.GlyphIndex(nil, r)
	return index
}
