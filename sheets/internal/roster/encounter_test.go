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

func checked(t *testing.T, c *rules.Campaign, doc *layout.Document) []*layout.Page {
	t.Helper()
	for i, page := range doc.Pages {
		if err := layouttest.Check(page, c.Margin.Float()*layout.MM); err != nil {
			t.Errorf("page %d: %v", i+1, err)
		}
	}
	return doc.Pages
}

func fight(t *testing.T, c *rules.Campaign, party []rules.Member, system, foes string) []*layout.Page {
	t.Helper()
	e := must(rules.ParseEncounter(c, strings.Fields(foes), system))
	return checked(t, c, must(must(press.New(c)).Encounter(e, party)))
}

func hasAll(t *testing.T, pages []*layout.Page, phrases ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(layouttest.Text(pages...)), " ")
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in: %s", phrase, text)
		}
	}
}

func TestAUsualFightOrD20PartyTakesOnePage(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		c := sheettest.Rules(t, fmt.Sprintf("paper = %q", paper))
		for _, system := range []string{"d20", "d100"} {
			for _, members := range []int{0, 1, 4, 6} {
				party := must(rules.PregenerateMembers(c, system, 6, 3, 7))[:members]
				for _, foes := range []string{"goblin=6 ogre", "goblin=16", "orc=3 wolf=3 dragon", "goblin=8 wolf=3 ogre"} {
					if pages := len(fight(t, c, party, system, foes)); pages != 1 {
						t.Errorf("%d against %s in %s on %s: %d pages", members, foes, system, paper, pages)
					}
				}
				if members > 0 && len(checked(t, c, must(must(press.New(c)).Roster(party)))) != 1 {
					t.Errorf("the roster of %d in %s on %s runs over", members, system, paper)
				}
			}
		}
	}
}

func TestAD20FightSaysWhatEachSideNeeds(t *testing.T) {
	c := sheettest.Rules(t, "")
	hedda, _ := rules.ParseMember(c, rules.File{Name: "a.toml", Data: []byte(`system = "d20"
name = "Hedda"
class = "Fighter"
hit_dice = [5, 6, 1]
abilities = { str = 16, dex = 13, con = 6 }
armour = "medium"
armour_notches = 1
shield = true`)})
	// She has +6 and +5 against AC 14 and 16, and AC 17, or 18 against missiles, against +1 and +6.
	hasAll(t, fight(t, c, []rules.Member{hedda}, "", "goblin=6 troll"),
		"Goblin Spear 4 14 +1 d6 8/9 16", "Sling +1 d4 17", "Troll 2 × Claw 30 16 +6 d4 10/11 11", c.Words.Say("encounter.d20.morale", "half", "4", "dice", c.Words.Dice(c.D20.MoraleDice)), "Smashy +1")
}

func TestAD100FoeHasItsInitiativeAndEachAttack(t *testing.T) {
	c := sheettest.Rules(t, `d100.creatures.imp = { hp = 5, cr = 30, ac = 7, damage = 2, initiative = 4, attacks = [{ name = "Claw" }, { name = "Sting", to_hit = -10, damage = 5 }] }`)
	// Sebastiano attacks at 37, and his defended CP is −2.
	hasAll(t, fight(t, c, rules.Party(c), "", "imp=2"), "Imp d10 + 4 d10 + 2",
		c.Words.Say("encounter.d100.attack", "name", "Sting", "target", "20", "damage", "d10 + 5"), "Imp Claw 5 30 0 7 +2 37 28", "Sting +5 18")
}

func TestAHugeFightRunsOnAndKeepsEveryFoe(t *testing.T) {
	c := sheettest.Rules(t, "d20.creatures.titan = { hp = 9000, ac = 30, name = '"+strings.Repeat("Vast ", 38)+"' }")
	pages := fight(t, c, must(rules.PregenerateMembers(c, "d20", 12, 1, 1)), "", "goblin=150 dragon=49 titan")
	hasAll(t, pages, " 149 ", " 150 ", "9000")
}
