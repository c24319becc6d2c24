package editor

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/rules"
)

// ownGame starts a game of the GM's own, whose sample character is at wren.
func ownGame(t *testing.T, language string) game {
	g := game{t, fstest.MapFS{}}
	starter, _ := rules.Starter(".", "own", "", language)
	for _, file := range starter {
		g.files[strings.Replace(file.Name, "sample-character.toml", wren, 1)] = &fstest.MapFile{Data: file.Data}
	}
	return g
}

func (g game) isSound(after string) {
	g.Helper()
	if problems := g.open().Problems; len(problems) > 0 {
		g.Fatalf("after %s: %v", after, problems)
	}
}

func TestEverySetSuitsEveryGameAndIsHarmlessTwice(t *testing.T) {
	for _, g := range []game{newGame(t, true), newGame(t, false), ownGame(t, "en"), ownGame(t, "de")} {
		for _, each := range g.open().Games() {
			at := each.At.with("fields")
			for _, set := range setChoices() {
				take := func(b *Batch) error { _, err := b.Take(at, set.ID); return err }
				if first, second := g.do(take), g.do(take); first == nil || second != nil {
					t.Errorf("%s wrote %v, and then %v", set.Name, first, second)
				}
			}
			g.isSound("the sets")
			if keys := g.keys(at.Path.String()); keys[len(keys)-1] != "people" {
				t.Errorf("the order is %v", keys)
			}
		}
	}
}

func TestAFieldCanBecomeAnyKindFromAnyOther(t *testing.T) {
	g := ownGame(t, "en")
	g.add("games.road.fields", "Luck")
	for from := range fieldKey().Kinds {
		for to := range fieldKey().Kinds {
			g.set("games.road.fields.luck.kind", from)
			if typed := map[string]string{"number": "3", "track": "2", "text": "Much", "tick": "true"}[from]; typed != "" {
				g.set("wren:fields.luck", typed)
			}
			g.set("games.road.fields.luck.kind", to)
			g.isSound(from + " to " + to)
			if got := g.open().Get(address("games.road.fields.luck")).Means; got != to {
				t.Fatalf("%s to %s gives %s", from, to, got)
			}
			g.set("games.road.fields.luck.kind", "formula")
		}
	}
}

func TestFieldsMoveAndGoWithoutLosingTheirSections(t *testing.T) {
	g := ownGame(t, "en")
	g.add("games.road.fields", "2nd wind")
	want := g.keys("games.road.fields")
	for i := len(want) - 1; i > 0; i-- {
		g.do(func(b *Batch) error { return b.Move(address("games.road.fields.own-2nd-wind"), false) })
		if want[i-1], want[i] = want[i], want[i-1]; !slices.Equal(g.keys("games.road.fields"), want) {
			t.Fatalf("the order is %v, not %v", g.keys("games.road.fields"), want)
		}
	}
	g = ownGame(t, "en")
	g.do(func(b *Batch) error { return b.Move(address("games.road.fields.might"), true) })
	g.want("games.road.fields.grace.section", `"Abilities"`)
	g.remove("games.road.fields.wounds")
	g.want("games.road.fields.weary.section", `"On the road"`)
	g.want("wren:fields.wounds", "nothing")
}

func TestAValueThatGoesByItsNameOutlastsThatName(t *testing.T) {
	g := ownGame(t, "en")
	g.files[wren].Data = append(g.files[wren].Data, "Experience = 40\n"...)
	g.set("games.road.fields.xp.name", "Miles")
	g.want("wren:fields.xp", "40")
}

func TestCharactersAndFormulasFollowATablesNames(t *testing.T) {
	g := ownGame(t, "en")
	if written := g.set("tables.callings.rows.4.cells.0", "Ranger"); !slices.Equal(written, []string{wren, "rules/game.toml"}) {
		t.Errorf("it wrote %v", written)
	}
	g.want("wren:fields.class", `"Ranger"`)
	g.set("tables.kit.rows.1.cells.0", "Longbow")
	g.want("wren:fields.pack.0", `"Longbow"`)
	g.set("games.road.fields.defence.formula", "lookup(callings, max(1, wits)).grit")
	g.set("tables.callings.header.1", "True grit")
	g.want("games.road.fields.hp.formula", `"class.true_grit + might + level"`)
	g.want("games.road.fields.defence.formula", `"lookup(callings, max(1, wits)).true_grit"`)
	g.set("tables.callings.rows.4.title", "Warden")
	g.want("wren:fields.class", `"Warden"`)
	g.set("tables.foes.rows.2.cells.0", "Bridge troll")
	g.want("encounters.ambush.foes.bridge-troll", "1")
	g.add("tables.kit.rows", "Pike")
	g.want("tables.kit.rows.8.cells.0", `"Pike"`)
	g.set("tables.foes.header.1", "Life")
	g.want("games.road.foes.hp", `"Life"`)
}

func TestAWarningGoesOnceItIsBlank(t *testing.T) {
	g := ownGame(t, "en")
	g.set("games.road.fields.load.warn.when", "")
	g.set("games.road.fields.load.warn.text", "")
	g.want("games.road.fields.load.warn", "nothing")
}

func TestANameInUseWaitsWhileItIsBlankOrAnothers(t *testing.T) {
	g := ownGame(t, "en")
	for at, passing := range map[string]string{"tables.callings.rows.4.cells.0": "Carter", "tables.foes.rows.0.cells.0": "Wolf"} {
		for _, text := range []string{passing, ""} {
			if err := g.open().Batch().Type(address(at), text); err == nil || !strings.Contains(err.Error(), "is in use") {
				t.Errorf("%s = %q: %v", at, text, err)
			}
		}
		g.set(at, passing+" chief")
	}
	g.want("wren:fields.class", `"Carter chief"`)
	g.want("encounters.ambush.foes.wolf-chief", "4")
	g.set("tables.callings.rows.2.cells.0", "Pilgrim") // nobody is a Pedlar
}

func TestAListIsStillFilledInFromARenamedColumn(t *testing.T) {
	g := ownGame(t, "en")
	figures := func() string {
		c := g.open().Campaign
		return string(rules.Party(c)[0].Profile(c).Fields.JSON)
	}
	before := figures()
	for heading, want := range map[string]string{"Bulk": `"Bulk"`, "Bulk, in all": `"Bulk, in all"`, "slots": "nothing"} {
		g.set("tables.kit.header.1", heading)
		if g.want("games.road.fields.pack.columns.slots.heading", want); figures() != before {
			t.Errorf("under %q, the figures are %s, not %s", heading, figures(), before)
		}
	}
	g.set("games.road.fields.pack.columns.slots.heading", "Armor class")
	if problems := g.open().Problems; len(problems) != 1 || problems[0].Hint != `did you mean "Armour"?` {
		t.Errorf("got %v", problems)
	}
}

func TestColumnsWithNoHeadingsCanBeGivenThem(t *testing.T) {
	g := newGame(t, true)
	g.put("rules/pairs.toml", "[tables.pairs]\ndie = \"d2\"\nrows.1 = [\"a\", \"b\"]\nrows.2 = [\"c\", \"d\"]\n")
	g.add("tables.pairs.header", "First")
	g.want("tables.pairs.header", `["First", ""]`)
	g.want("tables.pairs.rows.2.cells", `["c", "d"]`)
}
