package sheet

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// This file draws the band under a d20 sheet's tiles: the scores at the left, and "Getting hurt" over "Armour" at the right.

func bandColumns(space layout.Rect) (left, right layout.Rect) {
	const leftShare = 0.475
	both := across(space, gutter, leftShare, 1-leftShare)
	return both[0], both[1]
}

// panelGap parts a panel's rows from its edge, which holds the hit points or the shield.
const panelGap = 8

func edgeWidth(panel layout.Rect) float64 {
	const rowsNeed, least, most = 196, 44, 64
	return min(max(least, panel.W-panelGap-rowsNeed), most)
}

// drawBand ends its two columns level. Whatever the right one has to spare goes to the hit points.
func (p *D20) drawBand(b *booklet, c *canvas, space *layout.Rect) {
	line := captionHeight + c.row
	hurt, armour := headingHeight+2*c.row+line+cellGap, headingHeight+2*line
	if b.has("wear") {
		armour += line
	}
	left, right := bandColumns(*space)
	foot := max(c.drawScores(b, left, hurt+sectionGap+armour), right.Y+hurt+sectionGap+armour)
	band := cutTop(&right, foot-right.Y)
	lower := cutBottom(&band, armour)
	cutBottom(&band, sectionGap)
	c.drawHurt(b, band)
	p.drawArmour(b, c, lower)
	cutTop(space, foot-space.Y+sectionGap)
}

// drawScores draws the abilities with the saves beside them, over the modifiers and the hit dice.
// It takes no less than a height, and returns where it ends.
func (c *canvas) drawScores(b *booklet, space layout.Rect, least float64) float64 {
	const scaleHeight, savesShare = 24, 0.33
	abilities, saves, top := b.list("abilities"), b.list("saves"), space.Y
	c.hint(abilities.Advice, c.heading(abilities.Title, &space), layout.Right)
	lists := cutTop(&space, captionHeight+float64(max(abilities.Rows, saves.Rows))*c.row)
	beside := layout.Rect{}
	if saves.Rows > 0 {
		beside = cutRight(&lists, savesShare*lists.W)
		cutRight(&lists, gutter)
	}
	c.table(abilities, &lists, abilities.Rows)
	gap := max(cellGap, (top+least-space.Y-scaleHeight-captionHeight-c.row)/2)
	cutTop(&space, gap)
	c.drawModifiers(cutTop(&space, scaleHeight))
	cutTop(&space, gap)
	c.table(b.list("hit_dice"), &space, 1)
	if saves.Rows > 0 {
		c.caption(saves.Title, indented(lowered(layout.Rect{X: beside.X, Y: beside.Y, W: beside.W, H: captionHeight})), layout.Left)
		c.table(saves, &beside, saves.Rows)
	}
	return space.Y
}

// drawModifiers draws the modifier that each run of scores gives.
func (c *canvas) drawModifiers(at layout.Rect) {
	const labelWidth, size = 44, 9
	bands := c.Campaign.D20.Modifiers
	scores := cutTop(&at, at.H/2)
	c.caption(c.Words.Say("sheet.abilities.score"), indented(cutLeft(&scores, labelWidth)), layout.Left)
	c.caption(c.Words.Say("d20sheet.abilities.modifier"), indented(cutLeft(&at, labelWidth)), layout.Left)
	texts, shares := make([]string, len(bands)), make([]float64, len(bands))
	for i, band := range bands {
		texts[i] = c.Words.Range(band.Scores, rules.Dice{})
		shares[i] = c.Body.Text(texts[i]).Width(1) + 1
	}
	for i, cell := range across(scores, 0, shares...) {
		c.label(c.Body, texts[i], cell, size, layout.Centre)
		cell.Y = at.Y
		c.label(c.Bold, rules.Signed(bands[i].Value), cell, size, layout.Centre)
	}
}

// drawHurt gives the hit points the whole panel where the rules have no Pain.
func (c *canvas) drawHurt(b *booklet, space layout.Rect) {
	aside := c.heading(c.Words.Say("d20sheet.hurt.title"), &space)
	counter := space
	if b.has("pain") {
		counter = cutLeft(&space, edgeWidth(space))
		cutLeft(&space, panelGap)
	}
	cutTop(&counter, 2*cellGap)
	c.drawTallCounter(counter, b.sheet.Section("wounds"))
	if !b.has("pain") {
		return
	}
	pain, rolls := b.list("pain"), b.list("hurt_rolls")
	c.hint(rolls.Hint, aside, layout.Right)
	foot := cutBottom(&space, captionHeight+c.row)
	cutBottom(&space, cellGap)
	for height := space.H / float64(pain.Rows); pain.left() > 0; {
		c.tableRow(pain, cutTop(&space, height))
	}
	c.table(rolls, &foot, 1)
}

// drawTallCounter frames the hit points now, with room above the full figure for a pencil to keep count.
func (c *canvas) drawTallCounter(at layout.Rect, section *boxes.Section) {
	const size, fullWidth, wordsWidth = 16, 28, 28
	row, columns := section.Row(1), section.Columns
	c.outline(at, c.Ink, lineWeight)
	c.mark(row[0].Name, layout.Rect{X: at.X, Y: at.Y + at.H, W: c.Area().W / 2, H: markHeight}, layout.Left)
	at = at.Inset(1.5 * cellGap)
	c.caption(columns[0].Caption, cutTop(&at, captionHeight-cellGap), layout.Centre)
	foot := cutBottom(&at, c.row)
	full := cutRight(&foot, min(fullWidth, 0.6*foot.W))
	c.cell(full, true)
	c.put(row[1], lowered(full))
	c.hint(columns[1].Caption, lowered(cutRight(&foot, min(foot.W, wordsWidth))), layout.Centre)
	c.putSized(row[0], at, size)
}

func (p *D20) drawArmour(b *booklet, c *canvas, space layout.Rect) {
	armour := b.list("armour")
	c.hint(armour.Advice, c.heading(armour.Title, &space), layout.Right)
	edge := cutLeft(&space, edgeWidth(space))
	cutLeft(&space, panelGap)
	c.page.Place(p.shield, edge.X, edge.Y+(edge.H-p.shield.H)/2)
	for _, id := range []string{"armour", "shield", "wear"} {
		if b.has(id) {
			c.table(b.list(id), &space, 1)
		}
	}
}
