package handout

import (
	"cmp"
	"math"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/parallel"
)

// A stretch is a masthead or a section, measured once however many ways it is tried.
type stretch struct {
	blocks []layout.Block
	// columns is 0 if it goes with the rest of the page.
	columns int
	newPage bool
}

func stretches(l *look.Look, h *rules.Handout) (all []stretch) {
	var runs [][]rules.Section
	for i, section := range h.Sections {
		if i > 0 && isSecret(section) && isSecret(h.Sections[i-1]) && !startsPage(section) {
			runs[len(runs)-1] = append(runs[len(runs)-1], section)
		} else {
			runs = append(runs, []rules.Section{section})
		}
	}
	measured := make([][]layout.Block, len(runs))
	parallel.Each(len(measured), func(i int) { measured[i] = blocks(l, runs[i], h.MaxSize) })
	for i, run := range runs {
		section := run[0]
		if i > 0 && runs[i-1][0].Stats != nil {
			setGap(measured[i], afterStatBlock)
		}
		s := stretch{measured[i], section.Columns, startsPage(section)}
		if i == 0 || section.Headline != "" {
			all, s.newPage = append(all, stretch{[]layout.Block{masthead(l, h, section)}, 1, true}), false
		}
		if l.Phone {
			s.columns = 1
		} else if s.columns == 0 {
			s.columns = columnsFor(l, s.blocks, h.MaxSize)
		} else if l.Size.W < smallPaper {
			s.columns = (s.columns + 1) / 2
		}
		// A heading on its own goes with what it heads.
		if last := len(all) - 1; i > 0 && !s.newPage && section.Headline == "" && all[last].columns == 0 && isHeading(all[last].blocks) {
			all[last].columns = s.columns
		}
		all = append(all, s)
	}
	return all
}

func isHeading(blocks []layout.Block) bool {
	return !slices.ContainsFunc(blocks, func(block layout.Block) bool { _, ok := block.(layout.Heading); return !ok })
}

// bands groups what flows together. Whatever has no columns of its own gets unstated.
func bands(stretches []stretch, unstated int) (all []layout.Band) {
	for _, s := range stretches {
		columns := cmp.Or(s.columns, unstated)
		if s.newPage || all[len(all)-1].Columns != columns {
			all = append(all, layout.Band{Columns: columns, NewPage: s.newPage})
		}
		last := &all[len(all)-1]
		last.Blocks = append(last.Blocks, s.blocks...)
	}
	return all
}

// usualColumns is for a handout that states none, unless it is short or its tables call for another number:
// two on A4, three on its side, and one on A5.
func usualColumns(l *look.Look) int {
	const usualWidth = 100 * layout.MM
	return max(1, int(math.Round(l.Size.W/usualWidth)))
}

// columnsFor gives a long, narrow table more columns than usual, and one that the usual columns would cramp the page's whole width.
// It returns 0 for anything else.
func columnsFor(l *look.Look, blocks []layout.Block, size float64) int {
	const rowsInAColumn, most, roomToGrow = 25, 6, 1.15
	i := slices.IndexFunc(blocks, func(block layout.Block) bool { _, ok := block.(layout.Table); return ok })
	if i < 0 {
		return 0
	}
	table, width := blocks[i].(layout.Table), l.Area().W+gutter
	natural, readable := widthsOf(table)
	usual := usualColumns(l)
	if len(table.Columns) > 2 && readable*size > width/float64(usual)-gutter {
		return 1
	}
	fitting, needed := int(width/(natural*size*roomToGrow+gutter)), (len(table.Rows)+rowsInAColumn-1)/rowsInAColumn
	if columns := min(most, fitting, needed); columns > usual {
		return columns
	}
	return 0
}

// widthsOf returns, in ems, the width at which few of a table's cells wrap, and that below which they wrap too often to read well.
func widthsOf(table layout.Table) (natural, readable float64) {
	const padding, shortestMeasure, outliers = 0.7, 13, 12 // ems, ems, and one row in this many
	widths := make([]float64, len(table.Rows))
	for i, column := range table.Columns {
		for j, row := range table.Rows {
			if widths[j] = 0; i < len(row.Cells) {
				widths[j] = row.Cells[i].Width(1)
			}
		}
		slices.Sort(widths)
		usual := column.Header.Width(1) / 2 // it can wrap
		if len(widths) > 0 {
			usual = max(usual, widths[len(widths)-1-len(widths)/outliers])
		}
		natural, readable = natural+usual+padding, readable+min(usual, shortestMeasure)+padding
	}
	return natural, readable
}
