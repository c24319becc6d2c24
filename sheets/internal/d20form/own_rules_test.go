package d20form_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/internal/d20form"
	"overcrit/sheets/internal/sheet/sheettest"
)

func TestTheScriptFollowsAGMsRulesAsGoDoes(t *testing.T) {
	drops := []string{"", "'notches'", "'death-crits'", "'notches', 'death-crits'"}
	names := []string{
		"strength", "bonus(dexterity)", "wisdom", "level", "count(gear)", "sum(weapons.quality)", "sum(weapons.notches)",
		"sum(weapons.to_hit)", "sum(weapons.damage)", `count(weapons, "thing")`, `(class = "fighter")`, "(6 / count(weapons))",
	}
	for seed := range 28 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := sheettest.Seeded(seed)
			tweak := []string{"[d20]\n", "language = 'de'\n[d20]\n"}[seed/4%2] + "without = [" + drops[seed%4] + "]\n"
			if seed >= len(drops) {
				tweak += r.OwnFigures(seed, names, "hp", "attack_bonus", "melee", "missile", "ac", "confirm_bonus")
			}
			expectAgreement(t, tweak, r.Rand, 10)
		})
	}
}

func hedda(t *testing.T, c *rules.Campaign) rules.Member {
	member, problems := rules.ParseMember(c, rules.File{Name: "hedda.toml", Data: []byte(`
system = "d20"
name = "Hedda"
class = "Fighter"
hit_dice = [5, 6]
pain = 2
bleed = 1
abilities = { strength = 16, dexterity = 13, constitution = 6 }
armour = "medium"
armour_notches = 2
spare_notches = 1
weapons = [
  { name = "Hatchet", size = "small", type = "choppy", quality = 4, notches = 2 },
  { name = "Gleam", size = "medium", to_hit = 1, damage = 2 },
]
`)})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return member
}

func everyWord(t *testing.T, tweak string) string {
	c := sheettest.Rules(t, tweak)
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	page, err := press.WebSheet("d20", hedda(t, c))
	if err != nil {
		t.Fatal(err)
	}
	return sheettest.Said(page, layOut(t, c, hedda(t, c).D20), layOut(t, c, nil))
}

func TestNoSheetStatesARuleThatIsGone(t *testing.T) {
	usual := everyWord(t, "")
	for tweak, old := range map[string]string{
		"without = ['notches']":        `(?i)notch|quality|breaks|\bwear\b`,
		"without = ['death-crits']":    "(?i)death|pain|bleed",
		"formulas.hp = 'constitution'": "Each level, a hit die|is for level 1",
		"formulas.melee = 'level'":     `Attack bonus \+ Strength`,
		"formulas.missile = 'level'":   `Attack bonus \+ Dexterity`,
		"formulas.ac = 'dexterity'":    `Armour \+ Dexterity|Light 14|AC each|shield \+1`,
	} {
		rule := regexp.MustCompile(old)
		if !rule.MatchString(usual) {
			t.Errorf("the usual sheets never say %s", old)
		}
		if said := rule.FindString(everyWord(t, "[d20]\n"+tweak)); said != "" {
			t.Errorf("with %s, a sheet says %q", tweak, said)
		}
	}
}

func TestAFormulaIsPrintedWholeAndLargeEnoughHoweverLong(t *testing.T) {
	for _, terms := range []int{1, 4, 12, 40} {
		formula := strings.Repeat("max(level, wisdom) + ", terms) + "777"
		for _, figure := range []string{"melee", "attack_bonus"} {
			doc := layOut(t, sheettest.Rules(t, fmt.Sprintf("d20.formulas.%s = %q", figure, formula)), nil)
			found := false
			for _, page := range doc.Pages {
				for _, run := range layouttest.Runs(&page.Frame) {
					found = found || strings.Contains(run.Text, "777") && run.Size >= 7
				}
			}
			if !found {
				t.Errorf("%s of %d terms is cut or tiny", figure, terms)
			}
		}
	}
}

func TestValuesThatNoLongerCountFollowTheirWeaponThroughASheet(t *testing.T) {
	c := sheettest.Rules(t, "d20.without = ['notches', 'death-crits']")
	doc := layOut(t, c, hedda(t, c).D20)
	viewer := sheettest.NewViewer(t, doc.Script)
	viewer.Open(sheettest.Values(doc))
	viewer.Type("weapon_1", "Club", "weapon_1_size", "great", "weapon_3", "Hatchet", "weapon_3_size", "small")
	if viewer.Values["ac"] != "17" {
		t.Errorf("AC is %s", viewer.Values["ac"])
	}
	// It is read under rules that have both again.
	read, err := d20form.New(sheettest.Rules(t, "")).Read(viewer.Values)
	back := read.Character.D20
	got := fmt.Sprint(back.Pain, back.Bleed, back.ArmourNotches, back.SpareNotches,
		back.Weapons[0].Notches, back.Weapons[2].Notches, back.Weapons[2].Quality)
	if err != nil || read.Notes != nil || got != "2 1 2 1 0 2 4" {
		t.Errorf("%v, %v: it comes back with %s", err, read.Notes, got)
	}
}

func TestAWeaponsBonusesAndAClasssFeaturesFollowWhatIsTyped(t *testing.T) {
	c := sheettest.Rules(t, "d20.classes.elf.notes = 'Sees in the dark.'")
	doc := layOut(t, c, hedda(t, c).D20)
	viewer := sheettest.NewViewer(t, doc.Script)
	viewer.Open(sheettest.Values(doc))
	shown := func() string {
		return viewer.Values["weapon_2_to_hit"] + "|" + viewer.Values["weapon_2_damage"] + "|" + viewer.Values["class_notes"]
	}
	if got := shown(); got != "+6|d8 + 2|" {
		t.Errorf("as made it shows %s", got)
	}
	viewer.Type("class", "elf", "weapon_2_to_hit_bonus", "+3", "weapon_2_damage_bonus", "-1", "weapon_1_damage_bonus", "lots")
	if got := shown(); got != "+6|d8 − 1|Sees in the dark." || viewer.Values["mark_weapon_1"] == "" {
		t.Errorf("it shows %s, and the mark %q", got, viewer.Values["mark_weapon_1"])
	}
	read, err := d20form.New(c).Read(viewer.Values)
	if text := string(read.Character.Encode(c)); err != nil || !strings.Contains(text, "to_hit = 3, damage = -1") || !strings.Contains(text, "lots") {
		t.Errorf("%v: it comes back as\n%s", err, text)
	}
}

func TestABlankSheetHasRoomForNotes(t *testing.T) {
	const leastLines, line = 5, 18.4
	for _, tweak := range []string{"", "paper = 'letter'", "paper = 'letter'\nlanguage = 'de'"} {
		for _, field := range layOut(t, sheettest.Rules(t, tweak), nil).Pages[0].Fields {
			if field.Name == "notes" && field.H < leastLines*line-1 {
				t.Errorf("%q: the notes are %.1f pt high", tweak, field.H)
			}
		}
	}
}
