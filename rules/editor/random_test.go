package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"overcrit/rules/edit"
)

// TestAListAndItsFileStayInStep makes random changes on the form, and in between inserts lines as a spreadsheet would.
func TestAListAndItsFileStayInStep(t *testing.T) {
	words := []string{"Rope", "Oil, a flask", `A 6" nail`, "Salt; fine", "Either | or", "Größe", "*Old* map", "12 gp", "Rope"}
	for name, layout := range map[string][3]string{
		"loot.csv": {"Item,Price\r\n", "%s,%s\r\n", ""},
		"loot.tsv": {"Shop\nItem\tPrice\n", "%s\t%s\n", "\nPrices vary.\n"},
		"loot.md":  {"# Shop\n\n| Item | Price |\n|---|---|\n", "| %s | %s |\n", "\nPrices vary.\n"},
	} {
		g, r := newGame(t, false), rand.New(rand.NewPCG(1, 2))
		want, text := [][]string{}, layout[0]
		for i := range 5 {
			want = append(want, []string{fmt.Sprint("Thing ", i), "1 gp"})
			text += fmt.Sprintf(layout[1], want[i][0], want[i][1])
		}
		g.link(name, text+layout[2], "[tables.loot]", fmt.Sprintf("file = %q", name))
		for range 30 {
			i, word, change := r.IntN(len(want)-1), words[r.IntN(len(words))], ""
			switch column := r.IntN(2); r.IntN(6) {
			case 0:
				want, change = append(want, []string{word, ""}), "add "+word
			case 1:
				want[i], want[i+1], change = want[i+1], want[i], fmt.Sprint("down ", i+1)
			case 2:
				if len(want) > 4 {
					want, change = slices.Delete(want, i, i+1), fmt.Sprint("remove ", i+1)
				}
			case 3:
				want = slices.Insert(want, 0, []string{"Axe", "3 gp"})
				g.put(name, strings.Replace(g.text(name), layout[0], layout[0]+fmt.Sprintf(layout[1], "Axe", "3 gp"), 1))
			default:
				want[i][column], change = word, fmt.Sprintf("type %d.cells.%d %s", i+1, column, word)
			}
			if change != "" {
				g.do(func(b *Batch) error { return step(b, change) })
			}
			var got [][]string
			for _, row := range g.open().Get(address(lootRows)).Items {
				got = append(got, []string{row.Get("cells").Get("0").Text, row.Get("cells").Get("1").Text})
			}
			if file := g.text(name); fmt.Sprint(got) != fmt.Sprint(want) || !strings.HasPrefix(file, layout[0]) || !strings.HasSuffix(file, layout[2]) {
				t.Fatalf("after %q the rows are %q, not %q:\n%s", change, got, want, file)
			}
		}
	}
}

// TestAnyChangeAnywhereIsMadeOrRefused takes values at random, and does to each what its form would never offer too.
func TestAnyChangeAnywhereIsMadeOrRefused(t *testing.T) {
	bothWays(t, func(g game) {
		g.link("loot.md", "# Loot\n\n| d2 | Find | Worth |\n|---|---|---|\n| 1 | A boot | 1 |\n| 2 | A pearl | 9 |\n")
		e, r := g.open(), rand.New(rand.NewPCG(3, 4))
		var all []Address
		for _, top := range []string{"wren:", "tables.loot", "handouts.loot", "d100.example", "d100.locations", "d20.classes", "d20.trained"} {
			start := address(top)
			start.Path = slices.DeleteFunc(start.Path, func(key string) bool { return key == "" })
			e.Get(start).walk(start.Path, func(_ *Field, path edit.Path) { all = append(all, Address{start.Character, slices.Clone(path)}) })
		}
		for range 150 {
			b, at, text := e.Batch(), all[r.IntN(len(all))], []string{"", "Mace", "7", "Rope, 50 ft"}[r.IntN(4)]
			err := []func() error{
				func() error { return b.Type(at, text) }, func() error { return b.Remove(at) },
				func() error { return b.Move(at, true) }, func() error { return b.Rename(at, text) },
				func() error { _, err := b.Add(at, text); return err },
			}[r.IntN(5)]()
			for _, write := range b.Writes() {
				if _, bad := edit.Parse(write.Path, write.Data); err == nil && bad != nil && strings.HasSuffix(write.Path, ".toml") {
					g.Errorf("a change to %v leaves %v", at, bad)
				}
			}
		}
	})
}
