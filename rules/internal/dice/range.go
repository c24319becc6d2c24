package dice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"overcrit/rules/internal/exact"
)

// Endless is the high end of "36+", and its negative the low end of "2 or less".
const Endless = 1 << 30

// A Range is the totals from Low to High, inclusive.
type Range struct{ Low, High int }

// ErrReversed is returned, with the range put right, when its ends were the wrong way round.
var ErrReversed = errors.New("is reversed")

var errNotRange = errors.New("is not a range")

// ParseRange reads 7, 1-5, 01–05, "-9 to -5", 36+, "2 or less" or ≤2. 00 is 100 on a d100, and 000 is 1000 on a d1000.
func ParseRange(text string, on Dice) (Range, error) {
	text = tidy(text)
	figures := strings.TrimLeft(text, "<>=≤≥ ")
	low, rest, ok := cutFace(figures, on)
	if !ok {
		return Range{}, errNotRange
	}
	switch strings.TrimSpace(text[:len(text)-len(figures)]) + rest {
	case "":
		return Range{low, low}, nil
	case "+", "≥", ">=", "or more", "or higher", "or above", "and up", "and above":
		return Range{low, Endless}, nil
	case "≤", "<=", "or less", "or lower", "or below", "or under", "and below":
		return Range{-Endless, low}, nil
	case ">":
		return Range{low + 1, Endless}, nil
	case "<":
		return Range{-Endless, low - 1}, nil
	}
	for _, joiner := range []string{"-", "to", "bis", "~", ".."} {
		second, joined := strings.CutPrefix(rest, joiner)
		if high, rest, ok := cutFace(strings.TrimSpace(second), on); joined && ok && rest == "" && figures == text {
			if high < low {
				return Range{high, low}, ErrReversed
			}
			return Range{low, high}, nil
		}
	}
	return Range{}, errNotRange
}

func cutFace(text string, on Dice) (face int, rest string, ok bool) {
	rest = strings.TrimLeft(strings.TrimLeft(text, "+-"), "0123456789")
	digits := text[:len(text)-len(rest)]
	face, err := strconv.Atoi(digits)
	if Single(on) && (digits == "00" && on.Sides == 100 || digits == "000" && on.Sides == 1000) {
		face = on.Sides
	}
	return face, strings.TrimSpace(rest), err == nil && face > -Endless/2 && face < Endless/2
}

// Empty reports whether the range holds no total.
func (r Range) Empty() bool { return r.Low > r.High }

// Holds reports whether total is in the range.
func (r Range) Holds(total int) bool { return r.Low <= total && total <= r.High }

// Overlap returns the totals that are in both ranges, which may be none.
func Overlap(a, b Range) Range { return Range{max(a.Low, b.Low), min(a.High, b.High)} }

// Printed writes the range as it appears in a table for those dice: 01–05, 96–00, 36+, −9 to −5.
func (r Range) Printed(on Dice) string {
	face := func(n int) string {
		if on == D100 && n >= 1 && n <= 100 || on.reading == fromZero && on.Sides == 100 && n >= 0 && n < 100 {
			return fmt.Sprintf("%02d", n%100)
		}
		return exact.Figure(n)
	}
	switch {
	case r.High == Endless:
		return face(r.Low) + "+"
	case r.Low == -Endless:
		return face(r.High) + " or less"
	case r.Low == r.High:
		return face(r.Low)
	case r.Low < 0:
		return face(r.Low) + " to " + face(r.High)
	}
	return face(r.Low) + "–" + face(r.High)
}

// Typed is Printed in ASCII, as a file or a script would have it.
func (r Range) Typed(on Dice) string { return dashes.Replace(r.Printed(on)) }
