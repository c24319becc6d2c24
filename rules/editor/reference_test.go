package editor

import (
	"fmt"
	"strings"
	"testing"

	"overcrit/rules/edit"
)

func (g game) sound() *Editor {
	g.Helper()
	e := g.open()
	if e.Problems.Failed() {
		g.Fatal(e.Problems)
	}
	return e
}

func TestWhatIsPickedIsWrittenByItsIDInAnyLanguage(t *testing.T) {
	bothWays(t, func(g game) {
		g.set("language", "de")
		g.add("wren:weapons", "Streitkolben")
		g.want("wren:weapons.3", `"mace"`)
		rations := g.open().Get(address("d100.gear.rations")).Name()
		g.add("wren:gear", rations)
		g.want("wren:gear.rations", "{ count = 1 }")
		if got := g.open().Call(address("wren:weapons.3")); got != "Streitkolben of Wren" {
			g.Errorf("it is called %q", got)
		}

		g.Log("a figure of its own changes nothing, unless it makes it a one-off")
		g.set("wren:weapons.3.to_hit", "15")
		g.set("wren:gear.rations.weight", "3")
		if c := g.sound().Campaign.Characters[0]; c.Weapons[3].Name != "Streitkolben" || c.Gear[3].Name != rations {
			g.Errorf("she has %v and %v", c.Weapons, c.Gear)
		}
		g.set("language", "")
		g.want("wren:weapons.3", `{ name = "mace", to_hit = 15 }`)
	})
}

func TestGearInAListHasTheSameForm(t *testing.T) {
	g := newGame(t, true)
	head, _, _ := strings.Cut(g.text(wren), "[gear]")
	g.put(wren, `gear = ["Rations, a day", { name = "Idol", weight = 2 }]`+"\n"+head)
	g.add("wren:gear", "Rope, 50 ft")
	g.set("wren:gear.1.count", "3")
	g.set("wren:gear.2.weight", "1")
	g.set("d100.gear.rations.name", "Trail food")
	g.want("wren:gear", `["rations", { name = "Idol", weight = 2, count = 3 }, { name = "Rope, 50 ft", weight = 1 }]`)
}

func TestARenameCarriesItsUsers(t *testing.T) {
	bothWays(t, func(g game) {
		g.put(wren, strings.Replace(g.text(wren), "Waterskin =", `"Rations, a day" =`, 1))
		g.put("characters/bram.toml", "system = \"d20\"\nname = \"Bram\"\nclass = \"fighter\"\nhit_points = 8\n"+
			"abilities = { str = 12, dex = 10, con = 10 }\n")
		g.set("d100.gear.rations.name", "Trail food")
		g.set("d100.armour.studded.name", "Brigandine")
		g.put(wren, strings.Replace(g.text(wren), `"studded"`, `"Brigandine"`, 1))
		g.set("d100.armour.studded.name", "Jack")
		g.set("wren:weapons.1.damage", "2")
		g.set("d100.weapons.dagger.name", "Dirk")
		g.set("d20.classes.fighter.name", "Knight")
		g.set("d20.classes.fighter.plural", "Knights")
		c := g.sound().Campaign
		wren := c.Characters[0]
		if got := fmt.Sprint(wren.Gear[2].Name, wren.Armour["torso"].Name, wren.Weapons[1].Name); got != "Trail foodJackDirk" {
			g.Errorf("she has %s", got)
		}
		g.want("d20.trained.0", `"Knights"`)
	})
}

func TestAnEntryTakesItsUsersWithIt(t *testing.T) {
	bothWays(t, func(g game) {
		if users := g.open().Users(address("d100.armour.studded")); !strings.Contains(fmt.Sprint(users), wren+" armour.torso") {
			g.Errorf("its users are %v", users)
		}
		g.remove("d100.armour.studded")
		g.want("wren:armour.torso", "nothing")
		g.do(func(b *Batch) error {
			foes := edit.Table(edit.Number("1").As("Troll"), edit.Number("2").As("goblin"))
			_, err := b.Add(address("encounters"), "Ford", edit.Text("d20").As("system"), foes.As("foes"))
			return err
		})
		g.remove("d20.creatures.troll")
		g.want("encounters.ford.foes", "{ goblin = 2 }")

		g.Log("what cannot be carried along is known beforehand")
		g.remove("wren:hit_dice.1")
		if b := g.open().Batch(); b.Remove(address("wren:hit_dice.0")) != nil || len(b.Breaks()) != 1 {
			g.Errorf("removing the last hit die breaks %v", b.Breaks())
		}
	})
}

