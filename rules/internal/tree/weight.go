package tree

import (
	"slices"
	"strings"

	"overcrit/rules/internal/exact"
)

// MaxWeight is the heaviest that one thing may be, in either unit.
const MaxWeight = 100_000 * exact.One

// The units of weight.
const (
	Pounds    = "lb"
	Kilograms = "kg"
)

// PoundsPerKilogram is a game's round figure: it keeps weights tidy, and every sum of them in proportion.
const PoundsPerKilogram = 2

// spellingsOf returns the ways to write a unit, its own sign first.
func spellingsOf(unit string) []string {
	if unit == Kilograms {
		return []string{Kilograms, "kgs", "kg.", "kilo", "kilos", "kilogram", "kilograms", "kilogramm"}
	}
	return []string{Pounds, "lbs", "lb.", "lbs.", "pound", "pounds", "pfd", "pfd.", "pfund"}
}

// Unit returns the value as a unit of weight, or Pounds if it is absent or bad.
func (v Value) Unit() string {
	for _, unit := range []string{Pounds, Kilograms} {
		if slices.Contains(spellingsOf(unit)[1:], strings.ToLower(v.Text())) {
			v.CiteAs(unit)
			return unit
		}
	}
	return v.Choice(Pounds, Kilograms)
}

// StatedUnit returns the unit that is written after a weight, or "".
func (v Value) StatedUnit() string {
	if !v.Exists() {
		return ""
	}
	written := strings.TrimLeft(strings.ToLower(strings.TrimSpace(v.node.Text)), "+-−0123456789., \u00a0")
	for _, unit := range []string{Pounds, Kilograms} {
		if slices.Contains(spellingsOf(unit), written) {
			return unit
		}
	}
	return ""
}

// Weight returns a weight in the unit wanted, or 0. A number with no unit after it is in the unit assumed.
func (v Value) Weight(assumed, wanted string) exact.Decimal {
	if stated := v.StatedUnit(); stated != "" {
		assumed = stated
	}
	weight, ok := v.number(0, MaxWeight, spellingsOf(assumed))
	switch {
	case !ok || assumed == wanted:
		return weight
	case wanted == Kilograms:
		weight = (weight + 1) / PoundsPerKilogram
	default:
		weight = min(weight*PoundsPerKilogram, MaxWeight)
	}
	v.CiteAs(weight.Printed())
	return weight
}
