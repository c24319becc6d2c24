package d20

import (
	"cmp"
	"strings"

	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/field"
	"overcrit/rules/words"
)

// OwnRules states each of the Replacements in a sentence.
func OwnRules(s *System) []string { return field.Sentences(Replacements(s), s.words) }

// Replacements are the GM's formulas, and the confirm bonus if the classes make it other than a Fighter's level.
func Replacements(s *System) []field.Replacement {
	w, all := s.words, field.Replacements(s.Fields)
	if _, replaced := field.ReplacementOf(s.Fields, "confirm_bonus"); replaced {
		return all
	}
	var bonuses []string
	usual := true
	for _, class := range s.Classes {
		if class.ConfirmPerLevel > 0 {
			usual = usual && class.ConfirmPerLevel == 1 && class.Name == w.Say("cited.fighter")
			bonuses = append(bonuses, w.Say("cited.class_bonus", "class", class.Name, "bonus", ByLevel(w, class.ConfirmPerLevel, 0)))
		}
	}
	if usual && len(bonuses) == 1 || len(s.Classes) == 0 { // with no classes, they are the group's own game's
		return all
	}
	return append(all, field.Replacement{
		Figure: "confirm_bonus", Label: w.Say("formula.given.confirm_bonus"), Names: []string{"usual"},
		Words: cmp.Or(strings.Join(bonuses, "; "), w.Say("cited.no_class_bonus")),
	})
}

// ByLevel writes times × level + bonus.
func ByLevel(w *words.Words, times, bonus int) string {
	sum := w.Say("chart.level")
	switch {
	case times == 0:
		return exact.Signed(bonus)
	case times > 1:
		sum = exact.Figure(times) + " × " + sum
	}
	if bonus != 0 {
		sum += exact.Term(bonus)
	}
	return sum
}

// HasNotches reports whether gear wears.
func HasNotches(s *System) bool { return hasNotches(&s.Outline) }
