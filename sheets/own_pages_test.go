package sheets_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets"
)

// linking returns a campaign whose one handout is a file.
func linking(t testing.TB, settings, name, text string) (*rules.Campaign, *sheets.Press) {
	t.Helper()
	c, err := rules.LoadFS(fstest.MapFS{
		"overcrit.toml": {Data: fmt.Appendf(nil, "handouts.own.file = %q\n%s", name, settings)}, "rules/none.toml": {}, name: {Data: []byte(text)},
	}, ".")
	if err != nil {
		t.Fatal(err)
	}
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return c, press
}

func ownPages(t testing.TB, settings, name, text string) []*layout.Page {
	t.Helper()
	c, press := linking(t, settings, name, text)
	doc, err := press.Handout(c.Handouts[0])
	if err != nil {
		t.Fatal(err)
	}
	return doc.Pages
}

func runsOf(page *layout.Page, start string) []layout.Run {
	return slices.DeleteFunc(slices.Clone(page.Runs), func(run layout.Run) bool { return !strings.HasPrefix(run.Text, start) })
}

func numberedRows(count int, text string) string {
	var rows strings.Builder
	for i := range count {
		fmt.Fprintf(&rows, "%d,%s %[1]d\n", i+1, text)
	}
	return rows.String()
}

func TestAHundredShortRowsTakeOnePageInMoreColumns(t *testing.T) {
	pages, edges := ownPages(t, "", "x.csv", numberedRows(100, "Hazel")), map[float64]bool{}
	for _, run := range runsOf(pages[0], "Hazel") {
		edges[run.X] = true
	}
	if len(pages) != 1 || len(edges) < 3 {
		t.Errorf("they take %d pages, in %d columns", len(pages), len(edges))
	}
}

func TestAFewRowsNeverHaveAPageOfTheirOwn(t *testing.T) {
	for rows := 40; rows < 130; rows++ {
		pages := ownPages(t, "", "x.csv", numberedRows(rows, "Hazel twigs that were cut at midnight and bound up with a thread of red wool"))
		if last := len(runsOf(pages[len(pages)-1], "Hazel")); last < 8 {
			t.Errorf("%d rows leave %d on their last page", rows, last)
		}
	}
}

func TestAShortPageGrowsUnlessItsSizeIsStated(t *testing.T) {
	size := func(settings string) float64 {
		return runsOf(ownPages(t, settings, "x.csv", numberedRows(4, "Hazel"))[0], "Hazel")[0].Size
	}
	if free, stated := size(""), size("handouts.own.max_size = 10.5"); free < 14 || stated != 10.5 {
		t.Errorf("the type is %g pt, and %g pt when it is stated", free, stated)
	}
}

func TestAnInnerListIsSteppedIn(t *testing.T) {
	page := ownPages(t, "", "x.md", "- Outer\n  - Inner\n")[0]
	if outer, inner := runsOf(page, "Outer")[0], runsOf(page, "Inner")[0]; inner.X < outer.X+inner.Size/2 {
		t.Errorf("the items start at %g and %g", outer.X, inner.X)
	}
}

func TestADeckEndsWithTheTablesThatItsPlayersMaySee(t *testing.T) {
	for audience, want := range map[string]int{"players": 1, "gm": 0} {
		c, press := linking(t, fmt.Sprintf("tables.coins = { rows = ['Groat'], audience = %q }", audience), "x.csv", "d2,Find,Roll on\n1,Dust,\n2,A purse,coins\n")
		deck, _ := c.Deck("own")
		doc, err := press.Deck(deck)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(runsOf(doc.Pages[len(doc.Pages)-1], "Groat")); got != want {
			t.Errorf("a table for the %s is printed %d times", audience, got)
		}
	}
}

func TestASymbolThatNoFontHasIsLeftOffWithAWarning(t *testing.T) {
	c, press := linking(t, "handouts.own.subtitle = 'Fun😀'", "x.md", "Fine.\n\nA cart\ue000wheel.\n")
	doc, err := press.Handout(c.Handouts[0])
	if err != nil {
		t.Fatal(err)
	}
	warnings := press.Warnings()
	if len(runsOf(doc.Pages[0], "A cartwheel.")) != 1 || doc.Unprintable() != nil || len(warnings) != 2 || warnings[1].Line != 3 {
		t.Errorf("the page says %q, with the warnings %v", layouttest.Text(doc.Pages...), warnings)
	}
}

