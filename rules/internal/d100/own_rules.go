package d100

import (
	"slices"

	"overcrit/rules/internal/field"
	"overcrit/rules/internal/formula"
)

// replacements are the GM's formulas, each with the unit that it weighs in if pages show another.
func (s *System) replacements() []field.Replacement {
	all := field.Replacements(s.fields)
	for i, r := range all {
		if (r.Figure == "load" || r.Figure == "allowance") && s.scale.file != s.scale.campaign {
			all[i].Words = s.words.Say("formula.in_unit", "sum", r.Words, "unit", s.scale.file)
		}
	}
	return all
}

// OwnRules states each of the GM's formulas in a sentence.
func OwnRules(s *System) []string { return field.Sentences(s.replacements(), s.words) }

// Unknown lists the figures for which a formula gives a character nothing.
func Unknown(stats Stats) []string {
	if stats.Fields == nil {
		return nil
	}
	return stats.Fields.Unknown
}

// leaveOut takes the dropped rules out of the situations.
func (s *System) leaveOut() {
	s.Situations = slices.DeleteFunc(s.Situations, func(state Situation) bool { return state.ID == "stunned" && !HasStun(s) })
	for i := range s.Situations {
		s.Situations[i].NoDefence = s.Situations[i].NoDefence && !slices.Contains(s.Without, "stance")
	}
}

// AllowanceByStrength returns the allowance for each score as it is printed, or nil if a formula makes it depend on more.
func AllowanceByStrength(s *System) func(score int) string {
	r, _ := field.ReplacementOf(s.fields, "allowance")
	if slices.ContainsFunc(r.Names, func(name string) bool { return name != "usual" && name != formula.Key(s.Strength.ID) }) {
		return nil
	}
	return func(score int) string {
		if r.Figure == "" {
			return s.words.Weight(s.Allowance(score))
		}
		stats := s.Stats(&Character{Scores: map[string]int{s.Strength.ID: score}})
		if slices.Contains(Unknown(stats), "allowance") {
			return "?"
		}
		return s.words.Weight(stats.Allowance)
	}
}