func TestANewHitLocationIsSound(t *testing.T) {
	bothWays(t, func(g game) {
		g.add("d100.locations", "Tail")
		g.want("d100.armour.chain.weights.tail", "0")
	})
}

func TestRowsFollowTheirColumns(t *testing.T) {
	bothWays(t, func(g game) {
		g.add("tables", "Loot")
		g.do(func(b *Batch) error {
			_, err := b.Paste(address("tables.loot"), "Item\tPrice\nRope\t5\nOil\t1\n")
			return err
		})
		g.add(lootRows, "Tent")
		g.add("tables.loot.header", "Weight")
		g.set(lootRows+".3.cells.2", "9")
		g.do(func(b *Batch) error { return step(b, "down 2") })
		g.remove("tables.loot.header.1")
		g.want(lootRows, `{ 1 = ["Rope", ""], 2 = ["Tent", "9"], 3 = ["Oil", ""] }`)
		g.remove("tables.loot.header.1")
		g.want(lootRows+".2", `"Tent"`)
	})
}

func TestAPastedGapOrOverlapShows(t *testing.T) {
	var d66 []string
	for face := range 36 {
		d66 = append(d66, fmt.Sprintf("%d%d\tOmen %d\n", face/6+1, face%6+1, face))
	}
	for text, want := range map[string]string{
		"1. A\n2. B\n2. C\n3. D\n": "overlap", "d4\tOmen\n1\tA\n2\tB\n2\tC\n3-4\tD\n": "overlap",
		strings.Join(d66[1:], ""): "nothing covers 11", strings.Join(d66[:35], ""): "nothing covers 66",
	} {
		g := newGame(t, true)
		g.add("tables", "Loot")
		g.do(func(b *Batch) error { _, err := b.Paste(address("tables.loot"), text); return err })
		if got := warningsOf(g); !strings.Contains(got, want) {
			t.Errorf("%.30q says %q\n%.300s", text, got, g.text("rules/tables-loot.toml"))
		}
	}
}

func TestALineStaysWithItsComment(t *testing.T) {
	g := newGame(t, true)
	g.put("overcrit.toml", "language = \"de\" # for Jo\n")
	g.set("language", "")
	g.put(wren, strings.Replace(g.text(wren), `"Scout"`, `"Scout" # so far`, 1))
	g.set("wren:class", "")
	g.set("wren:class", "Cook")
	if g.text("overcrit.toml") != "language = \"en\" # for Jo\n" || !strings.Contains(g.text(wren), `class = "Cook" # so far`) {
		t.Errorf("%s\n%s", g.text("overcrit.toml"), g.text(wren))
	}
}

func TestATypoIsMendedFromTheForm(t *testing.T) {
	g := newGame(t, true)
	before := g.text("rules/d100.toml")
	g.put("rules/d100.toml", strings.Replace(before, `hit_die = "d10"`, "hit_die = d8", 1))
	g.set("d100.hit_die", "d10")
	if g.text("rules/d100.toml") != before {
		t.Error("the file is not as it was before the typo")
	}
}

func TestTheGMsOwnWordsHaveForms(t *testing.T) {
	bothWays(t, func(g game) {
		g.set("words.sheet.blank_title", "007")
		g.set("words.sheet.tip.code", "A code")
		e := g.sound()
		form, _ := e.Form(e.Describe(), address("words.sheet"))
		if form.Key.child("blank_title").Default != "Character sheet" || form.Field.Get("tip").Get("code").Unknown {
			g.Error("the form does not describe them")
		}
		if got := e.Campaign.Words.Say("sheet.blank_title"); got != "007" {
			g.Errorf("it says %q", got)
		}
		g.set("words.sheet.tip.code", "")
		g.want("words.sheet.tip.code", "nothing")
	})
}
