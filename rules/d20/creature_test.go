package d20_test

import (
	"testing"

	"overcrit/rules"
)

func TestHitDiceMayHaveABonus(t *testing.T) {
	builtin, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		`3`: "3", `"3"`: "3", `3.0`: "3", `"2+1"`: "2+1", `"4 + 2"`: "4+2", `"1-1"`: "1−1",
		`0`: "", `2.5`: "", `"2+"`: "", `"2d8"`: "", `"1+1+1"`: "", `-1`: "",
	} {
		files := builtin.Files
		files.Tweaks = []rules.File{{Name: "t.toml", Data: []byte("d20.creatures.zed = { hp = 9, ac = 12, hit_dice = " + typed + " }")}}
		got := ""
		if c, err := rules.Compile(files); err == nil {
			got = c.D20.Creatures[len(c.D20.Creatures)-1].DescribeHitDice()
		}
		if got != want {
			t.Errorf("%s gives %q, not %q", typed, got, want)
		}
	}
}
