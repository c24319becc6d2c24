package sheet

import (
	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

const (
	// stanceLines is the stance's four rows and its pool.
	stanceLines                      = 5
	stanceLabelShare, ownStanceShare = 0.275, 0.13 // of the line
)

// drawStance draws the character's own split of the pool, with each row of splits as a column beside it.
func (c *canvas) drawStance(stance, splits *boxes.Section, space *layout.Rect) {
	const narrowest, splitSize, emsInCell = 8, 9, 1.7
	c.hint(stance.Advice, c.heading(stance.Title, space), layout.Right)
	_, own, others := stanceCells(lowered(cutTop(space, captionHeight)))
	c.label(c.Caption.In(c.Accent), stance.Columns[1].Caption, own, captionSize, layout.Centre)
	c.caption(splits.Advice, others, layout.Centre)
	columns := make([][]boxes.Box, splits.Rows)
	for i := range columns {
		columns[i] = splits.Row(i + 1)
	}
	for line := range stanceLines - 1 {
		others := c.drawOwnStance(stance.Row(line+1), cutTop(space, c.row))
		gap := min(cellGap/2, max(0, others.W/float64(splits.Rows)-narrowest))
		for i, cell := range evenly(others, gap, splits.Rows) {
			c.cell(cell, true)
			c.putSized(columns[i][line], lowered(cell), min(splitSize, cell.W/emsInCell))
		}
	}
	beside := c.drawOwnStance(stance.Row(stanceLines), cutTop(space, c.row))
	cutTop(&beside, cellGap/2)
	c.hint(stance.Hint, beside, layout.Left)
	c.drawWarning(stance.Note, space)
}

func stanceCells(line layout.Rect) (label, own, others layout.Rect) {
	width := line.W
	label = cutLeft(&line, stanceLabelShare*width)
	cutLeft(&line, cellGap)
	own = cutLeft(&line, ownStanceShare*width)
	cutLeft(&line, 2*cellGap)
	return label, own, line
}

// drawOwnStance draws a row's label and the character's own figure, and returns the rest of the line.
func (c *canvas) drawOwnStance(row []boxes.Box, line layout.Rect) layout.Rect {
	label, own, others := stanceCells(line)
	c.cell(label, false)
	c.put(row[0], lowered(label))
	if row[1].Typed() {
		c.page.Draw(layout.Shape{Path: layout.BoxPath(lowered(own), 0), Stroke: c.Accent, Weight: lineWeight})
	} else {
		c.cell(own, true)
	}
	c.put(row[1], lowered(own))
	return others
}
