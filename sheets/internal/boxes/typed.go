package boxes

import (
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/words"
)

// This file reads the numbers that players type. figures.js reads them in just the same way.

// A notation is how a sheet writes numbers.
type notation struct {
	// Mark is the decimal mark, and Units are the spellings of the unit of weight.
	Mark  string
	Units []string
	// A weight is multiplied by times and divided by over, where the campaign has changed its unit since the sheet was made.
	times, over rules.Decimal
}

// poundsInKilogram is the round figure by which the rules convert.
const poundsInKilogram = 2

func inKilograms(w *words.Words) bool { return w.Unit() != w.Say("format.pounds") }

// notationOf returns the notation of a sheet that weighs in kilograms, or else in pounds.
func notationOf(w *words.Words, kilograms bool) notation {
	n := notation{Mark: w.Say("format.decimal_mark"), times: 1, over: 1}
	n.Units = append([]string{strings.ToLower(w.Say("format.pounds"))}, w.Choices("match.pounds")...)
	if kilograms {
		n.Units, n.times = append([]string{strings.ToLower(w.Say("format.kilograms"))}, w.Choices("match.kilograms")...), poundsInKilogram
	}
	if inKilograms(w) {
		n.over = poundsInKilogram
	}
	// The longest goes first, so that "lbs" is not left as "s".
	slices.SortStableFunc(n.Units, func(a, b string) int { return len(b) - len(a) })
	return n
}

// Tidy puts text on one line, with single spaces.
func Tidy(typed string) string { return strings.Join(strings.Fields(typed), " ") }

// decimal reads a number that may end in one of units. It may have either decimal mark, but
// where the sheet writes points "1,000" could be either of two numbers, so it is neither.
func (n notation) decimal(typed string, units ...string) (rules.Decimal, bool) {
	typed = strings.ToLower(Tidy(typed))
	for _, unit := range units {
		if bare, ok := strings.CutSuffix(typed, unit); ok {
			typed = Tidy(bare)
			break
		}
	}
	if at := strings.IndexAny(typed, ".,"); at >= 0 {
		if typed[at:at+1] != n.Mark && len(typed)-at > 3 {
			return 0, false
		}
		typed = typed[:at] + "." + typed[at+1:]
	}
	number, err := rules.ParseDecimal(typed)
	return number, err == nil
}

func (n notation) whole(typed string, low, high int) (int, bool) {
	number, ok := n.decimal(typed, "%")
	rounded := number.Round()
	return rounded, ok && number%rules.One == 0 && rounded >= low && rounded <= high
}

func (n notation) weight(typed string) (rules.Decimal, bool) {
	weight, ok := n.decimal(typed, n.Units...)
	weight = weight * n.times / n.over
	return weight, ok && weight >= 0 && weight <= rules.CharacterLimits().Weight
}

// rolls reads dice, with commas, spaces, plus signs or the like between them.
func (n notation) rolls(typed string, sides int) ([]int, bool) {
	var all []int
	for _, word := range strings.FieldsFunc(Tidy(typed), func(r rune) bool { return strings.ContainsRune(" ,.;+/", r) }) {
		roll, ok := n.whole(word, 1, sides)
		if !ok {
			return nil, false
		}
		all = append(all, roll)
	}
	return all, len(all) > 0 && len(all) <= rules.CharacterLimits().Level
}

// sum reads whole numbers with plus and minus signs between them. It is signed if it starts with one.
func (n notation) sum(typed string, most int) (total int, signed, ok bool) {
	typed = strings.NewReplacer("−", "-", "–", "-").Replace(Tidy(typed))
	signed = strings.IndexAny(typed, "+-") == 0
	for ok = typed != ""; ok && typed != ""; {
		end := len(typed)
		if next := strings.IndexAny(typed[1:], "+-"); next >= 0 {
			end = next + 1
		}
		var term int
		term, ok = n.whole(typed[:end], -most, most)
		total, typed = total+term, typed[end:]
	}
	return total, signed, ok
}
