package d20form_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/sheets"
	"overcrit/sheets/internal/d20form"
	"overcrit/sheets/internal/sheet/sheettest"
)

// tweaks move every figure that the sums use.
var tweaks = []string{
	"",
	"language = 'de'",
	`[d20]
under_includes_equal = true
attack_die = "d12"
natural_20 = { replace = true, all.range = "1-12" }
natural_1 = { replace = true, all.range = "1-12" }
armour_wear = { notched_on = "12", ac_per_notch = -2 }
shield = { melee = 3, missiles = 5 }
death_crit = { die = "2d4", die_per_point = "d4+1" }
maintenance.max_spare_notches = 9
modifiers = { "1-2" = -5, "19+" = 6 }
abilities.strength.name = "Might"
abilities.luck = {}
armour.none.ac = 9
sizes.huge = { die = "d20", two_handed = true }
quality.ordinary.price_percent = 300
classes.elf.notes = "Sees in the dark."
[d20.classes.brute]
hit_die = "d12"
first_hit_die = "d4"
least_hp = 9
attack_bonus = -1
attack_per_level = 2
max_attack_bonus = 7
confirm_per_level = 2`,
}

func randomCharacter(r *rand.Rand, s *d20.Outline) *d20.Character {
	c := &d20.Character{
		Name: "Test", Class: s.Classes[r.IntN(len(s.Classes))], Scores: map[string]int{},
		Saves:  map[string]int{s.Saves[r.IntN(len(s.Saves))].ID: 1 + r.IntN(20)},
		Shield: r.IntN(2) == 0, ArmourNotches: r.IntN(9), SpareNotches: r.IntN(s.MaxSpareNotches + 1),
		Pain: r.IntN(4) * r.IntN(5), Bleed: r.IntN(3), Gear: []string{"Rope, 50 ft"},
	}
	for i, ability := range s.Abilities {
		if i < 3 || r.IntN(2) == 0 {
			c.Scores[ability.ID] = s.Scores().Low + r.IntN(min(s.Scores().High, 22)-s.Scores().Low+1)
		}
	}
	for level := range 1 + r.IntN(3)*r.IntN(7) {
		c.HitDice = append(c.HitDice, 1+r.IntN(c.Class.DieAt(level+1).Sides))
	}
	if r.IntN(6) == 0 {
		c.HitDice, c.Level, c.HitPoints = nil, r.IntN(12), 1+r.IntN(60)
	}
	if r.IntN(3) == 0 {
		c.CurrentHP = new(r.IntN(2))
	}
	if i := r.IntN(len(s.Armour) + 1); i < len(s.Armour) {
		c.Armour = s.Armour[i]
	}
	for range r.IntN(4) {
		weapon := d20.Weapon{
			Name: "Thing", Size: s.Sizes[r.IntN(len(s.Sizes))],
			Quality: s.Qualities[r.IntN(len(s.Qualities))].Rating, Notches: r.IntN(3) * r.IntN(7),
		}
		if weapon.Missile = r.IntN(4) == 0; weapon.Missile {
			weapon.Size = s.Missiles[r.IntN(len(s.Missiles))]
		}
		if r.IntN(3) == 0 {
			weapon.ToHit, weapon.Damage = r.IntN(6)-2, r.IntN(6)-2
		}
		for _, i := range r.Perm(len(s.Tricks))[:r.IntN(3)] {
			weapon.Tricks = append(weapon.Tricks, s.Tricks[i])
		}
		c.Weapons = append(c.Weapons, weapon)
	}
	return c
}

func TestTheScriptAgreesWithTheEngineAndASheetReadsBack(t *testing.T) {
	const characters = 334 // under each tweak
	for seed, tweak := range tweaks {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			expectAgreement(t, tweak, rand.New(rand.NewPCG(20, uint64(seed))), characters)
		})
	}
}

