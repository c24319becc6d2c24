package form

import (
	"strings"
	"unicode"

	"overcrit/rules"
)

// This file reads what players type. sheet.js reads it in just the same way.

// The limits of a character's file.
const (
	mostHitPoints = 10_000
	mostLevels    = 100
	mostCount     = 10_000
	mostModifier  = 1000
	mostPounds    = 100_000
	mostStance    = 10_000
	longestName   = 200
	bestAC        = 1
	worstAC       = 10
)

// tidy puts text on one line, with single spaces.
func tidy(typed string) string { return strings.Join(strings.Fields(typed), " ") }

// loosely returns the form in which two labels are the same. It folds only what every viewer's JavaScript folds alike.
func loosely(label string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '-' || r == '_' || unicode.IsSpace(r):
			return -1
		case r >= 'A' && r <= 'Z':
			return unicode.ToLower(r)
		}
		return r
	}, label)
}

// decimal reads a number that may have a decimal comma and one of units. "1,000" could be either of two numbers, so it is neither.
func decimal(typed string, units ...string) (rules.Decimal, bool) {
	typed = strings.ToLower(tidy(typed))
	for _, unit := range units {
		if bare, ok := strings.CutSuffix(typed, unit); ok {
			typed = tidy(bare)
			break
		}
	}
	if whole, fraction, ok := strings.Cut(typed, ","); ok && len(fraction) <= 2 {
		typed = whole + "." + fraction
	}
	number, err := rules.ParseDecimal(typed)
	return number, err == nil
}

func whole(typed string, low, high int) (int, bool) {
	number, ok := decimal(typed, "%")
	n := number.Round()
	return n, ok && number%rules.One == 0 && n >= low && n <= high
}

var poundUnits = []string{"lb", "lbs", "lb.", "lbs.", "pound", "pounds"}

func pounds(typed string) (rules.Decimal, bool) {
	weight, ok := decimal(typed, poundUnits...)
	return weight, ok && weight >= 0 && weight <= mostPounds*rules.One
}

// rolls reads hit dice, with commas, spaces, plus signs or the like between them.
func rolls(typed string, sides int) ([]int, bool) {
	var all []int
	for _, word := range strings.FieldsFunc(tidy(typed), func(r rune) bool { return strings.ContainsRune(" ,.;+/", r) }) {
		roll, ok := whole(word, 1, sides)
		if !ok {
			return nil, false
		}
		all = append(all, roll)
	}
	return all, len(all) > 0 && len(all) <= mostLevels
}
