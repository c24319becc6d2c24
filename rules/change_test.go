package rules_test

import (
	"slices"
	"testing"

	"overcrit/rules"
)

func TestAHandoutWithPunctuationInItsIDIsCompared(t *testing.T) {
	builtin, _ := rules.Load("")
	saying := func(text string) *rules.Campaign {
		files := builtin.Files
		files.Tweaks = []rules.File{{Name: "tweak.toml", Data: []byte(`handouts."thieves' cant, part 1".sections.signs.text = "` + text + `"`)}}
		c, err := rules.Compile(files)
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	var got []string
	for _, change := range rules.Compare(saying("Two knocks"), saying("Three knocks")).Rules {
		got = append(got, change.String())
	}
	if want := []string{"Thieves' cant, part 1 (handout): now reads “Three knocks”"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkCompare(b *testing.B) {
	before, _ := rules.Load("")
	for name, tweak := range map[string]string{
		"figure":   "d100.base_allowance = 22",
		"handout":  `handouts.combat.sections.hurt.text = "It hurts."`,
		"language": `language = "de"`,
	} {
		files := before.Files
		files.Tweaks = []rules.File{{Name: "tweak.toml", Data: []byte(tweak)}}
		after, _ := rules.Compile(files)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				rules.Compare(before, after)
			}
		})
	}
}
