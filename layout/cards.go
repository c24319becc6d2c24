package layout

import (
	"math"

	"overcrit/layout/internal/impose"
)

// Cards says how cards are to be printed on upright paper.
type Cards struct {
	Paper, Card   Size
	Margin, Bleed float64
	// Fold puts the backs beside the fronts, across a fold. Otherwise they go overleaf, by Duplex.
	Fold   bool
	Duplex Duplex
	// Offset moves the backs that are overleaf right and down on their own page.
	Offset Point
}

// A Slot is a box on a page, and the clockwise quarter turns of what goes in it.
type Slot struct {
	Rect
	Turns int
}

// A CardGrid is where cards go on a sheet.
type CardGrid struct {
	// Fronts are the cards as they are cut, and Backs the place behind each.
	Fronts, Backs []Slot
	// Notes are one or two strips of the widest margins, clear of the crop marks and of what the
	// printer cannot reach. BackNotes is one overleaf. Each holds a line of small type at least.
	Notes     []Slot
	BackNotes Slot
	// FoldLine is empty unless the sheet is folded.
	FoldLine Path

	grid impose.Grid
}

// Grid fits as many cards on a sheet as leave room for its notes, turning them if that fits more.
// It reports false if none fits.
func (c Cards) Grid() (CardGrid, bool) {
	job := impose.Job{
		Paper: exactPair(c.Paper.W, c.Paper.H), Card: exactPair(c.Card.W, c.Card.H), Offset: exactPair(c.Offset.X, c.Offset.Y),
		Margin: exactLength(c.Margin), Bleed: exactLength(c.Bleed), Fold: c.Fold,
	}
	if c.Duplex == FlipShortEdge {
		job.Mirror = impose.Down
	}
	grid, ok := impose.Best(job)
	if !ok {
		return CardGrid{}, false
	}
	g := CardGrid{BackNotes: slotOf(grid.BackNotes()), grid: grid}
	for i := range grid.Len() {
		g.Fronts, g.Backs = append(g.Fronts, slotOf(grid.Front(i))), append(g.Backs, slotOf(grid.Back(i)))
	}
	for _, strip := range grid.Notes() {
		g.Notes = append(g.Notes, slotOf(strip))
	}
	if c.Fold {
		g.FoldLine = pathOf(grid.FoldLine())
	}
	return g, true
}

// CropMarks returns the marks for a sheet that holds the first n fronts. None touches a card or its bleed.
func (g CardGrid) CropMarks(n int) Path { return pathOf(g.grid.Marks(n)...) }

func exactLength(points float64) impose.Length {
	return impose.Length(math.Round(points / MM * float64(impose.MM)))
}

func exactPair(x, y float64) impose.Pair { return impose.Pair{exactLength(x), exactLength(y)} }

func pointOf(p impose.Pair) Point {
	const perPoint = float64(impose.MM) / MM
	return Point{float64(p[impose.Across]) / perPoint, float64(p[impose.Down]) / perPoint}
}

func slotOf(box impose.Box) Slot {
	at, size := pointOf(box.At), pointOf(box.Size)
	return Slot{Rect{at.X, at.Y, size.X, size.Y}, box.Turns}
}

func pathOf(lines ...impose.Line) (path Path) {
	for _, line := range lines {
		from, to := pointOf(line[0]), pointOf(line[1])
		path = path.Move(from.X, from.Y).Line(to.X, to.Y)
	}
	return path
}
