package impose

// How far from the cards a crop mark starts, and where it ends.
const (
	markGap               = MM / 2
	longReach, shortReach = 45 * MM / 10, 28 * MM / 10
)

// deepestNotes keeps notes near the cards however wide the margin is.
const deepestNotes = 12 * MM

// A Line runs between two points.
type Line [2]Pair

func lineAlong(axis Axis, from, to, at Length) (line Line) {
	line[0][axis], line[1][axis] = from, to
	line[0][axis.other()], line[1][axis.other()] = at, at
	return line
}

// Marks returns the crop marks for a sheet of n cards. They lie outside every card's bleed.
func (g Grid) Marks(n int) (marks []Line) {
	used := [2]int{min(n, g.count[Across]), (n + g.count[Across] - 1) / g.count[Across]}
	for _, axis := range []Axis{Across, Down} {
		start := g.block.At[axis]
		end, reach := start+Length(used[axis])*g.cell[axis], g.reach(axis)
		for _, span := range [][2]Length{{max(0, start-reach), start - markGap}, {end + markGap, min(g.job.Paper[axis], end+reach)}} {
			if span[0] >= span[1] {
				continue // the cards reach the paper's edge
			}
			for _, cut := range g.cuts(axis.other(), used[axis.other()]) {
				marks = append(marks, lineAlong(axis, span[0], span[1], cut))
			}
		}
	}
	return marks
}

// cuts returns where the first n cells along an axis are cut. With no bleed, neighbours share a cut.
func (g Grid) cuts(axis Axis, n int) (cuts []Length) {
	for i := range n {
		start := g.block.At[axis] + Length(i)*g.cell[axis]
		if i == 0 || g.job.Bleed > 0 {
			cuts = append(cuts, start+g.job.Bleed)
		}
		cuts = append(cuts, start+g.cell[axis]-g.job.Bleed)
	}
	return cuts
}

// reach shortens the marks that share a narrow margin with notes.
func (g Grid) reach(axis Axis) Length {
	if _, after := g.margins(g.block); axis == g.notesAxis && after < 2*notesBand {
		return shortReach
	}
	return longReach
}

// margins returns the printable room before and after a block, across the widest margin.
func (g Grid) margins(block Box) (before, after Length) {
	axis := g.notesAxis
	return block.At[axis] - g.job.Margin, g.job.Paper[axis] - g.job.Margin - block.end(axis)
}

// FoldLine returns the line midway between the fronts and backs of a folded sheet.
func (g Grid) FoldLine() Line {
	across := g.job.Mirror
	along := across.other()
	return lineAlong(along, g.block.At[along], g.block.end(along), g.block.At[across]+g.block.Size[across]/2)
}

// Notes returns the strips for notes on the front: one after the cards, and one before them if there is room.
func (g Grid) Notes() []Box {
	before, after := g.margins(g.block)
	gap := g.reach(g.notesAxis) + markGap/2
	strips := []Box{g.stripAfter(g.block, gap, after)}
	if before >= notesBand {
		strips = append(strips, g.stripBefore(g.block, gap, before))
	}
	return strips
}

// BackNotes returns the strip for notes overleaf, on whichever side the offset leaves more room.
func (g Grid) BackNotes() Box {
	block := g.behind(g.block)
	before, after := g.margins(block)
	if before > after {
		return g.stripBefore(block, (before-min(before, notesBand/2))/4, before)
	}
	return g.stripAfter(block, (after-min(after, notesBand/2))/4, after)
}

func (g Grid) stripAfter(block Box, gap, room Length) Box {
	return g.strip(block.end(g.notesAxis)+gap, min(room-gap, deepestNotes))
}

func (g Grid) stripBefore(block Box, gap, room Length) Box {
	depth := min(room-gap, deepestNotes)
	return g.strip(block.At[g.notesAxis]-gap-depth, depth)
}

// strip runs the whole printable length of the page. In a side margin it reads upwards.
func (g Grid) strip(at, depth Length) (box Box) {
	axis, along := g.notesAxis, g.notesAxis.other()
	box.At[axis], box.Size[axis] = at, depth
	box.At[along], box.Size[along] = g.job.Margin, g.job.Paper[along]-2*g.job.Margin
	if axis == Across {
		box.Turns = 3
	}
	return box
}
