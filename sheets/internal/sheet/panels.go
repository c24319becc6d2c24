package sheet

import (
	"fmt"
	"strconv"

	"overcrit/layout"
)

const (
	nameHeight, tileHeight = 40, 79
	bigSize                = 27
	warningHeight          = 11
	stanceHeight           = headingHeight + captionHeight + 4*rowHeight + 2*warningHeight
	leastWounds            = 40
)

// drawName draws the line that says whose sheet it is.
func (c *canvas) drawName(line layout.Rect) {
	name := c.strong(c.words("name", "The character's name"), 25)
	level := c.number("level", "Level: the count of your hit dice, unless you type another")
	boxes := []box{name, c.words("class", "Class"), level, c.words("player", "The player's name")}
	for i, cell := range across(line, gutter, 7.2, 3, 1, 3) {
		c.caption(boxes[i].name, cutBottom(&cell, captionHeight), layout.Left)
		c.underline(cell, c.Ink, 0.7)
		if i > 0 {
			cell, boxes[i].size = cutBottom(&cell, rowHeight), 12
		}
		c.put(boxes[i], cell)
	}
}

// A tile is a big figure, over its working and its formula.
type tile struct {
	field, title, formula string
	// leading marks the figures that every attack uses.
	leading bool
}

// frameTile draws all of a tile but its values, and returns their boxes.
func (c *canvas) frameTile(t tile, at layout.Rect) (figure, working layout.Rect) {
	outline := layout.Shape{Path: layout.BoxPath(at.Inset(0.6), 5), Stroke: c.Hairline, Weight: 0.7}
	title := c.Caption
	if t.leading {
		outline.Stroke, outline.Weight, title = c.Accent, 1.3, title.In(c.Accent)
	}
	c.page.Draw(outline)
	at = at.Inset(3)
	c.label(title, t.title, cutTop(&at, captionHeight), 10, layout.Centre)
	formula := cutBottom(&at, 16)
	c.hairline(at)
	c.label(c.Body.In(c.Faint), t.formula, layout.Rect{X: formula.X, Y: formula.Y + 1.2, W: formula.W, H: formula.H - 0.6}, hintSize, layout.Centre)
	working = cutBottom(&at, 17)
	return at, working
}

func (p *Press) drawTiles(c *canvas, line layout.Rect) {
	const gap = 11
	s := p.system
	tiles := []tile{
		{"hp", "Hit points", fmt.Sprintf("%s × %s (halves up), + each\nlevel’s %s + its d20 bonus (at least %d)", s.ConstitutionShare, s.Constitution.Name, s.HitDie, s.MinHitPointsPerLevel), false},
		{"cr", "Combat Rating", "CR = hit points,\neven when hurt", true},
		{"load", "Load, lb", "armour + weapons + gear", false},
		{"allowance", "Allowance, lb", fmt.Sprintf("%s + %s\nd20 bonus × %s", s.BaseAllowance, s.Strength.Name, s.AllowancePerStrengthBonus), false},
		{"cp", "Combat Penalty", "CP = load − allowance,\nhalves up, at least 0", true},
	}
	for i, at := range across(line, gap, 1.5, 0.92, 1.55, 0.85, 1.12) {
		t := tiles[i]
		figure, working := c.frameTile(t, at)
		big := c.strong(c.number(t.field, t.title+": worked out for you"), bigSize)
		sum := c.weight(t.field+"_working", t.title+": the working")
		sum.size = 8
		if t.field == "hp" { // its working grows with each level
			sum.kind = layout.NotesField
		} else {
			working.Y, working.H = working.Y+2.7, working.H-5.4
		}
		c.put(worked(big), figure)
		c.put(worked(sum), working)
		if sign := []string{"=", "", "−", "=", ""}[i]; sign != "" {
			c.label(c.Bold.In(c.Faint), sign, layout.Rect{X: at.X + at.W, Y: figure.Y, W: gap, H: figure.H}, 14, layout.Centre)
		}
	}
}

func (c *canvas) drawWarning(name, tip string, line layout.Rect) {
	b := c.words(name, tip)
	b.style, b.size, b.shrinks = c.Display.In(c.Accent), 7.5, false
	c.put(worked(b), line)
}

