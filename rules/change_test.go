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
	if want := []string{"Thieves' cant, part 1 (handout), Signs: reworded"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
