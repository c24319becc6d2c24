package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/rules"
)

func (g game) put(name, text string) { g.files[name] = &fstest.MapFile{Data: []byte(text)} }

func (g game) text(name string) string {
	if g.files[name] == nil {
		return ""
	}
	return string(g.files[name].Data)
}

// link adds a file as the handout "loot", as a drop does.
func (g game) link(name, text string, keys ...string) {
	g.put(name, text)
	entry := fmt.Sprintf("\n[handouts.loot]\nfile = %q\n%s\n", name, strings.Join(keys, "\n"))
	g.put("overcrit.toml", g.text("overcrit.toml")+entry)
}

func (g game) tweak(text string) {
	g.put("house-rules.toml", text)
	g.add("tweaks", "house-rules.toml")
}

const lootRows = "tables.loot.rows"

// step makes a change that is written as a verb, a place within the rows, and any text.
func step(b *Batch, words string) (err error) {
	verb, rest, _ := strings.Cut(words, " ")
	place, text, _ := strings.Cut(rest, " ")
	switch at := address(lootRows + "." + place); verb {
	case "type":
		return b.Type(at, text)
	case "add":
		_, err = b.Add(address(lootRows), rest)
	case "remove":
		return b.Remove(at)
	case "rename":
		return b.Rename(at, text)
	case "down":
		return b.Move(at, true)
	default:
		return b.Settle(at, verb == "keep")
	}
	return err
}

func TestALinkedRowIsChangedInItsOwnFile(t *testing.T) {
	const (
		shop = "Item,Price\nRope,5 gp\nLmap,\nOil,1 gp\n"
		page = "# Notes\n\nProse.\n\n## Loot\n\n| d4  | Find |\n|-----|------|\n| 1-3 | A boot |\n| 4 | A pearl |\n\nMore prose.\n"
	)
	for _, c := range []struct{ name, file, step, old, now string }{
		{"loot.csv", shop, "type 2.cells.0 Lamp", "Lmap", "Lamp"},
		{"loot.csv", shop, "type 2.cells.1 2 gp", "Lmap,", "Lmap,2 gp"},
		{"loot.csv", shop, `type 1.cells.0 Rope, 6" thick`, "Rope", `"Rope, 6"" thick"`},
		{"loot.csv", shop, "type 1.cells.1 ", "5 gp", ""},
		{"loot.csv", shop, "add Tent", "1 gp\n", "1 gp\nTent,\n"},
		{"loot.csv", shop, "remove 2", "Lmap,\n", ""},
		{"loot.csv", shop, "down 2", "Lmap,\nOil,1 gp", "Oil,1 gp\nLmap,"},
		{"loot.csv", shop, "type 1.art tooth", "Price\nRope,5 gp", "Price,Emblem\nRope,5 gp,tooth"},
		{"loot.csv", "\ufeffd4; Find\r\n1-3; \"A boot\"\r\n4; A pearl", "type 1-3.text Two boots", "A boot", "Two boots"},
		{"loot.csv", "\ufeffd4; Find\r\n1-3; A boot\r\n4; A pearl", "add 5", "pearl", "pearl\r\n5; –"},
		{"loot.csv", "d4,Find\n1-2,A boot\n4,A pearl\n", "add 3", "boot\n", "boot\n3,–\n"},
		{"loot.csv", "d4,Find\n1-2,A boot\n4,A pearl\n", "rename 1-2 1-3", "1-2", "1-3"},
		{"loot.csv", "d4,Find\n1,A\n2,B\n2,C\n4,D\n", "rename 02 3", "2,C", "3,C"},
		{"loot.csv", "d2,Find\n1,A boot, wet\n2,A pearl\n", "type 1.text A boot, dry", "A boot, wet", `"A boot, dry"`},
		{"loot.csv", "d2,Find\n1,\"A boot\nA sock\"\n2,A pearl\n", "type 1.text A boot<br>A hat", "sock", "hat"},
		{"loot.csv", "d4,Find,d4,Find\n1,A,3,A\n2,B,4,D\n", "type 3.text C", "3,A", "3,C"},
		{"loot.tsv", "d2\tFind\tWorth\n1\tSame\tSame\n2\tB\tC\n", "type 1.cells.1 Other", "Same\n", "Other\n"},
		{"loot.txt", "1. A boot\n   that leaks\n2. A pearl\n", "type 1.text A boot that reeks", "leaks", "reeks"},
		{"loot.txt", "1) A boot\n   that leaks\n2) A pearl\n3) A hat\n", "remove 1", "1) A boot\n   that leaks\n", ""},
		{"loot.txt", "1: A boot\n2: A pearl\n", "add 3", "pearl\n", "pearl\n3: –\n"},
		{"loot.txt", "- A boot\n- A pearl\n- A hat\n", "add A comb", "hat\n", "hat\n- A comb\n"},
		{"loot.md", page, "type 4.text A | B", "A pearl", `A \| B`},
		{"loot.md", page, "rename 1-3 1-2", "1-3", "1-2"},
		{"loot.md", page, "remove 4", "| 4 | A pearl |\n", ""},
		{"loot.md", page, "type 4.art tooth", "Find |\n|-----|------|\n| 1-3 | A boot |\n| 4 | A pearl |",
			"Find | Emblem |\n|-----|------ | ---|\n| 1-3 | A boot |\n| 4 | A pearl | tooth |"},
		{"loot.md", "# Notes\n\n## Loot (d2)\n\n1. A boot\n2. A pearl\n\nProse.\n", "type 2.text A gem", "pearl", "gem"},
	} {
		t.Run(c.name+" "+c.step, func(t *testing.T) {
			g := newGame(t, true)
			g.link(c.name, c.file)
			g.do(func(b *Batch) error { return step(b, c.step) })
			if got, want := g.text(c.name), strings.Replace(c.file, c.old, c.now, 1); got != want {
				t.Errorf("got %q\nwant %q", got, want)
			}
			if g.files["house-rules.toml"] != nil || g.open().Source(address("tables.loot")) == nil {
				t.Errorf("it is no longer the file's table alone:\n%s", g.text("house-rules.toml"))
			}
		})
	}
}