// drawWounds draws the boxes that change during a fight.
func (c *canvas) drawWounds(space layout.Rect) {
	boxes := []box{c.number("current_hp", "Hit points now"), c.number("stunned", "Rounds of stun still to come")}
	for i, at := range across(space, 6, 1.6, 1) {
		c.page.Draw(layout.Shape{Path: layout.BoxPath(at.Inset(0.6), 5), Stroke: c.Ink, Weight: 0.7})
		at = at.Inset(3)
		c.caption([]string{"hit points now", "rounds stunned"}[i], cutTop(&at, captionHeight-2), layout.Centre)
		c.put(c.strong(boxes[i], 18), at)
	}
}

func (p *Press) drawHitDice(c *canvas, line layout.Rect) {
	c.hairline(line)
	c.label(c.Body, "Hit dice", cutLeft(&line, 39).Inset(1.5), textSize, layout.Left)
	stated := cutRight(&line, 32)
	c.hint("or state\nyour HP", cutRight(&line, 32).Inset(1), layout.Right)
	c.divide(line)
	c.divide(stated)
	c.put(c.words("hit_dice", fmt.Sprintf("Hit dice: your %s roll for each level, with a comma and a space between", p.system.HitDie)), indented(line))
	c.put(c.number("hit_points", "Stated hit points: leave this empty to work them out from the hit dice"), stated)
}

// drawStance draws the character's own split of the pool, beside all the splits that spend it.
func (p *Press) drawStance(c *canvas, space layout.Rect) {
	s := p.system
	aside := c.heading("Stance", &space)
	pool := cutRight(&aside, 26)
	pool.Y, pool.H = space.Y-headingHeight, headingHeight
	c.slot(pool)
	c.put(worked(c.strong(c.number("dexterity_pool", s.Dexterity.Name+" pool: worked out for you"), 11)), pool)
	aside.Y, aside.W, aside.H = pool.Y, aside.W-3, pool.H-1
	c.hint("pool = "+s.Dexterity.Name+" d100 bonus;\nif below 0, it adds to your CP", aside, layout.Right)

	splits := 0
	for _, there := c.values["split_1_offence"]; there; _, there = c.values["split_"+strconv.Itoa(splits+1)+"_offence"] {
		splits++
	}
	const labelWidth, ownWidth = 46, 27
	captions := cutTop(&space, captionHeight)
	cutLeft(&captions, labelWidth)
	own := cutLeft(&captions, ownWidth)
	c.caption("yours", own, layout.Centre)
	c.caption(fmt.Sprintf("splits, in steps of %d", s.DexterityStep), captions, layout.Centre)
	for _, row := range []stanceRow{
		{"offence", "offence", "Offence", ""}, {"defence", "defence", "Defence", ""},
		{"attack", "attack", "Attack", "CR + offence"}, {"defended_cp", "cp", "Your CP", "CP − defence"},
	} {
		line := cutTop(&space, rowHeight)
		c.drawStanceRow(row, splits, cutLeft(&line, labelWidth), cutLeft(&line, ownWidth), line)
	}
	own.Y, own.H = own.Y+own.H, 4*rowHeight
	c.page.Draw(layout.Shape{Path: layout.BoxPath(own, 3), Stroke: c.Accent, Weight: 1.1})
	c.hint("You hit on d100 at or below attack + to hit + their CP.", cutTop(&space, warningHeight), layout.Left)
	c.drawWarning("stance_note", "Says when a stance is not allowed", space)
}

type stanceRow struct{ field, ofSplit, title, formula string }

func (c *canvas) drawStanceRow(row stanceRow, splits int, label, own, others layout.Rect) {
	c.shade(others)
	yours := c.strong(c.number(row.field, row.title+": how much of the pool you put here"), 11)
	if row.formula != "" {
		c.shade(own)
		yours.tip, yours.result = row.title+": "+row.formula, true
	}
	c.hairline(layout.Rect{X: label.X, Y: label.Y, W: label.W + own.W + others.W, H: label.H})
	label.X, label.W = label.X+1.5, label.W-3
	if row.formula != "" {
		cutTop(&label, 1.2)
		c.hint(row.formula, cutBottom(&label, 7.6), layout.Left)
	}
	c.label(c.Body, row.title, label, 9.5, layout.Left)
	c.put(yours, own)
	for i, cell := range evenly(others, 0, splits) {
		n := strconv.Itoa(i + 1)
		b := c.number("split_"+n+"_"+row.ofSplit, "Split "+n+": "+row.title)
		if b.size = min(9.5, cell.W/2); i > 0 {
			c.divide(cell)
		}
		c.put(worked(b), cell)
	}
}