func expectAgreement(t *testing.T, tweak string, random *rand.Rand, characters int) {
	campaign := sheettest.Rules(t, tweak)
	form := d20form.New(campaign)
	viewer := sheettest.NewViewer(t, form.Script())
	for range characters {
		c := randomCharacter(random, campaign.D20)
		was := rules.Member{D20: c}.Encode(campaign)
		want, spoilt := sheettest.Spoil(t, form.Describe(c))
		viewer.Recalculate(spoilt)
		for name, value := range want {
			if got := viewer.Values[name]; got != value && strings.Join(strings.Fields(value), " ") != got {
				t.Fatalf("%s is %q, not %q, for\n%s\nunder\n%s", name, got, value, was, tweak)
			}
		}
		read, err := form.Read(want)
		if is := read.Character.Encode(campaign); err != nil || !read.Untouched || read.Disagreements != nil || !bytes.Equal(was, is) {
			t.Fatalf("%v, %+v:\n%s\nreads back as\n%s", err, read.Report, was, is)
		}
	}
}

func layOut(t *testing.T, c *rules.Campaign, character *d20.Character) *layout.Document {
	t.Helper()
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := press.SheetOf("d20", rules.Member{D20: character})
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range doc.Pages {
		if err := layouttest.Check(page, min(c.Margin.Float(), 6.35)*layout.MM); err != nil {
			t.Error(err)
		}
	}
	return doc
}

func TestAUsualCharacterTakesOnePageAndAHoarderLosesNothing(t *testing.T) {
	for _, tweak := range append(tweaks, "paper = 'letter'", "paper = 'letter'\nmargin = 25",
		"d20.without = ['notches', 'death-crits']", "theme.ink_saver = true\nd20.saves.remove = true") {
		c := sheettest.Rules(t, tweak)
		party, err := rules.PregenerateMembers(c, "d20", 8, 3, 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, member := range append(party, rules.Member{}) {
			if pages := len(layOut(t, c, member.D20).Pages); pages != 1 && !strings.Contains(tweak, "margin") {
				t.Errorf("%.20q: %d pages for %+v", tweak, pages, member.D20)
			}
		}
		hoarder := party[0].D20
		for i := range 40 {
			hoarder.Weapons, hoarder.Gear = append(hoarder.Weapons, hoarder.Weapons[0]), append(hoarder.Gear, fmt.Sprint("Sack ", i))
		}
		hoarder.Weapons[0].Tricks, hoarder.Notes = c.D20.Tricks, strings.Repeat("A long tale. ", 200)+"The end."
		read, err := d20form.New(c).Read(sheettest.Values(layOut(t, c, hoarder)))
		if err != nil || !read.Untouched || !bytes.Equal((read.Character).Encode(c), (rules.Member{D20: hoarder}).Encode(c)) {
			t.Errorf("%.20q: %v, %+v: the hoarder reads back as\n%s", tweak, err, read.Report, (read.Character).Encode(c))
		}
	}
}

func TestWhatIsTypedCarelesslyCountsOrIsMarked(t *testing.T) {
	c := sheettest.Rules(t, "")
	doc := layOut(t, c, nil)
	viewer := sheettest.NewViewer(t, doc.Script)
	viewer.Open(sheettest.Values(doc))
	expect := func(pairs ...string) {
		t.Helper()
		for ; len(pairs) > 0; pairs = pairs[2:] {
			if got := viewer.Values[pairs[0]]; !regexp.MustCompile("^(?:" + pairs[1] + ")$").MatchString(got) {
				t.Errorf("%s is %q, not %q", pairs[0], got, pairs[1])
			}
		}
	}
	viewer.Type("name", "Ulla", "strength", "16", "dexterity", " 13", "constitution", "6", "hit_dice", "5 6+1")
	expect("hp", "", "mark_hit_dice", ".*Type a class.*")
	viewer.Type("class", "magic user")
	expect("class", "Magic-User", "hp", "", "mark_hit_dice", ".*Level 2 rolls d4.")
	viewer.Type("class", "fighters", "armour", "medium armour", "shield", "Yes", "armour_notches",
		"1", "pain", "2", "bleed", "1", "current_hp", "-20")
	expect("hp", "14", "ac", "17", "ac_missiles", "18", "melee", `\+6`, "confirm", `\+3`,
		"current_hp", "0", "death_roll", `4d6 \+ damage`, "pain_track", "■■□+", "warning", "")
	viewer.Type("weapon_1", "Old sword", "weapon_2", "sling",
		"weapon_3_size", "GREAT", "weapon_3_type", "choppy/smashy", "weapon_3_quality", "7")
	expect("mark_weapon_1", ".*Type its size.*", "weapon_2_damage", "d4", "weapon_2_to_hit", `\+5`,
		"weapon_3_type", `Choppy \+ Smashy`, "mark_weapon_3", ".*Quality is 1.*", "warning", "Not counted.*")

	read, err := d20form.New(c).Read(viewer.Values)
	if err != nil || read.Disagreements != nil {
		t.Fatal(err, read.Disagreements)
	}
	text := string((read.Character).Encode(c))
	for _, want := range []string{
		`class = "fighter"`, "current_hp = 0", `size = "sling"`, `size = "great", type = ["choppy", "smashy"], quality = 3`,
		`weapon_1 = "Old sword"`, `weapon_3_quality = "7"`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the character lacks %s:\n%s", want, text)
		}
	}
}

