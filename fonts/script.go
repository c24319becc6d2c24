package fonts

import "unicode"

// shapedBlocks are the Unicode blocks whose letters join, reorder or run from right to left.
var shapedBlocks = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x0590, Hi: 0x109F, Stride: 1}, // Hebrew, Arabic, the Indic scripts, Thai, Lao, Tibetan, Myanmar
		{Lo: 0x1100, Hi: 0x11FF, Stride: 1}, // Hangul letters not composed into syllables
		{Lo: 0x1700, Hi: 0x18AF, Stride: 1}, // Tagalog to Khmer and Mongolian
		{Lo: 0x1900, Hi: 0x1AAF, Stride: 1}, // Limbu to Tai Tham
		{Lo: 0x1B00, Hi: 0x1C4F, Stride: 1}, // Balinese to Lepcha
		{Lo: 0x1CC0, Hi: 0x1CFF, Stride: 1}, // Sundanese and Vedic additions
		{Lo: 0xA800, Hi: 0xAAFF, Stride: 1}, // Syloti Nagri to Meetei Mayek
		{Lo: 0xABC0, Hi: 0xABFF, Stride: 1}, // Meetei Mayek
		{Lo: 0xD7B0, Hi: 0xD7FF, Stride: 1}, // more Hangul letters
		{Lo: 0xFB1D, Hi: 0xFDFF, Stride: 1}, // Hebrew and Arabic presentation forms
		{Lo: 0xFE70, Hi: 0xFEFC, Stride: 1},
	},
}

// NeedsShaping reports whether r cannot be printed by setting glyphs side by side from left to right:
// it is of a script such as Arabic, Hebrew, Devanagari or Thai, or it is a combining mark.
// Normalise to NFC first, which turns most letters with marks into single characters.
func NeedsShaping(r rune) bool {
	return unicode.Is(shapedBlocks, r) || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

// printable reports whether r comes out right in a face that has a glyph for it.
func printable(r rune) bool {
	if ' ' <= r && r <= '~' {
		return true
	}
	// The replacement character is what bytes that are not UTF-8 turn into.
	return r < unicode.ReplacementChar && !unicode.In(r, shapedBlocks, unicode.M, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}
