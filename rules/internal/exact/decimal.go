// Package exact holds numbers that never drift, and writes figures as they are printed.
package exact

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Decimal counts ten-thousandths, which is enough for an ounce in pounds.
type Decimal int64

// One is the Decimal 1.
const One Decimal = 10000

const places, mostWholeDigits = 4, 9

// Ways in which text can fail to be a Decimal.
var (
	ErrNotNumber = errors.New("is not a number")
	ErrTooFine   = errors.New("has more than 4 decimal places")
	ErrTooLarge  = errors.New("is too large")
)

// Whole returns n as a Decimal.
func Whole(n int) Decimal { return Decimal(n) * One }

// Parse reads digits with an optional sign and decimal point.
func Parse(text string) (Decimal, error) {
	text = strings.TrimSpace(text)
	sign := Decimal(1)
	for _, minus := range []string{"-", "−", "–"} {
		if rest, ok := strings.CutPrefix(text, minus); ok && sign > 0 {
			text, sign = rest, -1
		}
	}
	if sign > 0 {
		text = strings.TrimPrefix(text, "+")
	}
	whole, fraction, _ := strings.Cut(strings.TrimSpace(text), ".")
	if whole+fraction == "" || strings.Trim(whole+fraction, "0123456789") != "" {
		return 0, ErrNotNumber
	}
	whole, fraction = strings.TrimLeft(whole, "0"), strings.TrimRight(fraction, "0")
	if len(whole) > mostWholeDigits {
		return 0, ErrTooLarge
	}
	if len(fraction) > places {
		return 0, ErrTooFine
	}
	n, err := strconv.ParseInt(whole+fraction+strings.Repeat("0", places-len(fraction)), 10, 64)
	return sign * Decimal(n), err
}

// Round returns the nearest whole number, with halves going up.
func (d Decimal) Round() int { return int(FloorDiv(int64(d+One/2), int64(One))) }

// Float returns the nearest float64.
func (d Decimal) Float() float64 { return float64(d) / float64(One) }

// String writes the number with no trailing zeros, and an ASCII hyphen if it is negative.
func (d Decimal) String() string {
	if d < 0 {
		return "-" + (-d).String()
	}
	whole := strconv.FormatInt(int64(d/One), 10)
	if d%One == 0 {
		return whole
	}
	return whole + strings.TrimRight(fmt.Sprintf(".%04d", d%One), "0")
}

// Printed is String with a true minus sign.
func (d Decimal) Printed() string { return strings.Replace(d.String(), "-", "−", 1) }

// MarshalJSON writes the exact digits.
func (d Decimal) MarshalJSON() ([]byte, error) { return []byte(d.String()), nil }

// FloorDiv divides by a positive number, rounding down.
func FloorDiv[N int | int64](a, b N) N {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}
