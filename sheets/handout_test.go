package sheets_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/internal/sheet/sheettest"
)

// setHandout lays out a built-in handout under a tweak.
func setHandout(t *testing.T, id, tweak string) (*layout.Document, error) {
	t.Helper()
	c := sheettest.Rules(t, tweak)
	if paper, ok := strings.CutPrefix(tweak, "# on "); ok {
		c.Paper, _, _ = strings.Cut(paper, "\n")
	}
	press, err := sheets.New(c)
	if err != nil {
		return nil, err
	}
	h, err := c.Handout(id)
	if err != nil {
		t.Fatal(err)
	}
	return press.Handout(h)
}

func handoutPages(t *testing.T, id, tweak string) []*layout.Page {
	t.Helper()
	doc, err := setHandout(t, id, tweak)
	if err != nil {
		t.Fatal(err)
	}
	return doc.Pages
}

func TestHandoutsKeepTheirPagesAndMargins(t *testing.T) {
	for id, want := range map[string]struct {
		pages  int
		system string
	}{"combat": {1, "d20 house rules"}, "d100": {2, "d100 combat"}, "tables": {3, "d20 house rules"}, "gm-d20": {1, "d20 house rules"}, "gm-d100": {1, "d100 combat"}} {
		for settings, margin := range map[string]float64{"": 6.35, "# on letter": 6.35, "# on phone": 6.35, "margin = 14": 14} {
			pages := handoutPages(t, id, settings)
			if len(pages) != want.pages && settings != "# on phone" {
				t.Errorf("%s %q has %d pages", id, settings, len(pages))
			}
			for _, page := range pages {
				if err := layouttest.Check(page, margin*layout.MM); err != nil {
					t.Errorf("%s %q: %v", id, settings, err)
				}
				if text := layouttest.Text(page); !strings.Contains(text, want.system) || !strings.Contains(text, page.Code) {
					t.Errorf("a page of %s %q lacks its system or its code", id, settings)
				}
			}
		}
	}
}

func TestTheGMsScreensFillTheirPages(t *testing.T) {
	for _, id := range []string{"gm-d20", "gm-d100"} {
		page, bottom := handoutPages(t, id, "")[0], 0.0
		for _, run := range layouttest.Runs(&page.Frame) {
			if run.Y < page.H-15*layout.MM+3 { // above the footer
				bottom = max(bottom, run.Y)
			}
		}
		if bottom < page.H-20*layout.MM {
			t.Errorf("%s ends at %.0f of %.0f", id, bottom, page.H)
		}
	}
}

func TestATweakedMinSizeRaisesTheBuiltInMaxSize(t *testing.T) {
	h, err := sheettest.Rules(t, "handouts.combat.min_size = 9.8").Handout("combat")
	if err != nil || h.MinSize != 9.8 || h.MaxSize != 9.8 {
		t.Errorf("got %+v, %v", h, err)
	}
}

func TestCombatHandoutIsReadableAndFull(t *testing.T) {
	page := handoutPages(t, "combat", "")[0]
	var bottoms [3]float64
	for _, run := range layouttest.Runs(&page.Frame) {
		if run.Y > page.H-15*layout.MM+3 {
			continue // the footer
		}
		if run.Face.Name() == "SourceSans3-Regular" && run.Size < 9.5 {
			t.Errorf("%q is set at %.1f pt", run.Text, run.Size)
		}
		column := int((run.X - 9*layout.MM) / ((page.W - 16*layout.MM) / 3))
		bottoms[column] = max(bottoms[column], run.Y)
	}
	if low, high := slices.Min(bottoms[:]), slices.Max(bottoms[:]); high-low > 3 || low < page.H-20*layout.MM {
		t.Errorf("the columns end at %.0f of %.0f", bottoms, page.H)
	}
}

// Each case names figures that the tweak must bring to the page, and none of the sentences round them.
func TestTweaksReachEveryPageThatTheyTouch(t *testing.T) {
	for _, c := range []struct {
		id, tweak string
		gains     []string
	}{
		{"combat", "d20.maintenance.max_spare_notches = 77", []string{"77"}},
		{"gm-d20", "d20.under_includes_equal = true", []string{"1 5% 200%"}},
		{"combat", "d20.under_includes_equal = true\nwords.cited.at_or_under = 'beneath'", []string{"beneath"}},
		{"combat", "d20.armour.medium.name = 'Lamellar'", []string{"Lamellar and Heavy"}},
		{"d100", "d100.base_allowance = 22", []string{"22 lb", "42"}},
		{"d100", "d100.armour.light-plate.weights.torso = 21", []string{"4 14 6 8 21 2 51", "46 lb", "CP 6"}},
		{"d100", "d100.two_handed_multiplier = 2.75", []string{"+4 × 2.75", "+11"}},
		{"d100", "d100.damage_chart.divisor = 8", []string{"× 4 ÷ 8"}},
		{"d100", "d100.abilities.strength.name = 'Might'", []string{"Might"}},
		{"d100", "d100.damage_chart.cells.ac4 = { 10 = 73 }", []string{"73 damage", "7 rounds"}},
		{"tables", "tables.overcrit.rows.00 = { title = 'Finis', text = 'All over.' }", []string{"00 Finis ●●● All over."}},
	} {
		before, after := layouttest.Text(handoutPages(t, c.id, "")...), layouttest.Text(handoutPages(t, c.id, c.tweak)...)
		for _, gain := range c.gains {
			if strings.Count(after, gain) <= strings.Count(before, gain) {
				t.Errorf("%q does not bring %q to %s", c.tweak, gain, c.id)
			}
		}
	}
}

