// Package typeface numbers the characters that a document uses, and embeds a subset of each font.
package typeface

import (
	"math"
	"strconv"

	"overcrit/fonts"
)

// A Set is the fonts of one document, in order of first use. The zero Set is empty.
type Set struct{ fonts []*Font }

// A Font is one face as a document uses it.
type Font struct {
	Face *fonts.Face
	// Resource is the name by which content selects the font, with its slash.
	Resource string
	// Alias is a second name, one of anyScriptNames, that the first few fonts of fields have.
	Alias string

	runes    []rune // by code, from 1
	ascii    [128]Char
	others   map[rune]Char
	typeable bool
}

// A Char is how content shows a character.
type Char struct {
	Code uint16
	// Width is in whole thousandths of an em, since some viewers drop fractions. Excess is what that leaves out.
	Width  int32
	Excess float64
}

// Font returns the document's font for face itself, without its fallbacks.
func (s *Set) Font(face *fonts.Face) *Font {
	face = face.Alone()
	for _, font := range s.fonts {
		if font.Face == face {
			return font
		}
	}
	font := &Font{Face: face, Resource: "/F" + strconv.Itoa(len(s.fonts)+1), others: map[rune]Char{}}
	s.fonts = append(s.fonts, font)
	return font
}

// Char adds r to the font if need be. Its Code is 0 if the face cannot print r.
func (f *Font) Char(r rune) Char {
	if char := f.known(r); char.Code != 0 || f.Face.For(r) == nil {
		return char
	}
	f.runes = append(f.runes, r)
	exact := 1000 * f.Face.Width(string(r))
	char := Char{uint16(len(f.runes)), int32(math.Round(exact)), exact - math.Round(exact)}
	if int(r) < len(f.ascii) {
		f.ascii[r] = char
	} else {
		f.others[r] = char
	}
	return char
}

func (f *Font) known(r rune) Char {
	if int(r) < len(f.ascii) {
		return f.ascii[r]
	}
	return f.others[r]
}

// keyboard is what a player may type: a viewer shows nothing for a character that the font leaves out.
var keyboard = [][2]rune{
	{0x0020, 0x024F}, // Latin, with Extended-A and B
	{0x0259, 0x0259}, // schwa
	{0x02BB, 0x02BC}, // apostrophes that are letters
	{0x0370, 0x03CE}, // Greek
	{0x0400, 0x04FF}, // Cyrillic
	{0x1E00, 0x1EFF}, // Latin Extended Additional, for Welsh and Vietnamese
	{0x2009, 0x2044}, // punctuation
	{0x20AC, 0x20AC}, // euro
	{0x2116, 0x2122}, // numero to trade mark
	{0x2150, 0x215E}, // fractions
	{0x2190, 0x2194}, // arrows
	{0x2212, 0x2265}, // minus to greater-or-equal
	{0x25A0, 0x25CF}, // squares, triangles and circles
	{0x2610, 0x2611}, // ballot boxes
	{0x2713, 0x2713}, // tick
}

// anyScriptNames are the resource names under which Chromium uses a field's own font for every character.
// Under any other it does so only for Western letters: the rest come out squeezed in a system font, or not at all.
var anyScriptNames = [...]string{"/Wingdings", "/Wingdings2", "/Wingdings3", "/Symbol"}

// FieldFont returns the font for face, with every character that a player is likely to type. Call it before
// any painting, so that the font is the same in most documents and need be built only once.
func (s *Set) FieldFont(face *fonts.Face) *Font {
	font := s.Font(face)
	if font.typeable {
		return font
	}
	font.typeable = true
	if last := len(s.fonts) - 1; last < len(anyScriptNames) {
		font.Alias = anyScriptNames[last]
	}
	for _, span := range keyboard {
		for r := span[0]; r <= span[1]; r++ {
			font.Char(r)
		}
	}
	return font
}