func TestASheetIsReadUnderRulesThatHaveChangedSince(t *testing.T) {
	then := sheettest.Rules(t, "")
	party, _ := rules.PregenerateMembers(then, "d20", 1, 1, 1)
	c := party[0].D20
	c.Armour, c.Weapons = then.D20.Armour[2], []d20.Weapon{{Name: "Pike", Size: then.D20.Sizes[4], Quality: 3}}
	now := sheettest.Rules(t, "d20.armour.medium.name = 'Mail'\nd20.sizes.polearm.remove = true")
	read, err := d20form.New(now).Read(d20form.New(then).Fill(c))
	if err != nil || read.Character.D20.Armour.Name != "Mail" || len(read.Character.D20.Unmatched) != 1 ||
		!strings.Contains(read.Character.D20.Unmatched[0][1], "Pike") {
		t.Errorf("%v: %+v", err, read.Character)
	}
}

func TestABlankSheetHasThreeWeaponsAndTheClasses(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		doc := layOut(t, sheettest.Rules(t, fmt.Sprintf("paper = %q", paper)), nil)
		if _, ok := sheettest.Values(doc)["weapon_3"]; !ok || !strings.Contains(layouttest.Text(doc.Pages[0]), "Halfling") {
			t.Errorf("on %s it lacks one or the other", paper)
		}
	}
}

func TestTheDeathCritRollCountsLikeDiceTogether(t *testing.T) {
	for tweak, want := range map[string]string{"": "5d6 + damage", "d20.death_crit.die = 'd8'": "d8 + damage + 4d6"} {
		c := sheettest.Rules(t, tweak)
		party, err := rules.PregenerateMembers(c, "d20", 1, 1, 1)
		if err != nil {
			t.Fatal(err)
		}
		party[0].D20.Pain, party[0].D20.Bleed = 3, 1
		if got := d20form.New(c).Fill(party[0].D20)["death_roll"]; got != want {
			t.Errorf("%q: got %q, want %q", tweak, got, want)
		}
	}
}

func TestWordsThatSheetsNoLongerSayAreNoMistake(t *testing.T) {
	c := sheettest.Rules(t, "[words]\nsheet.guide.hit = 'Ouch.'\nd20sheet.hurt = { healing = 'Rest.', pain = 'Agony' }")
	if text := layouttest.Text(layOut(t, c, nil).Pages...); !strings.Contains(text, "Agony") {
		t.Errorf("the words beside them are lost: %s", text)
	}
}