func TestPageCodeChangesOnlyWithItsPage(t *testing.T) {
	before, after := handoutPages(t, "tables", ""), handoutPages(t, "tables", "tables.critical-fail.rows.00.title = 'Legend'")
	for i, changed := range []bool{false, true, false} {
		if (before[i].Code != after[i].Code) != changed {
			t.Errorf("page %d went from %s to %s", i+1, before[i].Code, after[i].Code)
		}
	}
}

func TestInkSaverHasNoColourAndTheSameLines(t *testing.T) {
	for _, id := range []string{"combat", "d100", "tables"} {
		saving := handoutPages(t, id, "theme.ink_saver = true")
		for i, page := range handoutPages(t, id, "") {
			coloured, black := layouttest.Runs(&page.Frame), layouttest.Runs(&saving[i].Frame)
			boxes := func(runs []layouttest.Placed) (starts []string) {
				for _, run := range runs[:len(runs)-1] { // the last is the page's code
					starts = append(starts, fmt.Sprintf("%.1f %.1f %s", run.Box.X, run.Box.Y, run.Text))
				}
				return starts
			}
			if !slices.Equal(boxes(coloured), boxes(black)) {
				t.Errorf("page %d of %s is set differently", i+1, id)
			}
			if slices.ContainsFunc(black, func(run layouttest.Placed) bool { return run.Colour != layout.RGB(0) }) ||
				slices.ContainsFunc(saving[i].Shapes, func(shape layout.Shape) bool { return shape.Fill != 0 }) {
				t.Errorf("page %d of %s has colour or fills", i+1, id)
			}
		}
	}
}

func TestHandoutWithNoPageCountFlowsOn(t *testing.T) {
	long := "[handouts.lore.sections.all]\ntext = '" + strings.Repeat("word ", 5000) + "'"
	pages := handoutPages(t, "lore", long)
	if words := strings.Count(layouttest.Text(pages...), "word"); words != 5000 || len(pages) < 3 {
		t.Errorf("%d words on %d pages", words, len(pages))
	}
}

func TestWhatCannotBePrintedIsReportedAtItsLine(t *testing.T) {
	for _, c := range []struct {
		tweak, message string
		line           int
	}{
		{"\n[handouts.combat.sections.saga]\nafter = 'round'\ntext = '" + strings.Repeat("word ", 1500) + "'", "lines too long at 7.5 pt", 2},
		{"[handouts.combat.sections.hurt]\ntext = '''\nfine\nnot ᚠ\n'''", `no font has the character "ᚠ"`, 4},
		{"\n\nd20.moves.hold.name = '龍'", `no font has the character "龍"`, 3},
		{"title = 'ش'", "needs shaping", 1},
		{"\ntheme.fonts.regular = 'absent.ttf'", `the font "absent.ttf" cannot be used: there is no such file`, 2},
		{"theme.fonts.heading = 'sheets.go'", `the font "sheets.go" cannot be used`, 1},
	} {
		_, err := setHandout(t, "combat", c.tweak)
		problems, _ := errors.AsType[rules.Problems](err)
		if len(problems) != 1 || problems[0].File != "tweak.toml" || problems[0].Line != c.line || !strings.Contains(problems[0].Message, c.message) {
			t.Errorf("want %q at line %d, got %.400v", c.message, c.line, err)
		}
	}
}

func BenchmarkCombatHandout(b *testing.B) {
	c, _ := rules.Load("")
	press, _ := sheets.New(c)
	for b.Loop() {
		if _, err := press.Handout(c.Handouts[0]); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAShortHandoutHasOneColumnUnlessItAsksForMore(t *testing.T) {
	sentence := "The ferry leaves at dawn, and the ferryman takes no copper. "
	for _, c := range []struct {
		settings  string
		sentences int
		second    bool
	}{{"", 8, false}, {"pages = 1", 8, false}, {"columns = 2", 8, true}, {"", 80, true}} {
		page := handoutPages(t, "ferry", fmt.Sprintf("[handouts.ferry]\n%s\nsections.a.text = %q", c.settings, strings.Repeat(sentence, c.sentences)))[0]
		second := slices.ContainsFunc(page.Runs, func(run layout.Run) bool { return run.X > page.W/2 && strings.Contains(run.Text, "ferry") })
		if second != c.second {
			t.Errorf("%d sentences with %q: a second column is %t", c.sentences, c.settings, second)
		}
	}
}
