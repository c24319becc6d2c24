package field

import (
	"slices"

	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
	"overcrit/rules/words"
)

// A Replacement is a formula for a built-in figure, as a page states it.
type Replacement struct {
	// Figure is the id, and Label what pages call it.
	Figure, Label string
	// Words are the formula in words. Until it is bound, they are as it was typed.
	Words string
	// Names are the keys of all that it uses.
	Names []string
}

// Outright reports whether it makes no use of the built-in rule.
func (r Replacement) Outright() bool { return !slices.Contains(r.Names, "usual") }

// Title is its label, to start a sentence with.
func (r Replacement) Title() string { return names.Title(r.Label) }

// Replacements lists a game's, in the order of its figures. s may be nil.
func Replacements(s *Set) (all []Replacement) {
	if s == nil {
		return nil
	}
	for _, figure := range s.base.Figures {
		if r, ok := ReplacementOf(s, figure.ID); ok {
			all = append(all, r)
		}
	}
	return all
}

// ReplacementOf returns one figure's, if it has one. s may be nil.
func ReplacementOf(s *Set, figure string) (r Replacement, ok bool) {
	if s == nil || s.formulas[figure] == nil {
		return r, false
	}
	own := s.formulas[figure]
	r = Replacement{Figure: figure, Label: s.words.Say("formula.given." + figure), Words: own.text}
	if own.bound && (own.Op != formula.Constant || !own.Value.Failed()) {
		r.Words = s.Replaces(figure)
	}
	own.Walk(func(n *formula.Node) {
		if n.Name != "" {
			r.Names = append(r.Names, formula.Key(n.Name))
		}
	})
	return r, true
}

// Sentences states each replacement: "CR: full hit points + level."
func Sentences(replacements []Replacement, w *words.Words) (sentences []string) {
	for _, r := range replacements {
		sentences = append(sentences, w.Say("cited.rule", "figure", r.Title(), "rule", r.Words))
	}
	return sentences
}
