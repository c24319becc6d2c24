package layout_test

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"

	"overcrit/layout"
)

// The same cases every run, unless -rapid.seed asks for others.
func init() { flag.Set("rapid.seed", "1") }

var cardPapers = []layout.Size{{W: 210 * layout.MM, H: 297 * layout.MM}, {W: 612, H: 792}}

func TestCardsPerSheetOnA4AndLetter(t *testing.T) {
	for name, c := range map[string]struct {
		w, h        float64
		plain, bled [2]int
	}{
		"poker":  {63.5, 88.9, [2]int{9, 9}, [2]int{8, 6}},
		"bridge": {57.15, 88.9, [2]int{9, 9}, [2]int{8, 8}},
		"tarot":  {69.85, 120.65, [2]int{4, 4}, [2]int{4, 4}},
		"mini":   {44.45, 63.5, [2]int{18, 18}, [2]int{12, 12}},
		// These would fill Letter exactly at 2 × 2, with nowhere for the notes.
		"snug": {101.6, 133.35, [2]int{2, 2}, [2]int{2, 2}},
		"vast": {200, 290, [2]int{0, 0}, [2]int{0, 0}},
	} {
		for i, paper := range cardPapers {
			for bleed, want := range map[float64]int{0: c.plain[i], 3.175: c.bled[i]} {
				card := layout.Size{W: c.w * layout.MM, H: c.h * layout.MM}
				grid, ok := layout.Cards{Paper: paper, Card: card, Margin: 6.35 * layout.MM, Bleed: bleed * layout.MM}.Grid()
				if len(grid.Fronts) != want || ok != (want > 0) {
					t.Errorf("%s with %g mm of bleed on %.0f: %d cards, want %d", name, bleed, paper, len(grid.Fronts), want)
				}
			}
		}
	}
}

func anyCardGrid(t *rapid.T) (layout.Cards, layout.CardGrid) {
	mm := func(name string, least, most int) float64 {
		return float64(rapid.IntRange(least*20, most*20).Draw(t, name)) / 20 * layout.MM
	}
	c := layout.Cards{
		Paper: rapid.SampledFrom(cardPapers).Draw(t, "paper"), Card: layout.Size{W: mm("w", 25, 150), H: mm("h", 25, 200)},
		Margin: mm("margin", 0, 25), Bleed: mm("bleed", 0, 10), Offset: layout.Point{X: mm("x", -10, 10), Y: mm("y", -10, 10)},
		Duplex: rapid.SampledFrom([]layout.Duplex{layout.OneSided, layout.FlipLongEdge, layout.FlipShortEdge}).Draw(t, "duplex"),
	}
	c.Fold = c.Duplex == layout.OneSided
	grid, ok := c.Grid()
	if !ok {
		t.Skip("no card fits")
	}
	return c, grid
}

const cardSlack = 0.001

func boxesMeet(a, b layout.Rect) bool {
	a = a.Inset(cardSlack)
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

func boxHolds(outer, inner layout.Rect) bool {
	inner = inner.Inset(cardSlack)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.X+inner.W <= outer.X+outer.W && inner.Y+inner.H <= outer.Y+outer.H
}

func TestCardsNotesAndMarksKeepApartAndOnThePaper(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, grid := anyCardGrid(t)
		paper := layout.Rect{W: c.Paper.W, H: c.Paper.H}
		var boxes []layout.Rect
		for i, front := range grid.Fronts {
			back := grid.Backs[i].Inset(-c.Bleed)
			if boxes = append(boxes, front.Inset(-c.Bleed)); c.Fold {
				boxes = append(boxes, back)
			} else if boxesMeet(back, grid.BackNotes.Rect) {
				t.Fatalf("back %d meets its notes", i)
			}
		}
		for _, strip := range grid.Notes {
			boxes = append(boxes, strip.Rect)
		}
		for _, strip := range append(grid.Notes, grid.BackNotes) {
			if min(strip.W, strip.H) < 8 || !boxHolds(paper.Inset(c.Margin), strip.Rect) {
				t.Fatalf("the strip %.1f cannot print a line of notes", strip.Rect)
			}
		}
		for i, box := range boxes {
			if !boxHolds(paper.Inset(c.Margin), box) {
				t.Fatalf("%.1f is in the margin", box)
			}
			for _, other := range boxes[:i] {
				if boxesMeet(box, other) {
					t.Fatalf("%.1f meets %.1f", box, other)
				}
			}
		}
		n := rapid.IntRange(1, len(grid.Fronts)).Draw(t, "cards")
		checkCropMarks(t, grid.CropMarks(n), paper, append(boxes[len(boxes)-len(grid.Notes):], cellsOf(c, grid, n)...))
	})
}

// cellsOf returns what the first n cards cover on the front of the sheet.
func cellsOf(c layout.Cards, grid layout.CardGrid, n int) (cells []layout.Rect) {
	for i := range n {
		if cells = append(cells, grid.Fronts[i].Inset(-c.Bleed)); c.Fold {
			cells = append(cells, grid.Backs[i].Inset(-c.Bleed))
		}
	}
	return cells
}

func checkCropMarks(t *rapid.T, marks layout.Path, paper layout.Rect, avoid []layout.Rect) {
	const halfWeight = 0.25
	for i := 0; i < len(marks); i += 2 {
		from, to := marks[i].To, marks[i+1].To
		mark := layout.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
		if !boxHolds(paper, mark) {
			t.Fatalf("the mark %.1f is off the paper", mark)
		}
		for _, box := range avoid {
			if boxesMeet(mark.Inset(-halfWeight), box) {
				t.Fatalf("the mark %.1f touches %.1f", mark, box)
			}
		}
	}
}

func TestEveryCutHasACropMarkInLineWithIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, grid := anyCardGrid(t)
		if c.Margin < layout.MM {
			t.Skip("cards may reach the paper's edge")
		}
		n := rapid.IntRange(1, len(grid.Fronts)).Draw(t, "cards")
		marks := grid.CropMarks(n)
		marked := func(distance func(layout.Point) float64) bool {
			for i := 0; i < len(marks); i += 2 {
				if math.Abs(distance(marks[i].To))+math.Abs(distance(marks[i+1].To)) < cardSlack {
					return true
				}
			}
			return false
		}
		for _, card := range grid.Fronts[:n] {
			for _, corner := range []layout.Point{{X: card.X, Y: card.Y}, {X: card.X + card.W, Y: card.Y + card.H}} {
				if !marked(func(p layout.Point) float64 { return p.X - corner.X }) || !marked(func(p layout.Point) float64 { return p.Y - corner.Y }) {
					t.Fatalf("no marks lead to the corner %.1f", corner)
				}
			}
		}
	})
}

func TestAFoldIsFiveMillimetresFromEveryBleed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, grid := anyCardGrid(t)
		if (grid.FoldLine != nil) != c.Fold {
			t.Fatalf("fold is %v, but the line is %v", c.Fold, grid.FoldLine)
		}
		if !c.Fold {
			return
		}
		from, to := grid.FoldLine[0].To, grid.FoldLine[1].To
		crease := layout.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}.Inset(-5 * layout.MM)
		for _, cell := range cellsOf(c, grid, len(grid.Fronts)) {
			if boxesMeet(cell, crease) {
				t.Fatalf("%.1f is too near the fold", cell)
			}
		}
	})
}
