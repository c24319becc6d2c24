package layout

import "slices"

// A Grid is a look-up chart: a table with labels in its first column and equal columns of figures.
// When it is too wide its type shrinks a little, and after that it is cut into parts that each repeat the labels.
type Grid struct{ Table }

const (
	gridCellX     = 0.22
	gridMinShrink = 0.72
)

func (g Grid) strips(in room) []strip {
	if len(g.Columns) < 2 {
		return g.Table.strips(in)
	}
	natural := g.measure(Text.longestLine, Text.longestLine)
	label, cell, count := natural[0]+2*gridCellX+defaultCellX, slices.Max(natural[1:])+2*gridCellX, len(natural)-1
	smallest := min(in.size, max(in.size*gridMinShrink, smallestShrunk))
	across := evenShare(count, int((in.width/smallest-label)/cell))
	in.size = max(smallest, min(in.size, in.width/(label+cell*float64(across))))

	widths := slices.Repeat([]float64{(in.width/in.size - label) / float64(across)}, 1+across)
	widths[0] = label
	var strips []strip
	for first := 1; first <= count; first += across {
		part := g.part(first, min(first+across, count+1)).stripsAt(in, ruling{size: in.size, widths: widths, pad: gridCellX})
		for i := range len(part) - 1 {
			part[i].keep = true
		}
		strips = append(strips, part...)
	}
	return strips
}
