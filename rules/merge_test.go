package rules_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"overcrit/rules"
)

// A trait is part of a character's file: as first typed, and as someone might change it.
type trait [2]string

var traits = map[string][]trait{
	"d100": {
		{"NAME = 'Al' # gm\n", "NAME = 'Bo' # gm\n"}, {"hit_dice = [7]\n", "hit_dice = [7, 2]\n"}, {"", "current_hp = 2\n"}, {"notes = 'a'\n", ""},
		{"weapons = ['sling', ", "weapons = ['sling', 'spear', "}, {"{ name = 'dagger', to_hit = 5 }, ", "{ name = 'dagger', to_hit = 5, count = 2 }, "}, {"'club']\n", "]\n"},
		{"abilities = { str = 12, ", "abilities = { str = 9, "}, {"Dexterity = 14, con = '12' }\n", "Dexterity = 18, con = '12' }\n"},
		{"[armor]\n'Upper arms' = 'leather'\n", "[armor]\n'Upper arms' = { name = 'Chain', ac = 4 }\n"}, {"head = 'plate'\n", ""},
		{"[gear] # gm\ntorch = { count = 2 }\n", "[gear] # gm\ntorch = { count = 1 }\n"}, {"Key = 1\n", "Key = { weight = 1, count = 3 }\n"}, {"", "key = 2\n"},
	},
	"d20": {
		{"system = 'd20'\nNAME = 'Al' # gm\n", "system = 'd20'\nNAME = 'Bo' # gm\n"}, {"class = 'Fighter'\nhit_dice = [3]\n", "class = 'Fighter'\nhit_dice = [3, 2]\n"},
		{"", "pain = 2\n"}, {"shield = 'yes'\n", ""}, {"gear = ['Rope', ", "gear = ['Map', 'Rope', "}, {"'Oil', 'Oil']\n", "'Oil']\n"},
		{"weapons = { name = 'Axe', size = 'medium', ", "weapons = { name = 'Axe', size = 'medium', notches = 1, "}, {"quality = 3 }\n", "quality = 2 }\n"},
		{"[abilities] # gm\nstr = 12\n", "[abilities] # gm\nstr = 15\n"}, {"dex = 9\ncon = 9\n", "dex = 10\ncon = 9\n"},
	},
}

func encoded(t *testing.T, c *rules.Campaign, text string) []byte {
	t.Helper()
	member, problems := rules.ParseMember(c, rules.File{Name: "al.toml", Data: []byte(text)})
	if problems.Failed() {
		t.Fatal(problems, "\n", text)
	}
	return member.Encode(c)
}

func TestChangesToDifferentThingsAreAllKept(t *testing.T) {
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	for system, all := range traits {
		random := rand.New(rand.NewPCG(1, 2))
		for range 60 {
			var made, player, gm, want string
			for _, trait := range all {
				byPlayer, byGM := random.IntN(3)/2, random.IntN(3)/2
				made, player, gm, want = made+trait[0], player+trait[byPlayer], gm+trait[byGM], want+trait[byPlayer|byGM]
			}
			merged, err := rules.MergeCharacter(c, rules.File{Name: "al.toml", Data: []byte(gm)}, rules.Returned{Now: encoded(t, c, player), Made: encoded(t, c, made)})
			got := string(merged.Files["al.toml"])
			if err != nil || len(merged.Conflicts) > 0 || !bytes.Equal(encoded(t, c, got), encoded(t, c, want)) || strings.Count(got, "# gm") != 2 || !strings.Contains(got, "str = ") {
				t.Fatalf("%s: %v, %v\nthe GM's:\n%s\nthe player's:\n%s\ngot:\n%s", system, err, merged.Conflicts, gm, player, got)
			}
		}
	}
}

func TestTheWeaponInHandFollowsThePlayer(t *testing.T) {
	c, _ := rules.Load("")
	with := func(weapons string) string {
		return "name = 'Al'\nhit_points = 9\nabilities = { str = 9, dex = 9, con = 9 }\nweapons = [" + weapons + "]\n"
	}
	merged, err := rules.MergeCharacter(c, rules.File{Name: "al.toml", Data: []byte(with(`"club", "mace", "sling"`))},
		rules.Returned{Now: encoded(t, c, with(`"mace", "club"`)), Made: encoded(t, c, with(`"club", "mace"`))})
	if got := string(merged.Files["al.toml"]); err != nil || got != with(`"mace", "club", "sling"`) || !merged.Changes[0].Reordered {
		t.Errorf("got %s%v, %v", got, merged.Changes, err)
	}
}