func TestACellKeepsWhatItsFormDoesNotShow(t *testing.T) {
	const page = "## Loot\n\n| d2 | Find |\n|---|---|\n| 1 | [[Goblin|A goblin]] hides here |\n| 2 | A pearl |\n"
	g := newGame(t, true)
	g.link("loot.md", page)
	g.set(lootRows+".1.text", strings.Replace(g.open().Get(address(lootRows+".1.text")).Text, "hides", "lurks", 1))
	if got := g.text("loot.md"); got != strings.Replace(page, "hides", "lurks", 1) {
		t.Errorf("got %q", got)
	}
}

func TestAFileThatCannotBeEditedBecomesACSV(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, letter := range "Sea loot\nd4\tFind\tWorth\n1-3\tA bööt\t1\n4\tA pearl, black\t9\n" {
		wide = append(wide, byte(letter), 0)
	}
	for name, text := range map[string]string{"loot.txt": string(wide), "loot.xlsx": workbook(t)} {
		g := newGame(t, true)
		g.link(name, text, `audience = "gm"`)
		if err := step(g.open().Batch(), "type 4.cells.1 10"); !errors.Is(err, ErrNotInPlace) {
			t.Fatalf("%s: %v", name, err)
		}
		g.do(func(b *Batch) error { return b.Convert(address("tables.loot")) })
		g.set(lootRows+".4.cells.1", "10")
		g.want("tables.loot.title", `"Sea loot"`)
		g.want("tables.loot.audience", `"gm"`)
		g.want("handouts.loot.audience", `"gm"`)
		if got := g.text("tables/loot.csv"); got != "\ufeffRoll,Find,Worth\n1-3,A bööt,1\n4,\"A pearl, black\",10\n" || g.text(name) != text {
			t.Errorf("%s became %q", name, got)
		}
		if got := g.keys("tables"); len(got) != 4 {
			t.Errorf("the tables are %v", got)
		}
	}
}

func warningsOf(g game) (all string) {
	for _, p := range g.open().Problems {
		all += p.Message + "\n"
	}
	return all
}

func TestAStoredOverrideAppliesAndWarnsOnceItsRowHasChanged(t *testing.T) {
	const shop = "Item,Price\nRope,5 gp\nLmap,2 gp\nOil,1 gp\n"
	g := newGame(t, true)
	g.link("loot.csv", shop)
	g.tweak("[tables.loot.rows]\n2 = { cells = [\"Lamp\", \"2 gp\"] }\n4 = [\"Tent\", \"9 gp\"]\n")
	g.want(lootRows+".2.cells.0", `"Lamp"`)
	if got := g.open().Source(address("tables.loot")).Overridden; fmt.Sprint(got) != "map[2:Lmap, 2 gp 4:]" || warningsOf(g) != "" {
		t.Errorf("%v are marked, with %s", got, warningsOf(g))
	}
	for changed, want := range map[string]string{
		strings.Replace(shop, "2 gp", "3 gp", 1):           `row 2 of loot.csv, which seems to have changed: it now reads "Lmap, 3 gp"`,
		strings.Replace(shop, "Rope", "Axe,2 gp\nRope", 1): `row 4 of loot.csv`,
		strings.Replace(shop, "Lmap", "Tar,2 gp\nLmap", 1): `row 2 of loot.csv`,
	} {
		if g.put("loot.csv", changed); !strings.Contains(warningsOf(g), want) {
			t.Errorf("over %q it says %q", changed, warningsOf(g))
		}
	}
	g.put("loot.csv", shop)
	if err := step(g.open().Batch(), "remove 1"); err == nil {
		t.Error("the rows were moved from under it")
	}
	for _, words := range []string{"keep 2", "keep 4"} {
		g.do(func(b *Batch) error { return step(b, words) })
	}
	if got := g.text("loot.csv"); got != "Item,Price\nRope,5 gp\nLamp,2 gp\nOil,1 gp\nTent,9 gp\n" || strings.Contains(g.text("house-rules.toml"), "loot") {
		t.Errorf("settled as %q and %q", got, g.text("house-rules.toml"))
	}
}

