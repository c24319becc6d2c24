package sheet

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// This file draws "Getting hurt" and "Armour". They share their columns: a picture or a box at the left, and then rows
// of a label, a value, and squares or a reminder. Their rows are level with those of the abilities.

const (
	// panelRestWidth holds the longest track, or two lines of small print.
	panelRestWidth = 112
	panelGap       = 6
	// panelRowHeight keeps two lines of small print clear of the rules.
	panelRowHeight = 20.6
)

// panelColumns parts a panel into its left edge and its rows.
func panelColumns(area layout.Rect) (edge, rows layout.Rect) {
	const edgeShare = 0.32 // of what the last column leaves
	edge = cutLeft(&area, (area.W-panelRestWidth)*edgeShare)
	cutLeft(&area, panelGap)
	return edge, area
}

func panelCells(line layout.Rect) (label, value, rest layout.Rect) {
	rest = cutRight(&line, panelRestWidth)
	cutRight(&line, cellGap)
	both := evenly(line, cellGap, 2)
	return both[0], both[1], rest
}

// panelRow draws a label and its box at the top of rows, and returns the rest of the line.
func (c *canvas) panelRow(rows *layout.Rect, label string, b boxes.Box) layout.Rect {
	left, value, rest := panelCells(cutTop(rows, c.row))
	c.cell(left, false)
	c.put(boxes.Fixed(label), lowered(left))
	c.cell(value, b.Role == boxes.Result)
	c.put(b, lowered(value))
	return rest
}

// remind fills the rest of a panel's row with small print.
func (c *canvas) remind(text string, rest layout.Rect) {
	c.hairline(rest)
	c.hint(text, indented(rest), layout.Left)
}

// trackRow draws a count and its squares, with a reminder in the room that they leave.
func (c *canvas) trackRow(rows *layout.Rect, label string, count, track boxes.Box, reminder string) {
	rest := c.panelRow(rows, label, count)
	c.hairline(rest)
	c.put(track, lowered(cutLeft(&rest, min(rest.W, 2*textInset+trackPitch*float64(len([]rune(track.Usual)))))))
	if reminder != "" {
		c.hint(reminder, indented(rest), layout.Left)
	}
}

// markAbove leaves a place for a mark under the row that has just been cut from rows.
func (c *canvas) markAbove(rows layout.Rect, name string) {
	rows.H = 0
	c.markUnder(name, rows)
}

func (p *D20) drawHurt(b *booklet, c *canvas, space *layout.Rect) {
	w, pain, rolls := c.Words, b.sheet.Section("pain"), b.sheet.Section("hurt_rolls")
	c.hint(w.Say("d20sheet.hurt.healing"), c.heading(w.Say("d20sheet.hurt.title"), space), layout.Right)
	edge, rows := panelColumns(cutTop(space, captionHeight+float64(pain.Rows+len(rolls.Columns))*c.row))
	cutTop(&edge, 2*cellGap)
	c.drawTallCounter(edge, b.sheet.Section("wounds"))

	_, value, rest := panelCells(lowered(cutTop(&rows, captionHeight)))
	c.caption(w.Say("d20sheet.hurt.now"), value, layout.Centre)
	c.caption(pain.Columns[2].Caption, indented(rest), layout.Left)
	for n := range pain.Rows {
		row := pain.Row(n + 1)
		c.trackRow(&rows, row[0].Label, row[1], row[2], "")
		c.markAbove(rows, row[1].Name)
	}
	row := rolls.Row(1)
	c.remind(w.Say("d20sheet.hurt.awake_note"), c.panelRow(&rows, w.Say("d20sheet.hurt.awake_label"), row[0]))
	c.remind(w.Say("d20sheet.hurt.death_note", "dice", w.Dice(c.Campaign.D20.DeathDicePerPoint)), c.panelRow(&rows, row[1].Label, row[1]))
}

// drawTallCounter frames the hit points now, with room above the full figure for a pencil to keep count.
func (c *canvas) drawTallCounter(at layout.Rect, section *boxes.Section) {
	const size, fullWidth = 16, 30
	row, columns := section.Row(1), section.Columns
	c.outline(at, c.Ink, lineWeight)
	c.mark(row[0].Name, layout.Rect{X: at.X, Y: at.Y + at.H, W: c.Area().W / 2, H: markHeight}, layout.Left)
	at = at.Inset(1.5 * cellGap)
	c.caption(columns[0].Caption, cutTop(&at, captionHeight-cellGap), layout.Centre)
	foot := cutBottom(&at, c.row)
	full := cutRight(&foot, fullWidth)
	c.cell(full, true)
	c.put(row[1], lowered(full))
	c.hint(columns[1].Caption, lowered(foot), layout.Centre)
	c.putSized(row[0], at, size)
}

func (p *D20) drawArmour(b *booklet, c *canvas, space *layout.Rect) {
	const lines, figureWidth = 5, 30
	w, s, armour := c.Words, c.Campaign.D20, b.sheet.Section("armour")
	worn, shield, wear := armour.Row(1), b.sheet.Section("shield").Row(1), b.sheet.Section("wear").Row(1)
	c.hint(armour.Advice, c.heading(armour.Title, space), layout.Right)
	edge, rows := panelColumns(cutTop(space, captionHeight+lines*c.row))
	c.page.Place(p.shield, edge.X, edge.Y+(edge.H-p.shield.H)/2)

	_, value, rest := panelCells(lowered(cutTop(&rows, captionHeight)))
	c.caption(armour.Columns[0].Caption, indented(value), layout.Left)
	c.caption(armour.Columns[1].Caption, indented(rest), layout.Left)
	rest = c.panelRow(&rows, w.Say("d20sheet.armour.worn_label"), worn[0])
	c.cell(rest, false)
	c.put(worn[1], lowered(rest))
	c.markAbove(rows, worn[0].Name)

	rest = c.panelRow(&rows, w.Say("d20sheet.armour.shield_label"), shield[0])
	c.markAbove(rows, shield[0].Name)
	c.hairline(layout.Rect{X: rest.X, Y: rest.Y, W: rest.W - figureWidth - cellGap, H: rest.H})
	shield[2].Label = w.Say("d20sheet.armour.ac_no_shield")
	c.total(shield[2], figureWidth, &rest)
	c.remind(w.Say("d20sheet.armour.missiles_note", "melee", rules.Signed(s.ShieldMelee), "missiles", rules.Signed(s.ShieldMissiles)),
		c.panelRow(&rows, w.Say("d20sheet.armour.missiles_label"), shield[1]))

	c.trackRow(&rows, w.Say("d20sheet.weapons.notches"), wear[0], wear[1], w.Say("d20sheet.armour.notches_note", "ac", rules.Signed(s.ACPerNotch)))
	c.markAbove(rows, wear[0].Name) // which speaks for the spares too
	c.trackRow(&rows, w.Say("d20sheet.armour.spares_label"), wear[2], wear[3], w.Say("d20sheet.armour.spares_note"))
}

// drawModifiers draws the modifier that each run of scores gives.
func (c *canvas) drawModifiers(at layout.Rect) {
	const labelWidth, size = 37, 9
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
