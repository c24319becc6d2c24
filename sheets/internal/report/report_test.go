package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/sheet/sheettest"
)

func lookOf(t *testing.T, tweak, paper string, inkSaver bool) *look.Look {
	t.Helper()
	c := sheettest.Rules(t, tweak)
	c.Paper, c.InkSaver = paper, inkSaver
	l, err := look.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func pagesOf(t *testing.T, l *look.Look) []*layout.Page {
	t.Helper()
	doc, err := Set(l)
	if err != nil || len(doc.Pages) != 2 {
		t.Fatalf("the report is %v, with the error %v", doc, err)
	}
	return doc.Pages
}

func crowded(name string) (tweak string) {
	for i := range 40 {
		tweak += fmt.Sprintf(`
			d100.armour.a%[1]d = { name = "%[2]s %[1]d", ac = 2, weights = %[3]d }
			d20.armour.a%[1]d = { name = "%[2]s %[1]d", ac = %[1]d }
			d20.sizes.s%[1]d = { name = "%[2]s %[1]d", die = "d%[3]d" }
			d20.quality.q%[1]d = { name = "%[2]s %[1]d", rating = %[3]d, price_percent = 1 }
			d20.types.t%[1]d = { name = "%[2]s %[1]d", text = "New.", to_hit = %[1]d, against = ["none", "heavy"] }`, i, name, i+30)
	}
	return tweak
}

func without(collection string, ids ...string) (tweak string) {
	for _, id := range ids {
		tweak += fmt.Sprintf("%s.%s.remove = true\n", collection, id)
	}
	return tweak
}

var tweaks = map[string]string{
	"built in":   "",
	"crowded":    crowded("Extra"),
	"long names": crowded("The ancient and most honourable harness of the north"),
	"sparse": without("d100.armour", "padded", "leather", "studded", "scale", "chain", "light-plate", "plate", "heavy-plate") +
		without("d100.creatures", "giant-rat", "goblin", "wolf", "skeleton", "zombie", "bandit", "guard", "orc", "knight", "ogre", "dragon") +
		without("d20.armour", "light", "medium", "heavy") + without("d20.sizes", "minor", "small", "medium", "polearm") +
		without("d20.types", "stabby", "smashy", "choppy", "flaily", "shanky") + without("d20.quality", "fine", "ordinary", "poor", "shoddy"),
	"huge":     "d100.damage_die = 'd1000'\nd100.damage_chart.divisor = 1\nd20.sizes.medium.die = 'd1000'",
	"harmless": "d100.damage_chart.divisor = 1000",
}

func TestNothingOverlapsOrLeavesThePage(t *testing.T) {
	for name, tweak := range tweaks {
		for _, paper := range []string{"a4", "letter"} {
			l := lookOf(t, tweak, paper, paper == "letter")
			for i, page := range pagesOf(t, l) {
				if err := layouttest.Check(page, l.Margin); err != nil {
					t.Errorf("%s on %s, page %d: %v", name, paper, i+1, err)
				}
				eachShape(&page.Frame, func(f *layout.Frame, shape layout.Shape) {
					for _, segment := range shape.Path {
						if to := segment.To; !(to.X >= -1 && to.Y >= -1 && to.X <= f.W+1 && to.Y <= f.H+1) {
							t.Errorf("%s on %s, page %d: a mark at %v leaves its %v frame", name, paper, i+1, to, f.Size)
						}
					}
				})
			}
		}
	}
}

func eachShape(f *layout.Frame, visit func(*layout.Frame, layout.Shape)) {
	for _, shape := range f.Shapes {
		visit(f, shape)
	}
	for _, child := range f.Children {
		eachShape(child.Frame, visit)
	}
}

func TestPointsStandLevelWithTheirFigureOnTheScale(t *testing.T) {
	p := plot{ticks: []string{"a", "b", "c"}, lines: []line{{"rising", []float64{0, 2, 5}}}}
	frame := p.draw(lookOf(t, "", "a4", false), layout.Size{W: 300, H: 200})
	drawn := frame.Shapes[slices.IndexFunc(frame.Shapes, func(s layout.Shape) bool { return len(s.Path) == 3 })]
	runs := layouttest.Runs(frame)
	find := func(text string) layout.Rect {
		return runs[slices.IndexFunc(runs, func(r layouttest.Placed) bool { return r.Text == text })].Box
	}
	for i, figure := range []string{"0", "2", "5"} {
		point, level, tick := drawn.Path[i].To, find(figure), find(p.ticks[i])
		if math.Abs(point.Y-level.Y-level.H/2) > 1 || math.Abs(point.X-tick.X-tick.W/2) > 1 {
			t.Errorf("the point for %s is at %v, its figure at %v and its tick at %v", figure, point, level, tick)
		}
	}
}

func TestLinesDifferWithoutColour(t *testing.T) {
	l, seen := lookOf(t, "", "a4", true), map[string]bool{}
	for i := range mostLines {
		seen[fmt.Sprint(penFor(l, i).marker(0, 0))] = true
	}
	if len(seen) != mostLines {
		t.Errorf("%d lines have %d markers", mostLines, len(seen))
	}
}

func TestSentencesFollowTheRules(t *testing.T) {
	const wording = `
		[words.report]
		only.armours = "shown={shown}/{all}"
		types.finding = "best={armour}:{types} {best} {plain}"
		breaking.never = "unbreakable={rating}"
		breaking.lasts = { one = "breakable={rating} {n}", other = "breakable={rating} {n}" }
		d100.extremes = "worst={build}:{worst}:{most} {best} {least}"
		d100.wearing = "{armour}"
		d100.unarmoured = "bare"
		d100.weak = "weak"
		d100.strength_makes_no_difference = "indifferent={strength}"`
	for tweak, phrases := range map[string][]string{
		"":                                {"worst=weak:Padded:8.27", "unbreakable=1", "best=Heavy:Stabby", "Smashy and Flaily", "5.06"},
		"d100.base_allowance = 200":       {"worst=weak:bare:7.35", "indifferent=Strength"},
		"d20.under_includes_equal = true": {" breakable=1"},
		"d20.types.smashy.to_hit = 5":     {"best=Heavy:Smashy"},
		tweaks["crowded"]:                 {"shown=12/49"},
	} {
		text := layouttest.Text(pagesOf(t, lookOf(t, tweak+wording, "a4", false))...)
		for _, phrase := range phrases {
			if !strings.Contains(text, phrase) {
				t.Errorf("with %.40q the report lacks %q", tweak, phrase)
			}
		}
	}
}
