// Package impose places cards on a sheet. It works in whole numbers, because in floating
// point three rows of poker cards come to a hair more than Letter paper holds.
package impose

// A Length counts ten-thousandths of a millimetre.
type Length int64

// MM is one millimetre.
const MM Length = 10_000

const (
	// foldGap is kept clear at each side of a fold, where the paper will not lie flat.
	foldGap = 5 * MM
	// notesBand is the least margin that holds short crop marks and a line of notes.
	notesBand = 6 * MM
)

// An Axis is a direction on the page, which is always upright.
type Axis int

// The axes.
const (
	Across Axis = iota
	Down
)

func (a Axis) other() Axis { return 1 - a }

// A Pair is a position or a size, by Axis.
type Pair [2]Length

// A Box is an area of the page, and the clockwise quarter turns of what goes in it.
type Box struct {
	At, Size Pair
	Turns    int
}

func (b Box) end(axis Axis) Length { return b.At[axis] + b.Size[axis] }

// A Job is cards to be placed.
type Job struct {
	Paper, Card   Pair
	Margin, Bleed Length
	// Fold puts the backs beside the fronts. Otherwise they are overleaf, moved by Offset,
	// and Mirror is the axis that turning the sheet over reverses.
	Fold   bool
	Mirror Axis
	Offset Pair
}

// A Grid is where a job's cards go.
type Grid struct {
	job   Job
	turns int
	// cell is a card as it lies, with its bleed.
	cell  Pair
	count [2]int
	// block covers all the cells on the front of the sheet.
	block Box
	// notesAxis crosses the widest margin.
	notesAxis Axis
}

// Best returns the grid that holds most cards and leaves room for notes, with upright cards if it is a tie.
// It reports false if not even one card fits.
func Best(job Job) (best Grid, ok bool) {
	mirrors := []Axis{job.Mirror}
	if job.Fold {
		mirrors, job.Offset = []Axis{Across, Down}, Pair{}
	}
	for turns := range 2 {
		for _, job.Mirror = range mirrors {
			for _, notes := range []Axis{Down, Across} {
				if g := fill(job, turns, notes); g.Len() > best.Len() {
					best = g
				}
			}
		}
	}
	best.centre()
	return best, best.Len() > 0
}

func fill(job Job, turns int, notes Axis) Grid {
	g := Grid{job: job, turns: turns, cell: Pair{job.Card[turns] + 2*job.Bleed, job.Card[1-turns] + 2*job.Bleed}}
	for _, axis := range []Axis{Across, Down} {
		room, halves, gap := job.Paper[axis]-2*job.Margin, Length(1), Length(0)
		if axis == notes {
			room -= notesBand
		}
		if job.Fold && axis == job.Mirror {
			halves, gap = 2, foldGap
		}
		if g.cell[axis] > 0 {
			g.count[axis] = int(max(0, room/halves-gap) / g.cell[axis])
		}
		g.block.Size[axis] = halves * (Length(g.count[axis])*g.cell[axis] + gap)
	}
	return g
}

// centre puts the block in the middle of the page, or as near to it as leaves one margin wide enough for notes.
func (g *Grid) centre() {
	var spare Pair
	for axis := range spare {
		spare[axis] = g.job.Paper[axis] - 2*g.job.Margin - g.block.Size[axis]
		g.block.At[axis] = g.job.Margin + spare[axis]/2
	}
	if spare[Down] >= spare[Across] {
		g.notesAxis = Down
	}
	widest := spare[g.notesAxis]
	g.block.At[g.notesAxis] = g.job.Margin + min(widest/2, widest-notesBand)
}

// Len returns how many cards a sheet holds.
func (g Grid) Len() int { return g.count[Across] * g.count[Down] }

// Front returns card i's face as it is cut. Cards run across, then down.
func (g Grid) Front(i int) Box {
	box := Box{Turns: g.turns}
	for axis, step := range [2]int{i % g.count[Across], i / g.count[Across]} {
		box.At[axis] = g.block.At[axis] + Length(step)*g.cell[axis] + g.job.Bleed
		box.Size[axis] = g.cell[axis] - 2*g.job.Bleed
	}
	return box
}

// Back returns the place behind Front(i), turned so that the tops of face and back meet.
func (g Grid) Back(i int) Box {
	box := g.behind(g.Front(i))
	if topToBottom := Down - Axis(g.turns); topToBottom == g.job.Mirror {
		box.Turns += 2
	}
	return box
}

func (g Grid) behind(box Box) Box {
	axis := g.job.Mirror
	span := g.job.Paper[axis]
	if g.job.Fold {
		span = g.block.At[axis] + g.block.end(axis)
	}
	box.At[axis] = span - box.end(axis)
	box.At = Pair{box.At[Across] + g.job.Offset[Across], box.At[Down] + g.job.Offset[Down]}
	return box
}
