package words

import (
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
)

// Numeral rewrites a number that strconv wrote, with a true minus sign and the page's decimal mark.
// One that ends in % is written as a percentage.
func (w *Words) Numeral(digits string) string {
	if number, ok := strings.CutSuffix(digits, "%"); ok {
		return w.Say("format.percent", "n", w.Numeral(number))
	}
	if whole, fraction, ok := strings.Cut(digits, "."); ok {
		digits = whole + w.Say("format.decimal_mark") + fraction
	}
	return strings.Replace(digits, "-", "−", 1)
}

// Decimal writes a rules.Decimal: 2.5, −1.
func (w *Words) Decimal(d exact.Decimal) string { return w.Numeral(d.String()) }

// Unit returns the sign of the campaign's unit of weight: lb or kg.
func (w *Words) Unit() string {
	if w.book().Unit() == "kg" {
		return w.Say("format.kilograms")
	}
	return w.Say("format.pounds")
}

// Weight writes a rules.Decimal with the unit: 2.5 lb.
func (w *Words) Weight(d exact.Decimal) string {
	return w.Say("format.weight", "n", w.Decimal(d), "unit", w.Unit())
}

// Dice writes rules.Dice: d20, 2d6 + 1.
func (w *Words) Dice(d dice.Dice) string {
	return strings.ReplaceAll(d.String(), "d", w.Say("format.die_letter"))
}

// Range writes a rules.Range as a table for the dice on has it: 01–05, 36+, 2 or less, −9 to −5.
func (w *Words) Range(r dice.Range, on dice.Dice) string {
	face := func(n int) string { return dice.Range{Low: n, High: n}.Printed(on) }
	switch {
	case r.High == dice.Endless || r.Low == r.High || r.Low >= 0:
		return r.Printed(on)
	case r.Low == -dice.Endless:
		return w.Say("format.range_up_to", "high", face(r.High))
	}
	return w.Say("format.range_from_negative", "low", face(r.Low), "high", face(r.High))
}

// List joins items as "a, b and c".
func (w *Words) List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return w.Series(items)
	}
	return w.Say("format.list_and", "first", w.Series(items[:last]), "last", items[last])
}

// Series joins items as "a, b, c".
func (w *Words) Series(items []string) string {
	return strings.Join(items, w.Say("format.list_comma"))
}

// Inline writes a name as it stands inside a sentence: "Left arm" is "left arm" in English.
func (w *Words) Inline(name string) string {
	if w.Say("format.name_case") == "lower" {
		return strings.ToLower(name)
	}
	return name
}
