package editor

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/rules"
	"overcrit/rules/edit"
)

// A game is a campaign in memory.
type game struct {
	*testing.T
	files fstest.MapFS
}

const wren = "characters/wren.toml"

// newGame starts a campaign with one character. Without its own rules it has no rules folder.
func newGame(t *testing.T, ownRules bool) game {
	g := game{t, fstest.MapFS{}}
	starter, _ := rules.Starter(".", "", "", "")
	for _, file := range starter {
		if ownRules || !strings.HasPrefix(file.Name, "rules") {
			g.files[strings.Replace(file.Name, "sample-character.toml", wren, 1)] = &fstest.MapFile{Data: file.Data}
		}
	}
	return g
}

func address(dotted string) Address {
	if path, ok := strings.CutPrefix(dotted, "wren:"); ok {
		return Address{wren, strings.Split(path, ".")}
	}
	return Address{Path: strings.Split(dotted, ".")}
}

func (g game) open() *Editor { return Open(g.files, ".") }

// do makes a change, and returns the files that it wrote.
func (g game) do(change func(*Batch) error) (written []string) {
	g.Helper()
	b := g.open().Batch()
	if err := change(b); err != nil {
		g.Fatal(err)
	}
	for _, write := range b.Writes() {
		g.files[write.Path], written = &fstest.MapFile{Data: write.Data}, append(written, write.Path)
		if write.Data == nil {
			delete(g.files, write.Path)
		}
	}
	return written
}

func (g game) set(dotted, text string) []string {
	g.Helper()
	return g.do(func(b *Batch) error { return b.Type(address(dotted), text) })
}

func (g game) add(dotted, name string) {
	g.Helper()
	g.do(func(b *Batch) error { _, err := b.Add(address(dotted), name); return err })
}

func (g game) remove(dotted string) {
	g.Helper()
	g.do(func(b *Batch) error { return b.Remove(address(dotted)) })
}

// want checks what is in effect at an address, and that the campaign is sound.
func (g game) want(dotted, want string) {
	g.Helper()
	e, got := g.open(), "nothing"
	if f := e.Get(address(dotted)); f != nil {
		got = f.value(false).String()
	}
	if got != want || e.Problems.Failed() {
		g.Fatalf("%s is %s, not %s\n%v", dotted, got, want, e.Problems)
	}
}

func (g game) keys(dotted string) (keys []string) {
	for _, item := range g.open().Get(address(dotted)).Items {
		keys = append(keys, item.Key)
	}
	return keys
}

func bothWays(t *testing.T, test func(game)) {
	t.Run("own rules", func(t *testing.T) { test(newGame(t, true)) })
	t.Run("built-in rules", func(t *testing.T) { test(newGame(t, false)) })
}

func TestEveryKeyHasALabel(t *testing.T) {
	_, d := builtin()
	var check func(k *Key, path string)
	check = func(k *Key, path string) {
		l := labelFor(path)
		switch {
		case l == nil:
			t.Errorf("%s has no label in labels.toml", path)
			return
		case l.Hidden:
			return
		case k.Type != "" && k.Name != "*" && l.Help == "":
			t.Errorf("%s has no explanation", path)
		case l.New != "" && !(&Key{label: *l}).blank().Exists():
			t.Errorf("%s cannot start as %s", path, l.New)
		}
		for _, child := range k.Keys {
			check(child, path+"."+child.Name)
		}
		if k.Entry != nil && k.Entry.Kinds != nil {
			for kind, each := range k.Entry.Kinds {
				check(each, kind+".own")
			}
		} else if k.Entry != nil {
			check(k.Entry, path+".*")
		} else if k.Item != nil && len(l.Short) == 0 {
			check(k.Item, path+".*")
		}
	}
	for root, key := range map[string]*Key{"campaign": d.rules, "d20.character": d.characters["d20"], "d100.character": d.characters["d100"]} {
		for _, child := range key.Keys {
			check(child, root+"."+child.Name)
		}
	}
}

func TestFormsHaveTheCampaignsOwnRangesAndChoices(t *testing.T) {
	g := newGame(t, true)
	g.set("d100.max_score", "25")
	g.set("d100.abilities.strength.name", "Might")
	g.add("d100.weapons", "Boat hook")
	e := g.open()
	form, _ := e.Form(e.Describe(), Address{Character: wren})
	abilities := form.Key.child("abilities")
	if abilities.Entry.High != "25" || abilities.Names[0] != (Choice{"strength", "Might"}) {
		t.Errorf("scores run to %s, and are %v", abilities.Entry.High, abilities.Names)
	}
	if offered := form.Key.child("weapons").Item.child("name").Choices; offered[len(offered)-1] != (Choice{"boat-hook", "Boat hook"}) {
		t.Errorf("the weapons are %v", offered)
	}
}

