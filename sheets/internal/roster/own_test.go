package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets/internal/press"
	"overcrit/sheets/internal/sheet/sheettest"
)

func member(t *testing.T, c *rules.Campaign, file string) rules.Member {
	t.Helper()
	m, problems := rules.ParseMember(c, rules.File{Name: "a.toml", Data: []byte(file)})
	if problems.Failed() {
		t.Fatal(problems)
	}
	return m
}

func rosterOf(t *testing.T, c *rules.Campaign, party ...rules.Member) []*layout.Page {
	t.Helper()
	return checked(t, c, must(must(press.New(c)).Roster(party)))
}

func hasNone(t *testing.T, pages []*layout.Page, words ...string) {
	t.Helper()
	text := strings.ToLower(layouttest.Text(pages...))
	for _, word := range words {
		if strings.Contains(text, word) {
			t.Errorf("%q is in: %s", word, text)
		}
	}
}

const lamp = `tables.trades.rows = ["Chandler"]
[tables.beasts]
header = ["HP", "Attack", "Habit", "Hoard"]
rows.Hound = ["2d6", "Bite d6", "It will not cross planks.", "It buries what it takes."]
rows.Wisp = ["none", "", "", ""]
[games.lamp]
foes = { table = "beasts", hp = "hp" }
[games.lamp.fields]
hp = { name = "Vigour", formula = "grit * 3", headline = true }
step = { formula = "1", hidden = true }
grit = {}
trade = { kind = "choice", from = "trades" }
wounds = { kind = "track", max = "hp" }
hungry = { kind = "tick" }
`

func TestAGameOfFieldsHasItsOwnFiguresAndNoneOfOurs(t *testing.T) {
	c := sheettest.Rules(t, lamp)
	wick := member(t, c, "system = 'lamp'\nname = 'Wick'\nfields = { grit = 4, trade = 'Chandler', wounds = 2 }")
	roster := rosterOf(t, c, wick, wick)
	hasAll(t, roster, "Wick · Chandler", "Vigour 12", "Grit 4", "Wounds", "Hungry")
	pages := fight(t, c, []rules.Member{wick}, "", "hound=3 wisp")
	hasAll(t, pages, "3 × Hound", "HP 2d6", "Attack Bite d6", "Habit: It will not cross planks.", "Hoard: It buries", "Wisp HP none")
	hasNone(t, append(roster, pages...), "weapon", "who needs", "step", "stunned")
	if hound, wisp := rules.Foes(c, "lamp")[0].Other, rules.Foes(c, "lamp")[1].Other; hound.HP != 7 || wisp.HP != 0 {
		t.Errorf("they have %d and %d hit points", hound.HP, wisp.HP)
	}
}

func TestACardOfAnyGameKeepsToItsPage(t *testing.T) {
	long := strings.Repeat("Long ", 39)
	for _, each := range []int{0, 1, 7, 80} {
		game, values := "tables.t.rows = ['"+long+"']\n[games.g.fields]\n", ""
		for i := range each {
			for j, keys := range []string{
				`formula = '"` + long + `"', headline = true`, `formula = '"` + long + `"'`, "default = -99999999",
				"kind = 'track', max = 90", "kind = 'tick'", "kind = 'choice', from = 't', default = '" + long + "'",
			} {
				game += fmt.Sprintf("f%dx%d = { name = '%s', %s }\n", i, j, long, keys)
			}
			values += fmt.Sprintf("fields.f%dx3 = 7\n", i)
		}
		c := sheettest.Rules(t, game)
		m := member(t, c, "system = 'g'\nname = '"+long+"'\n"+values)
		rosterOf(t, c, m, m, m)
	}
}

func TestAStatBlockLongerThanAPageIsRefusedAtItsRow(t *testing.T) {
	c := sheettest.Rules(t, strings.Replace(lamp, "It buries what it takes.", strings.Repeat("It digs. ", 4000), 1))
	_, err := must(press.New(c)).Encounter(must(rules.ParseEncounter(c, []string{"hound"}, "")), nil)
	if err == nil || !strings.Contains(err.Error(), `tweak.toml:4: the stat block of "Hound"`) {
		t.Error(err)
	}
}

func TestTheGMsPagesFollowFormulasAndStateNoDroppedRule(t *testing.T) {
	c := sheettest.Rules(t, `d100.without = ["stance", "stun"]
d100.formulas.cr = "usual + 100"
d100.fields.nerve = { formula = "wisdom + 500", headline = true }
d20.without = ["notches", "death-crits"]
d20.fields.luck = { formula = "level + 600", headline = true }`)
	party := rules.Party(c)
	party[0].D100.Stunned = 2
	hasAll(t, rosterOf(t, c, party...), "CR 127", "Nerve 512")
	pages := append(rosterOf(t, c, party...), fight(t, c, party, "d100", "ogre")...)
	hasNone(t, pages, "stance", "offence", "defence", "defended", "rounds stunned", "results stun")
	party = must(rules.PregenerateMembers(c, "d20", 2, 1, 1))
	hasAll(t, rosterOf(t, c, party...), "Luck 601")
	hasNone(t, append(rosterOf(t, c, party...), fight(t, c, party, "d20", "ogre")...), "notch", "pain", "bleed")
}

func TestTheGridHasNoFigureThatAFormulaLeavesUnknown(t *testing.T) {
	c := sheettest.Rules(t, "d100.fields.rank.min = 1\nd100.formulas.cr = 'usual + rank'")
	hasAll(t, fight(t, c, rules.Party(c), "d100", "goblin"), "Goblin 8 18 0 9 −4 · ·")
}

func TestAFlailsBonusCountsAgainstTheArmourThatItIsFor(t *testing.T) {
	c := sheettest.Rules(t, "")
	hedda := member(t, c, `system = "d20"
name = "Hedda"
class = "Fighter"
hit_dice = [5, 6, 1]
abilities = { str = 16, dex = 13, con = 6 }
weapons = [{ name = "Flail", size = "medium", type = "flaily" }]`)
	// She has +6 in melee, against light armour at AC 14 and medium at 16.
	hasAll(t, fight(t, c, []rules.Member{hedda}, "", "goblin troll"), "d6 8/9", "d4 9/11")
}

func TestAnUnknownFigureBlanksWhatFollowsFromItAndNoMore(t *testing.T) {
	const hedda = "system = 'd20'\nname = 'Hedda'\nclass = 'Fighter'\nhit_dice = [5, 6, 1]\n" +
		"abilities = { str = 16, dex = 13, con = 6 }\nweapons = [{ name = 'Pick', size = 'medium' }]"
	c := sheettest.Rules(t, "d20.fields.rank.min = 1\nd20.formulas.melee = 'usual + rank'")
	hasAll(t, rosterOf(t, c, member(t, c, hedda)), "Pick d8", "Melee Missile +5")
	c = sheettest.Rules(t, "d20.fields.rank.min = 1\nd20.formulas.confirm_bonus = 'usual + rank'")
	hasAll(t, fight(t, c, []rules.Member{member(t, c, hedda)}, "d20", "goblin"), "d6 8/9")
}
