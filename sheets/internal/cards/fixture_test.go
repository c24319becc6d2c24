package cards

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/sheet/sheettest"
)

type failer = sheettest.Failer

func must[T any](value T, err error) func(failer) T {
	return func(t failer) T {
		if err != nil {
			t.Fatalf("%v", err)
		}
		return value
	}
}

// tweaked returns the built-in campaign with a tweak laid over it.
func tweaked(t failer, tweak string) *look.Look {
	return must(look.New(sheettest.Rules(t, tweak)))(t)
}

// deckOf returns a deck with options given as "name=value".
func deckOf(t failer, l *look.Look, id string, options ...string) rules.Deck {
	d := must(l.Campaign.Deck(id))(t)
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		if err := d.Set(name, value); err != nil {
			t.Fatalf("%v", err)
		}
	}
	return d
}

// anyDeck returns a deck of a random table, with random paper and options. It may not fit.
func anyDeck(t *rapid.T, builtin rules.Campaign) (*look.Look, rules.Deck) {
	mm := func(name string, least, most int) rules.Decimal {
		return rules.Decimal(rapid.IntRange(least*10, most*10).Draw(t, name)) * rules.One / 10
	}
	c := builtin
	c.Paper, c.Margin, c.InkSaver = rapid.SampledFrom([]string{"a4", "letter"}).Draw(t, "paper"), mm("margin", 0, 25), rapid.Bool().Draw(t, "ink")
	d := c.Cards
	d.Table, d.Name = anyTable(t), anyWords(t, 1, 5)
	d.Width, d.Height, d.Bleed, d.OffsetX, d.OffsetY = mm("w", 25, 130), mm("h", 25, 160), mm("bleed", 0, 10), mm("x", -10, 10), mm("y", -10, 10)
	if rapid.IntRange(0, 3).Draw(t, "roomy") > 0 {
		d.Width, d.Height = d.Width/2+45*rules.One, d.Height/2+45*rules.One
	}
	d.Backs = rapid.SampledFrom([]string{"long-edge", "short-edge", "fold", "none"}).Draw(t, "backs")
	d.Draw = rapid.SampledFrom([]rules.Draw{rules.Fair, rules.Random, rules.Each}).Draw(t, "draw")
	d.Cards, d.Seed, d.Single = rapid.IntRange(1, 25).Draw(t, "cards"), rapid.Int64Min(0).Draw(t, "seed"), rapid.IntRange(0, 5).Draw(t, "single") == 5
	return must(look.New(&c))(t), d
}

func anyWords(t *rapid.T, least, most int) string {
	words := []string{"a", "blow", "Notch", "−2", "shatters", "Ωμέγα", "щит", "(d6)", "Donaudampfschifffahrtsgesellschaft"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), least, most).Draw(t, "words"), " ")
}

func anyTable(t *rapid.T) *rules.Table {
	rows := rapid.IntRange(2, 8).Draw(t, "rows")
	table := &rules.Table{Die: rules.Dice{Count: 1, Sides: rows}, Art: rapid.SampledFrom([]string{"rune", "strike", "skull"}).Draw(t, "art")}
	for i := range rows {
		row := rules.Row{Faces: rules.Range{Low: i + 1, High: i + 1}, Title: anyWords(t, 0, 3), Severity: rapid.IntRange(0, 3).Draw(t, "severity")}
		row.Text = make(rules.Text, rapid.IntRange(0, 2).Draw(t, "paragraphs"))
		for j := range row.Text {
			row.Text[j].Marker = rapid.SampledFrom([]string{"", "•"}).Draw(t, "marker")
			row.Text[j].Spans = []rules.Span{{Text: anyWords(t, 1, 20), Bold: rapid.Bool().Draw(t, "bold")}}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// printed returns the faces and backs on a page, in order.
func printed(page *layout.Page, d rules.Deck) (faces, backs []layout.Child) {
	for _, child := range page.Children {
		if child.Frame.Size != (layout.Size{W: points(d.Width), H: points(d.Height)}) || len(child.Frame.Children) == 0 {
			continue
		}
		if child.Frame.Shared {
			backs = append(backs, child)
		} else {
			faces = append(faces, child)
		}
	}
	return faces, backs
}

// straightLines returns the ends of each straight line that is stroked on a page itself.
func straightLines(page *layout.Page) (lines [][2]layout.Point) {
	for _, shape := range page.Shapes {
		for i, step := range shape.Path {
			if step.Op == layout.LineOp && shape.Stroke != 0 {
				lines = append(lines, [2]layout.Point{shape.Path[i-1].To, step.To})
			}
		}
	}
	return lines
}

// crossing returns where a level and an upright line on a page pass through each other.
func crossing(t failer, page *layout.Page) layout.Point {
	lines := straightLines(page)
	inside := func(v, a, b float64) bool { return min(a, b) < v && v < max(a, b) }
	for _, level := range lines {
		for _, upright := range lines {
			if level[0].Y == level[1].Y && upright[0].X == upright[1].X &&
				inside(upright[0].X, level[0].X, level[1].X) && inside(level[0].Y, upright[0].Y, upright[1].Y) {
				return layout.Point{X: upright[0].X, Y: level[0].Y}
			}
		}
	}
	t.Fatalf("the page has no cross")
	return layout.Point{}
}

func textOf(f *layout.Frame) string { return layouttest.Text(&layout.Page{Frame: *f}) }

func squeezed(text string) string {
	return strings.NewReplacer(" ", "", "\n", "", "•", "").Replace(text)
}

func oneRow(text string) string {
	return fmt.Sprintf("[tables.overcrit.rows]\n01-02 = { title = \"Edited\", severity = 1, text = %q }\n", text)
}

func dealerOf(t *testing.T, l *look.Look, d rules.Deck) *Dealer {
	t.Helper()
	return must(NewDealer(l, d))(t)
}
