package sheet

import (
	"fmt"

	"overcrit/layout"
)

const (
	// stanceLines is the stance's four rows and its pool.
	stanceLines                      = 5
	stanceLabelShare, ownStanceShare = 0.275, 0.13 // of the line
)

// A stanceRow is one of a stance's figures. ofSplit ends the name of its box in each split.
type stanceRow struct {
	field, ofSplit, title string
	holds                 content
}

// drawStance draws the character's own split of the pool, beside all the splits that spend it.
func (p *Press) drawStance(c *canvas, space *layout.Rect) {
	s, splits := p.system, 0
	for c.has(numbered("split", splits+1) + "_offence") {
		splits++
	}
	c.hint("Split your pool anew each round.", c.heading("Stance", space), layout.Right)
	_, own, others := stanceCells(lowered(cutTop(space, captionHeight)))
	c.label(c.Caption.In(c.Accent), "yours", own, captionSize, layout.Centre)
	c.caption(fmt.Sprintf("splits, in steps of %d", s.DexterityStep), others, layout.Centre)
	for _, row := range []stanceRow{
		{"offence", "offence", "Offence", figures}, {"defence", "defence", "Defence", figures},
		{"attack", "attack", "CR + offence", results}, {"defended_cp", "cp", "CP − defence", results},
	} {
		c.drawStanceRow(row, splits, cutTop(space, c.row))
	}

	label, pool, beside := stanceCells(cutTop(space, c.row))
	c.drawOwn(stanceRow{field: "dexterity_pool", title: "Pool to split", holds: results}, label, pool)
	cutTop(&beside, cellGap/2)
	c.hint("Your "+s.Dexterity.Name+" d100 bonus. If\nnegative, it raises your CP.", beside, layout.Left)
	c.drawWarning("stance_note", "Says when a stance is not allowed", space)
}

func (c *canvas) has(name string) bool {
	_, there := c.values[name]
	return there
}

func stanceCells(line layout.Rect) (label, own, others layout.Rect) {
	width := line.W
	label = cutLeft(&line, stanceLabelShare*width)
	cutLeft(&line, cellGap)
	own = cutLeft(&line, ownStanceShare*width)
	cutLeft(&line, 2*cellGap)
	return label, own, line
}

// drawOwn draws a row's title, and the character's own figure.
func (c *canvas) drawOwn(row stanceRow, label, own layout.Rect) {
	c.cell(label, words)
	c.label(c.Body, row.title, indented(lowered(label)), textSize, layout.Left)
	b := c.strong(c.number(row.field, row.title+": how much of the pool you put here"), strongSize)
	if row.holds == results {
		c.cell(own, results)
		b.tip, b.result = row.title+": worked out for you", true
	} else {
		c.page.Draw(layout.Shape{Path: layout.BoxPath(lowered(own), 0), Stroke: c.Accent, Weight: lineWeight})
	}
	c.put(b, lowered(own))
}

func (c *canvas) drawStanceRow(row stanceRow, splits int, line layout.Rect) {
	const narrowest, splitSize, emsInCell = 8, 9, 1.7
	label, own, others := stanceCells(line)
	c.drawOwn(row, label, own)
	gap := min(cellGap/2, max(0, others.W/float64(splits)-narrowest))
	for i, cell := range evenly(others, gap, splits) {
		b := c.number(numbered("split", i+1)+"_"+row.ofSplit, fmt.Sprintf("Split %d: %s", i+1, row.title))
		b.size = min(splitSize, cell.W/emsInCell)
		c.cell(cell, results)
		c.put(worked(b), lowered(cell))
	}
}