func TestAWeightIsLabelledInTheUnitThatItIsReadIn(t *testing.T) {
	g := newGame(t, true)
	g.set("weight_unit", "kg")
	for _, unit := range []string{"", "kg", "lb"} {
		g.set("wren:weight_unit", unit)
		e := g.open()
		form, _ := e.Form(e.Describe(), Address{Character: wren})
		rope := e.Campaign.Characters[0].Gear[0].Weight.String() // typed as 5
		if got := form.Key.child("gear").Entry.child("weight").Unit; (got == "kg") != (rope == "5") {
			t.Errorf("with the unit %q, 5 %s is read as %s kg", unit, got, rope)
		}
	}
}

func TestAChangeTakesEffect(t *testing.T) {
	bothWays(t, func(g game) {
		g.set("d100.weapons.dagger.weight", "1.5")
		g.want("d100.weapons.dagger.weight", "1.5")
		if f := g.open().Get(address("d100.weapons.dagger")); *f.Get("weight").Ours != "1" || f.Get("damage").Ours != nil {
			g.Error("the change is not marked alone")
		}
		g.set("d100.weapons.pike.two_handed", "")
		g.want("d100.weapons.pike.two_handed", "nothing")
		g.set("d100.weapons.pike.two_handed", "true")
		g.want("d100.weapons.pike.two_handed", "true")
		g.set("d20.trained.1", "Halflings")
		g.want("d20.trained", `["Fighters", "Halflings", "Elves"]`)
		g.remove("d100.weapons.maul")
		g.want("d100.weapons.maul", "nothing")
		if lacks := g.open().Get(address("d100.weapons")).Lacks; len(lacks) != 1 || lacks[0].Name != "Maul" {
			g.Errorf("the weapons lack %v", lacks)
		}
		g.add("d100.weapons", "Maul")
		g.want("d100.weapons.maul", `{ name = "Maul", weight = 3 }`)
		g.set("theme.fonts.bold", "")
		g.set("decks.overcrit.cards", "9")
		g.want("decks.overcrit.cards", "9")
	})
}

func TestAChangeGoesToTheFileThatCounts(t *testing.T) {
	g := newGame(t, true)
	before := string(g.files["rules/d100.toml"].Data)
	g.set("d100.base_allowance", "22")
	if want := strings.Replace(before, "base_allowance = 20", "base_allowance = 22", 1); string(g.files["rules/d100.toml"].Data) != want {
		t.Error("more than the figure changed")
	}
	g.files["gritty.toml"] = &fstest.MapFile{Data: []byte("d100.base_allowance = 10\n")}
	g.add("tweaks", "gritty.toml")
	if written := g.set("d100.base_allowance", "12"); !slices.Equal(written, []string{"gritty.toml"}) {
		t.Errorf("wrote %v", written)
	}
	g.want("d100.base_allowance", "12")
}

func TestRowsCanBeSplitRenamedAndCleared(t *testing.T) {
	bothWays(t, func(g game) {
		const rows = "tables.overcrit.rows"
		g.set(rows+".01-02.title", "Gong")
		g.do(func(b *Batch) error { return b.Rename(address(rows+".01-02"), "01") })
		g.add(rows, "02")
		g.set(rows+".02.title", "Second")
		g.want(rows+".02", `{ text = "–", title = "Second" }`)
		g.want(rows+".01.title", `"Gong"`)
		g.set(rows+".03-04.title", "")
		g.want(rows+".03-04.title", "nothing")
		g.want(rows+".03-04.severity", "1")
		if keys := g.keys(rows); !slices.Equal(keys[:3], []string{"01", "02", "03-04"}) {
			g.Errorf("the rows are %v", keys[:3])
		}
	})
}

func TestSectionsCanBePutInAnyOrder(t *testing.T) {
	bothWays(t, func(g game) {
		const sections = "handouts.combat.sections"
		g.add(sections, "Drinking")
		want := g.keys(sections)
		for _, i := range []int{len(want) - 1, len(want) - 2, 1, 2, 1, len(want) - 2} {
			g.do(func(b *Batch) error { return b.Move(address(sections+"."+want[i]), false) })
			if want[i], want[i-1] = want[i-1], want[i]; !slices.Equal(g.keys(sections), want) {
				g.Fatalf("got %v, want %v", g.keys(sections), want)
			}
		}
	})
}