func TestEachRowOfASpellListIsWholeInOneColumnUnderItsName(t *testing.T) {
	text := "Level,Name,School,Text,Range\n"
	for i := range 40 {
		text += fmt.Sprintf("1,Spell%d,Fire,%s,Far\n", i, strings.Repeat("It burns all that it can reach. ", 1+i*7%65)+fmt.Sprint("End", i, "."))
	}
	named := 0
	for _, page := range ownPages(t, "", "x.csv", text) {
		for _, name := range runsOf(page, "Spell") {
			named++
			end := "End" + strings.TrimPrefix(name.Text, "Spell") + "."
			if !slices.ContainsFunc(page.Runs, func(r layout.Run) bool { return strings.HasSuffix(r.Text, end) && r.X == name.X }) {
				t.Errorf("%s does not end in the column that it starts in", name.Text)
			}
		}
	}
	if named != 40 {
		t.Errorf("%d spells have their names", named)
	}
}

func TestOnlyABestiaryOrATableTooWideBecomesEntries(t *testing.T) {
	wide := func(cell string) string { return strings.Repeat(","+cell, 18) + "\n" }
	for text, want := range map[string]int{
		"Name,Cost,Weight,Damage,Notes\nAxe,1,2,d6,Heavy\nBow,3,4,d8,Two hands\n":                 1,
		"Name,Cost,HP,AC,Notes\nRat,1,2,3,It bites at the ankles.\nBat,3,4,5,It is never seen.\n": 2,
		"Name,Cost" + wide("Stat") + "Rat,1" + wide("2") + "Bat,3" + wide("4"):                    2,
	} {
		if got := len(runsOf(ownPages(t, "", "x.csv", text)[0], "Cost")); got != want {
			t.Errorf("a column is named %d times, not %d, for\n%s", got, want, text)
		}
	}
}

func TestAHandoutInLandscapeHasThreeColumns(t *testing.T) {
	page := ownPages(t, "", "x.md", "---\nlandscape: true\n---\n"+strings.Repeat("Hazel twigs.\n\n", 60))[0]
	edges := map[float64]bool{}
	for _, run := range runsOf(page, "Hazel") {
		edges[run.X] = true
	}
	if page.W < page.H || len(edges) != 3 {
		t.Errorf("the page is %v, with %d columns", page.Size, len(edges))
	}
}

func TestAHandoutOnA5RunsPastItsPageCountOnlyIfItMust(t *testing.T) {
	for lines, want := range map[int]int{30: 1, 65: 2} {
		c, _ := linking(t, "handouts.own.pages = 1", "x.md", strings.Repeat("Hazel twigs.\n\n", lines))
		c.Paper = "a5"
		press, err := sheets.New(c)
		if err != nil {
			t.Fatal(err)
		}
		if doc, err := press.Handout(c.Handouts[0]); err != nil || len(doc.Pages) != want || doc.Pages[0].W != 148*layout.MM {
			t.Errorf("%d lines do not take %d pages of A5 (%v)", lines, want, err)
		}
	}
}

func TestAListOfStepsMayHaveTitles(t *testing.T) {
	c, _ := linking(t, `handouts.own.sections.turn.steps = [{ title = "Roll", text = "A die." }, "Move."]`, "x.md", "Words.")
	if steps := c.Handouts[0].Sections[1].Steps; len(steps) != 2 || steps[0].Title != "Roll" || steps[1].Text.String() != "Move." {
		t.Errorf("the steps are %v", steps)
	}
}

func BenchmarkTenThousandRowsFromAFile(b *testing.B) {
	text := "Roll,Item,Worth,Text\n" + numberedRows(10_000, "Hazel twig,3,It hums when **someone** nearby tells a lie about the weather.")
	b.ReportAllocs()
	for b.Loop() {
		ownPages(b, "", "x.csv", text)
	}
}
