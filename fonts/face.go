package fonts

import (
	"slices"
	"sync"

	"overcrit/fonts/internal/truetype"
)

// A Face is one TrueType font, and the faces to try for characters that it lacks.
// Measures are in ems. A Face is safe for concurrent use.
type Face struct {
	// load is put off until first use, so that a built-in face costs nothing until then.
	load     func() *truetype.Font
	alone    *Face
	fallback *Face
	// file is set for a built-in face.
	file []byte
}

func newFace(load func() *truetype.Font) *Face {
	face := &Face{load: sync.OnceValue(load)}
	face.alone = face
	return face
}

// Parse reads a TrueType font. It refuses other formats, damaged files, and fonts whose
// licence forbids embedding. The face does not keep ttf.
func Parse(ttf []byte) (*Face, error) {
	font, err := truetype.Parse(slices.Clone(ttf))
	if err != nil {
		return nil, err
	}
	return newFace(func() *truetype.Font { return font }), nil
}

// Name returns the font's PostScript name.
func (f *Face) Name() string { return f.load().Name }

// File returns a copy of a built-in face's TrueType file, and nil for any other face.
func (f *Face) File() []byte { return slices.Clone(f.alone.file) }

// WithFallback returns a face that tries next after f and f's own fallbacks.
func (f *Face) WithFallback(next *Face) *Face {
	if f.fallback != nil {
		next = f.fallback.WithFallback(next)
	}
	return &Face{load: f.load, alone: f.alone, fallback: next}
}

// Alone returns f without its fallbacks. Faces made from one font all return the same pointer.
func (f *Face) Alone() *Face { return f.alone }

// For returns f or the first of its fallbacks that can print r, or nil if none can.
// No face prints a control or formatting character, one above U+FFFF, or one that [NeedsShaping].
func (f *Face) For(r rune) *Face {
	if !printable(r) {
		return nil
	}
	for f != nil && f.load().Glyph(r).Index == 0 {
		f = f.fallback
	}
	return f
}

// Width returns the kerned width of text in f itself, without fallbacks.
// A character that f lacks has no width.
func (f *Face) Width(text string) float64 {
	font := f.load()
	var units int
	var previous truetype.Glyph
	for _, r := range text {
		glyph := font.Glyph(r)
		units += int(glyph.Advance) + font.Kern(previous, glyph)
		previous = glyph
	}
	return float64(units) / font.Em
}

// Kern returns the adjustment between two characters; negative draws them together.
func (f *Face) Kern(left, right rune) float64 {
	font := f.load()
	return float64(font.Kern(font.Glyph(left), font.Glyph(right))) / font.Em
}

// A Subset is a part of a font, and what a document must say of it. Measures are in ems, with y running up.
type Subset struct {
	TTF                        []byte
	Ascent, Descent, CapHeight float64
	// Box holds every glyph: left, bottom, right, top.
	Box [4]float64
	// Slant is in degrees anticlockwise from upright.
	Slant float64
}

// Subset returns a font to embed, in which glyph i+1 prints runes[i]. The runes must all differ.
// One that f itself lacks gets the font's mark for a missing character.
func (f *Face) Subset(runes []rune) Subset {
	font := f.load()
	e := font.Extents()
	return Subset{font.Subset(runes), e.Ascent, e.Descent, e.CapHeight, e.Box, e.Slant}
}
