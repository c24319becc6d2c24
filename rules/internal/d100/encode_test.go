package d100_test

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"overcrit/rules"
)

// tweakedCampaign is the built-in rules with a tweak laid over them.
func tweakedCampaign(t *testing.T, tweak string) *rules.Campaign {
	t.Helper()
	path := filepath.Join(t.TempDir(), "tweak.toml")
	if err := os.WriteFile(path, []byte(tweak), 0o644); err != nil {
		t.Fatal(err)
	}
	c, err := rules.Load("", path)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// namesakes gives entries names that find other entries.
const namesakes = `
[d100]
weapons.stiletto = { name = "Dagger", weight = 0.25 }
gear.brand = { name = "Torch", weight = 2 }
armour.hide = { name = "Leather", ac = 10, weights = 1 }
`

func awkwardText() *rapid.Generator[string] {
	piece := rapid.OneOf(rapid.StringN(0, 4, -1), rapid.SampledFrom([]string{
		`"`, `"""`, `'''`, `\`, `\n`, "\n", "\r\n", "\t", " ", "\x00", "\x1b", "\x7f", "\uFFFD", "\uFEFF", "#", "=", "[x]", "{", ".", "Ж", "🐉",
	}))
	return rapid.Map(rapid.SliceOfN(piece, 0, 6), func(pieces []string) string {
		return norm.NFC.String(strings.TrimSpace(strings.Join(pieces, "")))
	})
}

func awkwardName() *rapid.Generator[string] {
	oneLine := rapid.Map(awkwardText(), func(text string) string { return strings.Join(strings.Fields(text), " ") })
	return rapid.OneOf(
		oneLine.Filter(func(name string) bool { return name != "" }),
		rapid.SampledFrom([]string{"Torch", "Torch 2", "torch", "Dagger", "Leather", "None", "level", "Hit points", "name", "gear", "remove", "7"}),
	)
}

func drawCharacter(t *rapid.T, s *rules.D100) *rules.Character {
	between := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "number") }
	name := func() string { return awkwardName().Draw(t, "name") }
	c := &rules.Character{
		Name: name(), Class: name(), Player: name(), Notes: awkwardText().Draw(t, "notes"),
		Level: between(0, 9), Stunned: between(0, 3), CurrentHP: rapid.Ptr(rapid.IntRange(-5, 50), true).Draw(t, "current"),
		Scores: map[string]int{}, Armour: map[string]rules.Piece{}, At: rules.Place{File: "x.toml"},
	}
	for range between(0, 4) {
		c.HitDice = append(c.HitDice, between(1, s.HitDie.Sides))
	}
	c.HitPoints = between(max(0, 1-len(c.HitDice)), 40)
	for _, ability := range s.Abilities[:between(3, len(s.Abilities))] {
		c.Scores[ability.ID] = between(s.MinScore, s.MaxScore)
	}
	c.Stance = rapid.SampledFrom(s.Stats(c).Splits).Draw(t, "split").Stance
	for _, location := range s.Locations[:between(0, len(s.Locations))] {
		c.Armour[location.ID] = rapid.SampledFrom(s.Armour[1:]).Draw(t, "armour").On(location.ID)
		if between(0, 1) == 0 {
			c.Armour[location.ID] = rules.Piece{Entry: rules.Entry{Name: name()}, AC: between(1, 10), Weight: rules.Decimal(between(0, 1e9))}
		}
	}
	for range between(0, 6) {
		weapon, item := rapid.SampledFrom(s.Weapons).Draw(t, "weapon"), rapid.SampledFrom(s.Gear).Draw(t, "item")
		if between(0, 1) == 0 {
			weapon.Entry, weapon.ToHit = rules.Entry{Name: name()}, between(-20, 20)
			item.Entry, item.Weight = rules.Entry{Name: name()}, rules.Decimal(between(0, 1e9))
		}
		weapon.Count, item.Count = between(1, 3), between(1, 3)
		c.Weapons, c.Gear = append(c.Weapons, weapon), append(c.Gear, item)
		for range between(0, 2) {
			c.Gear = append(c.Gear, item)
		}
	}
	for range between(0, 3) {
		key := rapid.OneOf(awkwardText(), rapid.Just("weapon")).Draw(t, "key")
		c.Unmatched = append(c.Unmatched, rules.Leftover{Key: key, Value: awkwardText().Draw(t, "value")})
	}
	return c
}

func TestEncodedCharacterReadsBackIdentical(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == seed.DefValue {
		if err := seed.Value.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	campaign := tweakedCampaign(t, namesakes)
	rapid.Check(t, func(t *rapid.T) {
		want := drawCharacter(t, campaign.D100)
		file := campaign.D100.EncodeCharacter(want)
		campaign.Warnings = nil
		got, err := campaign.ParseCharacter("x.toml", file)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\nerror %v\n got %#v\nwant %#v", file, err, got, want)
		}
	})
}

func TestEncodedCharacterIsTidy(t *testing.T) {
	const want = `name = "Wren"
class = "Scout"
player = ""
hit_dice = [8, 4]

notes = """
Owes a favour.
Answers to \"Sparrow\".
"""

weapons = [
  "short-sword",
  { name = "dagger", count = 2 },
  { name = "Boat hook", weight = 4, to_hit = -5, damage = 0, two_handed = true },
]

[abilities]
strength = 12
dexterity = 17
constitution = 13
intelligence = 11
wisdom = 14
charisma = 9

[armour]
torso = "studded"
head = { name = "Tarred cap", ac = 9, weight = 0.5 }

[stance]
offence = 5
defence = 10

[gear]
"Rope, 50 ft" = 5
torch = { count = 3 }
"torch 2" = { name = "torch", listed = true, weight = 2 }
level = { weight = 1 }
`
	campaign := tweakedCampaign(t, namesakes)
	c, err := campaign.ParseCharacter("wren.toml", []byte(want))
	if err != nil {
		t.Fatal(err)
	}
	if got := string(campaign.D100.EncodeCharacter(c)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestHalfFilledCharacterSaysWhatItLacks(t *testing.T) {
	campaign := tweakedCampaign(t, namesakes)
	file := campaign.D100.EncodeCharacter(&rules.Character{Class: "Scout", Scores: map[string]int{"strength": 12}})
	for _, want := range []string{"# name = ", `class = "Scout"`, "# hit_dice = ", "\nstrength = 12\n", "# dexterity = "} {
		if !strings.Contains(string(file), want) {
			t.Errorf("no %q in\n%s", want, file)
		}
	}
	_, err := campaign.ParseCharacter("x.toml", file)
	for _, want := range []string{`"name" is missing`, "Dexterity has no score", "no hit dice"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("reading it back: got %v, want %q", err, want)
		}
	}
}