func TestATableTakesItsDecksAndSectionsWithIt(t *testing.T) {
	bothWays(t, func(g game) {
		g.remove("tables.overcrit")
		g.want("decks.overcrit", "nothing")
		g.want("handouts.tables.sections.overcrit", "nothing")
	})
}

func TestANewTableComesAndGoesWithItsFile(t *testing.T) {
	g := newGame(t, true)
	g.add("tables", "Omens")
	for text, want := range map[string]string{
		"d4\tOmen\n1-3\tCrows\n4\tOwls\n": "4", "1. Crows\n2. Owls\n": "2", "d6,Omen\r\n1-5,Crows\r\n6,Owls": "6", "| d8 | Omen |\n|---|---|\n| 1-7 | Crows |\n| 8 | Owls |\n": "8",
	} {
		g.do(func(b *Batch) error { _, err := b.Paste(address("tables.omens"), text); return err })
		g.want("tables.omens.rows."+want, `"Owls"`)
	}
	g.want("tables.omens.title", `"Omens"`)
	if g.remove("tables.omens"); g.files["rules/tables-omens.toml"] != nil {
		t.Errorf("its file is left as %q", g.files["rules/tables-omens.toml"].Data)
	}
}

func TestEachNewEntryIsSound(t *testing.T) {
	bothWays(t, func(g game) {
		for _, collection := range strings.Fields(`tables handouts d100.weapons d100.armour d100.gear d100.creatures d100.situations d100.abilities
			d20.classes d20.creatures d20.armour d20.sizes d20.missiles d20.types d20.moves d20.quality d20.abilities d20.saves`) {
			g.add(collection, "Ünusual one")
			if e := g.open(); e.Problems.Failed() || e.Get(address(collection+".ünusual-one")).Name() != "Ünusual one" {
				g.Fatalf("%s: %v", collection, e.Problems)
			}
		}
	})
}

func TestShortFormsStayShortUntilTheyMustGrow(t *testing.T) {
	g := newGame(t, true)
	g.set("wren:weapons.0.name", "Mace")
	g.want("wren:weapons.0", `"mace"`)
	g.set("wren:weapons.0.count", "2")
	g.want("wren:weapons.0", `{ name = "mace", count = 2 }`)
	g.add("wren:weapons", "Sling")
	g.want("wren:weapons.3", `"sling"`)
	g.set("wren:armour.torso.name", "")
	g.want("wren:armour.torso", "nothing")
	g.set("wren:armour.upper-arms.name", "Chain")
	g.want("wren:armour.upper-arms", `"chain"`)
	g.set("wren:gear.Rope, 50 ft.count", "2")
	g.want("wren:gear.Rope, 50 ft", "{ weight = 5, count = 2 }")
	g.add("wren:gear", "Tent")
	g.add("wren:hit_dice", "6")
	g.want("wren:hit_dice", "[8, 4, 6]")
}

func TestAProblemIsPlacedAtItsOwnValue(t *testing.T) {
	for dotted, text := range map[string]string{
		"d100.weapons.dagger.to_hit": "lots", "d100.hit_die": "d", "wren:weapons.1.count": "-3", "wren:weapons.0.name": "Spork",
		"handouts.combat.sections.round.note": "One\n\nand {{no.such.thing}}", "d100.armour.chain.weights.legs": "x",
	} {
		g := newGame(t, true)
		g.set(dotted, text)
		e := g.open()
		if at, ok := e.Locate(e.Problems[0]); !ok || fmt.Sprint(at) != fmt.Sprint(address(dotted)) {
			t.Errorf("%s: %v is placed at %v", dotted, e.Problems[0], at)
		}
	}
}

func TestATweakOutsideTheFolderIsNeverWritten(t *testing.T) {
	files := fstest.MapFS{"game/overcrit.toml": {Data: []byte(`tweaks = "../shared.toml"`)}, "shared.toml": {Data: []byte("d100.base_allowance = 10")}}
	b := Open(files, "game").Batch()
	if err := b.Set(address("d100.base_allowance"), edit.Number("11")); err != nil {
		t.Fatal(err)
	}
	for _, write := range b.Writes() {
		if files[write.Path] = (&fstest.MapFile{Data: write.Data}); !strings.HasPrefix(write.Path, "game") {
			t.Errorf("wrote %s", write.Path)
		}
	}
	if got := Open(files, "game").Get(address("d100.base_allowance")).Text; got != "11" {
		t.Errorf("the figure is %s", got)
	}
}
