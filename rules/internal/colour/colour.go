// Package colour reads colours as they are typed, and judges them against white paper. A colour is written 0xRRGGBB.
package colour

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// Parse reads a name from CSS, as "green" or "Dark red", or else Hex.
func Parse(typed string) (uint32, bool) {
	if c, ok := colornames.Map[strings.ToLower(strings.ReplaceAll(typed, " ", ""))]; ok {
		return uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B), true
	}
	return Hex(typed)
}

// Hex reads "#8a1c1c" or "#c30".
func Hex(typed string) (uint32, bool) {
	digits := strings.TrimPrefix(typed, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	colour, err := strconv.ParseUint(digits, 16, 32)
	return uint32(colour), err == nil && len(digits) == 6
}

// TooPale reports whether headings in a colour would be hard to read. It goes by WCAG's contrast ratio against white,
// with the sRGB curve taken as a plain power.
func TooPale(colour uint32) bool {
	const leastContrast = 3 // WCAG's floor for large type
	linear := func(shift int) float64 { return math.Pow(float64(colour>>shift&0xFF)/255, 2.2) }
	return 1.05/(0.2126*linear(16)+0.7152*linear(8)+0.0722*linear(0)+0.05) < leastContrast
}

// Legible darkens a colour, if need be, until it is not too pale.
func Legible(colour uint32) uint32 {
	for TooPale(colour) {
		colour -= colour >> 4 & 0x0f0f0f // a sixteenth of each channel
	}
	return colour
}
