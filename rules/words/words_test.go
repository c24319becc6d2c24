package words_test

import (
	"testing"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/phrase"
	"overcrit/rules/words"
)

func TestWords(t *testing.T) {
	var english *words.Words
	own := (*words.Words)(phrase.NewBook("en", "lb",
		phrase.Phrase{Key: "format.decimal_mark", Text: ","},
		phrase.Phrase{Key: "format.die_letter", Text: "W"},
		phrase.Phrase{Key: "test.hit", Text: "{b} is hit by {a} {} }{"},
		phrase.Phrase{Key: "test.foes", Text: "{n} foes of {who}", Plural: map[string]string{"one": "a foe of {who}"}},
	))
	for _, c := range []struct{ got, want string }{
		{own.Say("test.hit", "a", "{b}", "b", "Ada"), "Ada is hit by {b} {} }{"},
		{own.Count("test.foes", 1, "who", "Ada"), "a foe of Ada"},
		{own.Count("test.foes", 0, "who", "Ada"), "0 foes of Ada"},
		{english.Say("no.such"), "no.such"},
		{english.List(nil), ""},
		{english.List([]string{"a"}), "a"},
		{english.List([]string{"a", "b", "c"}), "a, b and c"},
		{english.Weight(5 * exact.One / 2), "2.5 lb"},
		{own.Decimal(-5 * exact.One / 2), "−2,5"},
		{own.Numeral("<0.01%"), "<0,01%"},
		{own.Dice(dice.Dice{Count: 2, Sides: 6, Plus: -1}), "2W6 − 1"},
		{english.Range(dice.Range{Low: 96, High: 100}, dice.D100), "96–00"},
		{english.Range(dice.Range{Low: -dice.Endless, High: 2}, dice.Dice{}), "2 or less"},
		{english.Range(dice.Range{Low: -9, High: -5}, dice.Dice{}), "−9 to −5"},
		{english.Inline("Left arm"), "left arm"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
