package field

import (
	"overcrit/rules/internal/exact"
)

// This file is what a sheet needs in order to state a GM's formula, and no more of the built-in rule than still holds.

// KeepsUsual reports whether the built-in rule for a figure still counts: no formula replaces it, or one builds on it.
func (s *Set) KeepsUsual(figure string) bool {
	r, replaced := ReplacementOf(s, figure)
	return !replaced || !r.Outright()
}

// OtherUnit returns the unit in which formulas weigh, or "" if that is the campaign's.
func (s *Set) OtherUnit() string {
	if s.base.Unit.Weighs == int64(exact.One) {
		return ""
	}
	return s.base.Unit.Name
}