func TestTheRowsOfAGMsPageStaySecret(t *testing.T) {
	const page = "# Plot\n\nProse.\n\n## Loot\n\n| d2 | Find |\n|---|---|\n| 1 | A boot |\n| 2 | A map |\n"
	check := func(g game, wantIt bool) {
		g.Helper()
		e, found := g.open(), false
		if e.Problems.Failed() {
			g.Fatal(e.Problems)
		}
		for _, table := range e.Campaign.Tables {
			if slices.ContainsFunc(table.Rows, func(r rules.Row) bool { return strings.Contains(r.Text.String(), "traitor") }) {
				if found = true; !table.GMOnly {
					g.Fatalf("the players get %s", table.ID)
				}
			}
		}
		if found != wantIt {
			g.Fatalf("the row is there: %t", found)
		}
	}
	g := newGame(t, true)
	g.link("plot.md", page, `audience = "gm"`)
	g.set(lootRows+".2.text", "The traitor")
	g.set("tables.loot.art", "tooth")
	g.set("decks.loot.cards", "4")
	check(g, true)
	for _, heading := range []string{"## Loo", "## Spoils"} {
		text := strings.Replace(strings.Replace(page, "A map", "The traitor", 1), "## Loot", heading, 1)
		g.do(func(b *Batch) error { return b.Rewrite("plot.md", []byte(text)) })
		check(g, true)
	}
	g.want("decks.loot.table", `"spoils"`)
	g.want("tables.spoils.art", `"tooth"`)
	g.remove("handouts.loot")
	check(g, false)

	t.Log("a table with a link of its own outlasts the handout from which it took its audience")
	g = newGame(t, true)
	g.link("loot.csv", "d2,Find\n1,A boot\n2,The traitor\n", `audience = "gm"`, "[tables.loot]", `file = "loot.csv"`)
	g.remove("handouts.loot")
	check(g, true)

	t.Log("an override from an earlier release, whose heading is changed in an editor")
	g = newGame(t, true)
	g.link("plot.md", page, `audience = "gm"`)
	g.tweak("[tables.loot.rows]\n1 = \"A boat\"\n2 = \"The traitor\"\n")
	g.set("decks.loot.cards", "4")
	g.put("plot.md", strings.Replace(page, "## Loot", "## Spoils", 1))
	if check(g, true); !strings.Contains(warningsOf(g), "that no file has any more") {
		t.Errorf("it says %q", warningsOf(g))
	}
}

func TestARetypedCellKeepsItsSecret(t *testing.T) {
	g := newGame(t, true)
	g.link("loot.csv", "d2,Find\n1,The well ||poisoned|| is dry %%for now%% <!-- the mayor\n2,A map\n")
	g.set(lootRows+".1.text", "A spring!")
	g.want(lootRows+".1.text", `"A spring!"`)
	if got := g.text("loot.csv"); !strings.Contains(got, "A spring! %%for now%% <!--poisoned--> <!-- the mayor") {
		t.Errorf("got %q", got)
	}
}

func TestAPagesSecretsOutlastItsBecomingCSV(t *testing.T) {
	const page = "# Town\n\nQuiet.\n\n> [!secret]\n> The mayor lies.\n\n## Loot\n\nd2\n\n1. A boot\n2. A map\n"
	for _, audience := range []string{"players", "gm"} {
		g := newGame(t, true)
		g.link("town.md", page, fmt.Sprintf("audience = %q", audience))
		g.do(func(b *Batch) error { return b.Convert(address("tables.loot")) })
		var has []bool // of each handout with the secret, whether it is the GM's
		for _, h := range g.sound().Campaign.Handouts {
			if strings.Contains(fmt.Sprint(h.Sections), "The mayor lies") {
				has = append(has, h.GMOnly)
			}
		}
		if !slices.Equal(has, []bool{true}) {
			t.Errorf("from a page for %s: %v", audience, has)
		}
	}
}
