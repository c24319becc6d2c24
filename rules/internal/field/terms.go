package field

import (
	"strings"

	"overcrit/rules/internal/formula"
)

// This file is what a comparison says of fields and formulas.

// A Term is a number or a formula, as it is typed and in words. Both are "" for one that is left out.
type Term struct{ Typed, Words string }

// Same reports whether two terms are typed alike, but for spaces and capitals. Their words may still differ, by a name.
func (t Term) Same(other Term) bool {
	squeezed := func(t Term) string { return strings.Join(strings.Fields(t.Typed), "") }
	return strings.EqualFold(squeezed(t), squeezed(other))
}

func (s *Set) termOf(r *rule) Term {
	if r == nil {
		return Term{}
	}
	return Term{r.text, formula.InWords(r.Node, s.words)}
}

// Terms are the rules of one field.
type Terms struct {
	Formula, Min, Max, Default Term
	// When is the test of its warning.
	When Term
	// From is the title of its table.
	From string
}

// TermsOf returns those of one of a set's fields or columns.
func TermsOf(s *Set, f *Field) Terms {
	t := Terms{
		Formula: s.termOf(f.formula),
		Min:     s.termOf(f.min),
		Max:     s.termOf(f.max),
		Default: s.termOf(f.usual),
		When:    s.termOf(f.warning),
	}
	if f.chosen != "" {
		t.Default = Term{f.chosen, f.chosen}
	}
	if f.from != nil {
		t.From = f.from.table.Name
	}
	return t
}

// FormulaOf returns the GM's formula for a built-in figure. s may be nil.
func FormulaOf(s *Set, figure string) Term {
	if s == nil {
		return Term{}
	}
	return s.termOf(s.formulas[figure])
}

// FiguresOf returns the built-in figures that a formula may replace. s may be nil, and then has none.
func FiguresOf(s *Set) []Figure {
	if s == nil {
		return nil
	}
	return s.base.Figures
}
