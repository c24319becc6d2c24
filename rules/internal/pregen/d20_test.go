package pregen_test

import (
	"bytes"
	"testing"

	"overcrit/rules"
)

func TestD20PregensAreLegalUnderAnyRulesAndFollowTheSeed(t *testing.T) {
	for tweak, wanted := range map[string]string{
		"": "Magic-User",
		"d20.classes = { replace = true, monk.hit_die = 'd4' }\nd20.missiles.remove = true\nd20.sizes = { replace = true, any.die = 'd6' }": "Monk",
		"d20.classes.bard.hit_die = 'd6'\nd20.modifiers = { replace = true, 8-12 = 0 }\nd20.abilities.luck = {}":                            "Bard",
	} {
		builtin, _ := rules.Load("")
		files := builtin.Files
		files.Tweaks = []rules.File{{Name: "tweak.toml", Data: []byte(tweak)}}
		c, err := rules.Compile(files)
		if err != nil {
			t.Fatal(err)
		}
		party, err := rules.PregenerateMembers(c, "d20", 40, 5, 7)
		if err != nil {
			t.Fatal(err)
		}
		classes := map[string]bool{}
		for _, member := range party {
			if _, problems := rules.ParseMember(c, rules.File{Name: "a.toml", Data: member.Encode(c)}); problems != nil {
				t.Fatal(problems)
			}
			if classes[member.D20.Class.Name] = true; member.D20.Shield && member.D20.Weapons[0].Size.TwoHanded {
				t.Errorf("%s has a shield and a two-handed weapon", member.Name())
			}
		}
		if !classes[wanted] {
			t.Errorf("no %s among %v", wanted, classes)
		}
		if fewer, _ := rules.PregenerateMembers(c, "d20", 3, 5, 7); !bytes.Equal(fewer[2].Encode(c), party[2].Encode(c)) {
			t.Error("a smaller party from the same seed starts differently")
		}
	}
}
