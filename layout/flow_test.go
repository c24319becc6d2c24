package layout_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/layouttest"
)

func body() layout.Style { return layout.Style{Face: fonts.Builtin().Regular, Colour: layout.RGB(0)} }

func paragraph(text string) layout.Paragraph {
	return layout.Paragraph{Text: body().Text(text), Before: 0.3}
}

func flowOf(columns, pages int, blocks ...layout.Block) layout.Flow {
	return layout.Flow{
		Paper: layout.Size{W: 400, H: 300}, Area: layout.Rect{X: 20, Y: 20, W: 360, H: 260}, Gutter: 12,
		Bands: []layout.Band{{Columns: columns, Blocks: blocks}}, Pages: pages, Floor: 7.5, Ceiling: 14,
	}
}

func mustSet(t *testing.T, flow layout.Flow) []*layout.Page {
	t.Helper()
	pages, err := flow.Set()
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

// An author makes random blocks, and remembers the letters that it put in them.
type author struct {
	*rand.Rand
	letters map[rune]int
}

// text never uses the digits, which are left for headers and first columns: those may be repeated.
func (a *author) text(mostWords int) layout.Text {
	alphabet := []rune("aeioutnrslWAVTfy.,ŁőΩж")
	family := fonts.Builtin()
	faces := []*fonts.Face{family.Regular, family.Regular, family.Bold, family.Italic, family.Heading}
	var spans []layout.Span
	for range 1 + a.IntN(mostWords) {
		word := make([]rune, 1+a.IntN(9))
		if a.IntN(150) == 0 {
			word = make([]rune, 90)
		}
		for i := range word {
			word[i] = alphabet[a.IntN(len(alphabet))]
			a.letters[word[i]]++
		}
		ending := []string{" ", " ", " ", " ", " ", " ", "", "\n", "\u00a0", "  "}[a.IntN(10)]
		spans = append(spans, layout.Span{Text: string(word) + ending, Style: layout.Style{Face: faces[a.IntN(len(faces))], Colour: layout.RGB(0)}})
	}
	return layout.NewText(spans...)
}

func (a *author) table(columns, rows, words int) layout.Table {
	table := layout.Table{Stripe: layout.RGB(0xeeeeee), Before: 0.3}
	for i := range columns {
		table.Columns = append(table.Columns, layout.Column{Header: body().Text(fmt.Sprint(i)), Align: layout.Align(a.IntN(3)), Grow: a.IntN(2) == 0})
	}
	for range rows {
		var row layout.TableRow
		if columns > 2 {
			row.Cells = []layout.Text{body().Text(fmt.Sprint(a.IntN(1000)))}
		}
		for len(row.Cells) < columns {
			row.Cells = append(row.Cells, a.text(words))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (a *author) block(depth int) layout.Block {
	switch kind := a.IntN(8); {
	case kind == 0:
		return layout.Heading{Text: a.text(4), Rule: layout.RGB(0), Before: 0.8}
	case kind == 1:
		return a.table(1+a.IntN(6-2*depth), a.IntN(25), 1+a.IntN(6))
	case kind == 2 && depth == 0:
		return layout.Panel{Blocks: []layout.Block{a.block(1), a.block(1)}, Pad: 0.6, Stroke: layout.RGB(0)}
	case kind == 3 && depth == 0:
		return layout.Row{Blocks: []layout.Block{a.block(1), a.block(1), a.block(1)}, Gap: 0.5, MinWidth: 12}
	}
	return layout.Paragraph{Text: a.text(90), Align: layout.Align(a.IntN(3)), Even: a.IntN(4) == 0, Indent: a.Float64(), Before: 0.3}
}

func TestRandomContentNeverOverlapsEscapesOrGoesMissing(t *testing.T) {
	set := 0
	for seed := range uint64(200) {
		a := &author{rand.New(rand.NewPCG(seed, 1)), map[rune]int{}}
		paper, margin := layout.Size{W: 450 + 200*a.Float64(), H: 400 + 450*a.Float64()}, 18+30*a.Float64()
		flow := layout.Flow{Paper: paper, Area: layout.Rect{W: paper.W, H: paper.H}.Inset(margin), Gutter: 10, Pages: a.IntN(3) * 3, Floor: 7.5, Ceiling: 12}
		for range 1 + a.IntN(3) {
			band := layout.Band{Columns: 1 + a.IntN(3), NewPage: a.IntN(4) == 0}
			for range 1 + a.IntN(8) {
				band.Blocks = append(band.Blocks, a.block(0))
			}
			flow.Bands = append(flow.Bands, band)
		}
		pages, err := flow.Set()
		if overflow, ok := errors.AsType[*layout.Overflow](err); ok && (flow.Pages > 0 || overflow.TooWide) {
			continue
		} else if err != nil || flow.Pages > 0 && len(pages) > flow.Pages {
			t.Fatalf("seed %d: %d pages, error %v", seed, len(pages), err)
		}
		set++
		for _, page := range pages {
			if err := layouttest.Check(page, margin); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
		printed := layouttest.Text(pages...)
		for letter, count := range a.letters {
			if got := strings.Count(printed, string(letter)); got != count {
				t.Fatalf("seed %d: %q is printed %d times, not %d", seed, letter, got, count)
			}
		}
	}
	if set < 150 {
		t.Errorf("only %d of the flows were set, so the test proves little", set)
	}
}

func TestTypeIsTheLargestThatFits(t *testing.T) {
	for words := 200; words < 600; words += 37 {
		flow := flowOf(2, 1, paragraph(strings.Repeat("a blow lands ", words/3)))
		size := layouttest.Runs(&mustSet(t, flow)[0].Frame)[0].Size
		flow.Floor, flow.Ceiling = size+0.1, size+0.1
		if _, err := flow.Set(); err == nil && size < 14 {
			t.Errorf("%d words were set at %.1f pt, but fit at %.1f", words, size, size+0.1)
		}
	}
}

func TestOverflowNamesTheBlockAndEnoughToCut(t *testing.T) {
	with := func(words int) layout.Flow {
		long := paragraph(strings.Repeat("word ", words))
		long.Origin = layout.Origin{File: "long.toml", Line: 9}
		return flowOf(2, 1, paragraph("first"), long)
	}
	_, err := with(900).Set()
	overflow, ok := errors.AsType[*layout.Overflow](err)
	if !ok || overflow.Origin.Line != 9 || overflow.Size != 7.5 {
		t.Fatalf("got %#v", err)
	}
	if _, err := with(900 - overflow.Words).Set(); err != nil {
		t.Errorf("cutting the %d words asked for is not enough: %v", overflow.Words, err)
	}
	if _, err := with(900 - overflow.Words + 30).Set(); err == nil {
		t.Errorf("%d words is far more than needs cutting", overflow.Words)
	}
}

// columnsOf returns the text of each line, by page and column.
func columnsOf(pages []*layout.Page) (columns [][]string) {
	for _, page := range pages {
		sides := make([][]string, 2)
		for _, run := range layouttest.Runs(&page.Frame) {
			side := int(run.Box.X / (page.W / 2))
			sides[side] = append(sides[side], run.Text)
		}
		columns = append(columns, slices.DeleteFunc(sides, func(lines []string) bool { return lines == nil })...)
	}
	return columns
}

func TestNoHeadingOrSingleLineIsStranded(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 2))
		var blocks []layout.Block
		for range 25 {
			lines := "first\n" + strings.Repeat("middle\n", random.IntN(6)) + "last"
			blocks = append(blocks, layout.Heading{Text: body().Text("heading"), Before: 0.8}, paragraph(lines))
		}
		for _, lines := range columnsOf(mustSet(t, flowOf(2, 0, blocks...))) {
			if end := lines[len(lines)-1]; end == "heading" || end == "first" || lines[0] == "last" {
				t.Fatalf("seed %d: a column runs from %q to %q", seed, lines[0], end)
			}
		}
	}
}

func TestLongTableRepeatsItsHeaderInEveryColumn(t *testing.T) {
	table := layout.Table{Columns: []layout.Column{{Header: body().Text("header")}}}
	for i := range 90 {
		table.Rows = append(table.Rows, layout.TableRow{Cells: []layout.Text{body().Text(fmt.Sprint(i))}})
	}
	columns := columnsOf(mustSet(t, flowOf(2, 0, table)))
	for _, lines := range columns {
		if lines[0] != "header" || len(lines) < 3 {
			t.Errorf("a column is %q", lines)
		}
	}
	if len(columns) < 6 {
		t.Errorf("90 rows took only %d columns", len(columns))
	}
}

func TestColumnsAreBalanced(t *testing.T) {
	columns := columnsOf(mustSet(t, flowOf(2, 0, paragraph(strings.Repeat("line\n", 11)))))
	if len(columns) != 2 || len(columns[0]) != 6 || len(columns[1]) != 5 {
		t.Errorf("eleven lines were shared as %q", columns)
	}
}

func TestWideGridIsCutIntoPartsThatRepeatTheLabels(t *testing.T) {
	grid := layout.Grid{Table: layout.Table{Columns: []layout.Column{{Header: body().Text("roll")}}, Rows: []layout.TableRow{{Cells: []layout.Text{body().Text("label")}}}}}
	for i := range 40 {
		grid.Columns = append(grid.Columns, layout.Column{Header: body().Text(fmt.Sprint("h", i))})
		grid.Rows[0].Cells = append(grid.Rows[0].Cells, body().Text(fmt.Sprint("c", i)))
	}
	pages := mustSet(t, flowOf(1, 0, grid))
	words := strings.Fields(layouttest.Text(pages...))
	if parts := strings.Count(strings.Join(words, " "), "label"); parts < 2 || len(words) != 80+2*parts {
		t.Errorf("the grid was set as %q", words)
	}
	if err := layouttest.Check(pages[0], 20); err != nil {
		t.Error(err)
	}
}
