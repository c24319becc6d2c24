// Package object writes PDF syntax, and amends the objects of a file that fpdf has built.
package object

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A Ref is the number of an object.
type Ref int

// String returns the reference as a PDF writes it.
func (r Ref) String() string { return strconv.Itoa(int(r)) + " 0 R" }

// Array returns an array of references.
func Array(refs []Ref) string {
	array := []byte{'['}
	for _, ref := range refs {
		array = append(strconv.AppendInt(array, int64(ref), 10), " 0 R "...)
	}
	return string(append(array, ']'))
}

// AppendNumbers appends each value to two decimal places, with a space after it.
// A hundredth of a point is finer than any printer.
func AppendNumbers(b []byte, values ...float64) []byte {
	for _, v := range values {
		b = appendScaled(b, v, 100)
	}
	return b
}

// AppendFine appends v to four decimal places and a space, for values whose error adds up along a line.
func AppendFine(b []byte, v float64) []byte { return appendScaled(b, v, 10000) }

func appendScaled(b []byte, v float64, scale uint64) []byte {
	n := uint64(math.Abs(v)*float64(scale) + 0.5)
	if v < 0 && n != 0 {
		b = append(b, '-')
	}
	b = strconv.AppendUint(b, n/scale, 10)
	if n %= scale; n != 0 {
		b = append(b, '.')
	}
	for ; n != 0; n %= scale {
		n *= 10
		b = append(b, byte('0'+n/scale))
	}
	return append(b, ' ')
}

// Box returns a rectangle by its edges.
func Box(left, bottom, right, top float64) string {
	return string(append(AppendNumbers([]byte{'['}, left, bottom, right, top), ']'))
}

// Encode returns the bytes by which a PDF holds text: plain ASCII as it is, and anything else as UTF-16.
func Encode(text string) []byte {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' && r != '\t' }) {
		return []byte(text)
	}
	encoded := append(make([]byte, 0, 2+2*utf8.RuneCountInString(text)), 0xFE, 0xFF)
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = binary.BigEndian.AppendUint16(encoded, unit)
	}
	return encoded
}

// Text returns text as a PDF string.
func Text(text string) string {
	return string(append(AppendEscaped([]byte{'('}, Encode(text)...), ')'))
}

// AppendEscaped appends bytes to an open PDF string.
func AppendEscaped(b []byte, raw ...byte) []byte {
	for _, c := range raw {
		switch c {
		case '(', ')', '\\':
			b = append(b, '\\', c)
		case '\r':
			b = append(b, '\\', 'r')
		case '\n':
			b = append(b, '\\', 'n')
		default:
			b = append(b, c)
		}
	}
	return b
}
