package pregen_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/rules/internal/pregen"
)

func load(t *testing.T, tweak string) *rules.Campaign {
	t.Helper()
	builtin, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	// Handouts cite what the tweaks take away.
	files := rules.Files{Rules: builtin.Files.Rules[:1], Tweaks: []rules.File{{Name: "tweak.toml", Data: []byte("[d100]\nexample.remove = true\n" + tweak)}}}
	c, err := rules.Compile(files)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func roll(t *testing.T, c *rules.Campaign, count, level int, seed int64) []*rules.Character {
	t.Helper()
	party, err := pregen.Party(c.D100, pregen.Order{Count: count, Level: level, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return party
}

const ownLists = `
weapons = { replace = true, needle = { weight = 1, to_hit = 10, damage = -2 }, slab = { weight = 9, to_hit = -10, damage = 2 } }
gear = { replace = true, gourd = { weight = 1 } }
abilities = { replace = true, brawn.role = "strength", grace.role = "dexterity", grit.role = "constitution", luck = {} }
`

func TestCharactersAreLegalUnderAnyRules(t *testing.T) {
	for name, tweak := range map[string]string{
		"built in":     "",
		"own lists":    ownLists,
		"no lists":     "weapons.remove = true\ngear.remove = true\narmour = { replace = true, none = { ac = 10, weights = 0 } }",
		"narrow":       "min_score = 2\nmax_score = 4\naverage_score = 3\npoints_per_bonus = 1\nhit_die = 'd2'",
		"all weak":     "average_score = 90\nbase_allowance = 0",
		"odd steps":    "dexterity_step = 7\npercent_per_bonus = 4",
		"no pool":      "percent_per_bonus = 0",
		"giants":       "constitution_share = 100\nmin_hit_points_per_level = 100",
		"heavy bare":   "bare_armour = 'chain'",
		"one location": "locations = { legs.remove = true, upper-arms.remove = true, forearms.remove = true, head.remove = true, torso.range = '01-00' }\ncreatures.remove = true",
	} {
		t.Run(name, func(t *testing.T) {
			campaign := load(t, tweak)
			for seed, level := range []int{1, 4, 100} {
				for _, c := range roll(t, campaign, 16, level, int64(seed)) {
					campaign.Warnings = nil
					c.At.File = "c.toml"
					file := campaign.D100.EncodeCharacter(c)
					read, err := campaign.ParseCharacter(c.At.File, file)
					if err != nil || campaign.Warnings != nil || !reflect.DeepEqual(read, c) || campaign.D100.Stats(c).Level != level {
						t.Fatalf("%s\nerror %v, warnings %v", file, err, campaign.Warnings)
					}
				}
			}
		})
	}
}

func TestEveryFourAreVariedAndReadyToPlay(t *testing.T) {
	campaign := load(t, "")
	for seed := range int64(100) {
		seen, fronts, shooters := map[string]bool{}, 0, 0
		for _, c := range roll(t, campaign, 4, 2, seed) {
			for _, trait := range []string{c.Name[:1], c.Class, c.Notes, c.Weapons[0].Name} {
				if seen[trait] {
					t.Errorf("seed %d: two characters share %q", seed, trait)
				}
				seen[trait] = true
			}
			stats := campaign.D100.Stats(c)
			if stats.CP > 15 || stats.Penalty > 0 || c.Stance.Offence+c.Stance.Defence != stats.Pool || len(c.Gear) < 2 || c.Armour["torso"].ID == "" {
				t.Errorf("seed %d: not ready to play, with CP %d:\n%s", seed, stats.CP, campaign.D100.EncodeCharacter(c))
			}
			if c.Scores["strength"] >= 16 {
				fronts++
			}
			if strings.HasSuffix(c.Weapons[0].ID, "bow") && slices.Contains([]string{"arrows", "bolts"}, c.Gear[0].ID) {
				shooters++
			}
		}
		if fronts != 1 || shooters != 1 {
			t.Errorf("seed %d: %d strong characters and %d with something to shoot, want one of each", seed, fronts, shooters)
		}
	}
}

func TestUnfamiliarWeaponsAreChosenByTheirFigures(t *testing.T) {
	for _, c := range roll(t, load(t, ownLists), 16, 1, 1) {
		if strong := c.Scores["brawn"] >= 16; strong != (c.Weapons[0].ID == "slab") || len(c.Gear) != 1 {
			t.Errorf("Brawn %d with %v and %v", c.Scores["brawn"], c.Weapons, c.Gear)
		}
	}
}

func TestASeedGivesOnePartyWithNoNameTwice(t *testing.T) {
	campaign := load(t, "")
	party, names := roll(t, campaign, pregen.MaxCount, 1, 7), map[string]bool{}
	for _, c := range party {
		names[rules.Slug(c.Name)] = true
	}
	if len(names) != len(party) {
		t.Errorf("%d names among %d characters", len(names), len(party))
	}
	if !reflect.DeepEqual(roll(t, campaign, 4, 1, 7), party[:4]) || reflect.DeepEqual(roll(t, campaign, 4, 1, 8), party[:4]) {
		t.Error("the party does not follow from the seed alone")
	}
}
