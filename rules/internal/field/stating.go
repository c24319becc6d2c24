package field

import (
	"slices"

	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/formula"
)

// This file is what a sheet needs in order to state a GM's formula, and no more of the built-in rule than still holds.

// KeepsUsual reports whether the built-in rule for a figure still counts: no formula replaces it, or one builds on it.
func (s *Set) KeepsUsual(figure string) bool {
	return s == nil || s.formulas[figure] == nil || usesUsual(s.formulas[figure].Node)
}

func usesUsual(n *formula.Node) bool {
	return n != nil && (n.Op == formula.Given && n.Name == "usual" || slices.ContainsFunc(n.Args, usesUsual))
}

// OtherUnit returns the unit in which formulas weigh, or "" if that is the campaign's.
func (s *Set) OtherUnit() string {
	if s.base.Unit.Weighs == int64(exact.One) {
		return ""
	}
	return s.base.Unit.Name
}
