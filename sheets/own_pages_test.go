package sheets_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/layout"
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
		fmt.Fprintf(&rows, "%d,%s\n", i+1, text)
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

func BenchmarkTenThousandRowsFromAFile(b *testing.B) {
	text := "Roll,Item,Worth,Text\n" + numberedRows(10_000, "Hazel twig,3,It hums when **someone** nearby tells a lie about the weather.")
	b.ReportAllocs()
	for b.Loop() {
		ownPages(b, "", "x.csv", text)
	}
}
