package cards

import (
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

func TestEveryBuiltInRowHasAnEmblemAndNoneIsWornOut(t *testing.T) {
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range c.Tables {
		uses := map[string]int{}
		for _, row := range table.Rows {
			shown := illustrationOf(table, row)
			if uses[shown.emblem]++; shown.emblem == "" || uses[shown.emblem] > 4 {
				t.Errorf("%s, %s: %q is on %d rows", table.ID, row.Title, shown.emblem, uses[shown.emblem])
			}
		}
	}
}

func TestARowsArtComesBeforeItsTables(t *testing.T) {
	for _, c := range []struct {
		table rules.Table
		row   rules.Row
		want  illustration
	}{
		{rules.Table{}, rules.Row{}, illustration{}},
		{rules.Table{Art: "skull"}, rules.Row{}, illustration{motif: true}},
		{rules.Table{Art: "strike"}, rules.Row{Art: "skull"}, illustration{emblem: "skull"}},
		{rules.Table{Art: "eye"}, rules.Row{}, illustration{emblem: "eye"}},
		{rules.Table{Art: "strike"}, rules.Row{Art: "none"}, illustration{}},
		{rules.Table{Art: "none"}, rules.Row{Art: "eye"}, illustration{}},
		{rules.Table{Art: "none"}, rules.Row{Art: "eye", Picture: "a.png"}, illustration{picture: "a.png"}},
		{rules.Table{Art: "eye", Picture: "a.png"}, rules.Row{}, illustration{picture: "a.png"}},
		{rules.Table{Picture: "a.png"}, rules.Row{Art: "key"}, illustration{emblem: "key"}},
	} {
		if got := illustrationOf(&c.table, c.row); got != c.want {
			t.Errorf("table %q %q, row %q %q: %+v", c.table.Art, c.table.Picture, c.row.Art, c.row.Picture, got)
		}
	}
}

func TestBacksPushedOutOfReachGetAWarning(t *testing.T) {
	for _, c := range []struct{ paper, backs, offset, want string }{
		{"letter", "long-edge", "0,0", ""},
		{"letter", "long-edge", "2,-3", ""}, // only their plain edge is lost
		{"letter", "long-edge", "0,5", "1.8 mm into the margin"},
		{"letter", "short-edge", "0,-10", "off the paper"},
		{"letter", "fold", "-10,10", ""},
		{"a4", "long-edge", "4,4", ""},
	} {
		campaign, err := rules.Load("")
		if err != nil {
			t.Fatal(err)
		}
		campaign.Paper = c.paper
		l, _ := look.New(campaign)
		d := campaign.Decks[0]
		if err := rules.Join(d.Set("cards", "9"), d.Set("backs", c.backs), d.Set("back_offset", c.offset)); err != nil {
			t.Fatal(err)
		}
		if _, err := Deck(l, d); err != nil {
			t.Fatal(err)
		}
		if got := l.Warnings(); (got == nil) != (c.want == "") || got != nil && !strings.Contains(got[0].Message, c.want) {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestACardPrintsEachColumnAndLabelOfItsRow(t *testing.T) {
	c, err := rules.LoadFS(fstest.MapFS{"overcrit.toml": {Data: []byte(`
[tables.relics]
header = ["Name", "Kind", "Damage", "Weight", "Worth", "Text"]
[tables.relics.rows]
"Ace of cups" = ["Thorn", "Dagger", "d4", "1 lb", "400 gold", "Its cuts do not close."]
`)}}, ".")
	if err != nil {
		t.Fatal(err)
	}
	l, _ := look.New(c)
	d, _ := c.Deck("relics")
	dealer, err := NewDealer(l, d)
	if err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	var read func(*layout.Frame)
	read = func(f *layout.Frame) {
		for i, run := range f.Runs {
			if printed.WriteString(run.Text); i+1 == len(f.Runs) || f.Runs[i+1].Y != run.Y {
				printed.WriteString("|")
			}
		}
		for _, child := range f.Children {
			read(child.Frame)
		}
	}
	read(dealer.cardsOf(0)[0].face)
	got := strings.ReplaceAll(printed.String(), "\u00a0", " ")
	for _, want := range []string{"Ace of cups|", "|Thorn|", "|Kind: Dagger · Damage: d4|", "|Weight: 1 lb · Worth: 400 gold|", "Its cuts do not close."} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}
