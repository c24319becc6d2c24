package sheet

import (
	"fmt"

	"overcrit/layout"
	"overcrit/rules"
)

const (
	leastName, mostName = 35, 40
	leastTile, mostTile = 81, 89
	nameSize, bigSize   = 25, 27
)

// nameBox is a box for the character's name.
func (c *canvas) nameBox(name, tip string, size float64) box {
	const room, largest = 160, 17 // room is less than any such box has, since a viewer's own face may be wider
	b := c.strong(c.words(name, tip), size)
	b.steadySize = min(largest, room/max(1, c.Display.Text(c.values[name]).Width(1)))
	return b
}

// drawName draws the line that says whose sheet it is.
func (c *canvas) drawName(line layout.Rect) {
	level := c.number("level", "Level: the count of your hit dice, unless you type another")
	boxes := []box{c.nameBox("name", "The character's name", nameSize), c.words("class", "Class"), level, c.words("player", "The player's name")}
	for i, cell := range across(line, gutter, 7.2, 3, 1, 3) {
		c.caption(boxes[i].name, indented(cutBottom(&cell, hintHeight)), layout.Left)
		c.underline(cell)
		if i > 0 {
			cell, boxes[i].size = cutBottom(&cell, rowHeight), headingSize
		}
		c.put(boxes[i], cell)
	}
}

// A tile is a big figure over its formula.
type tile struct {
	title, formula string
	// share is its part of the line's width.
	share float64
	// leading marks the figures that every attack uses.
	leading bool
	// sign ties it to the next tile.
	sign string
}

// frameTiles draws all of a line of tiles but their figures, and returns the room for those.
func (c *canvas) frameTiles(tiles []tile, line layout.Rect) []layout.Rect {
	const gap, padding, formulaHeight, titleSize, signSize = 10, 3.5, 28, 10.5, 14
	shares := make([]float64, len(tiles))
	for i, t := range tiles {
		shares[i] = t.share
	}
	rooms := across(line, gap, shares...)
	for i, t := range tiles {
		at, title := rooms[i].Inset(padding), c.Caption
		if t.leading {
			title = title.In(c.Accent)
			c.outline(rooms[i], c.Accent, strongWeight)
		} else {
			c.outline(rooms[i], c.Hairline, lineWeight)
		}
		c.label(title, t.title, cutTop(&at, captionHeight), titleSize, layout.Centre)
		c.hint(t.formula, lowered(cutBottom(&at, formulaHeight)), layout.Centre)
		c.hairline(at)
		c.label(c.Bold.In(c.Faint), t.sign, layout.Rect{X: rooms[i].X + rooms[i].W, Y: at.Y, W: gap, H: at.H - workingHeight}, signSize, layout.Centre)
		rooms[i] = at
	}
	return rooms
}

const workingHeight = 16

func (p *Press) drawTiles(c *canvas, line layout.Rect) {
	s := p.system
	share := fmt.Sprint(s.ConstitutionShare, " ×")
	if s.ConstitutionShare == rules.One/2 {
		share = "Half your"
	}
	health := "%s %s, rounded up.\nEach level adds a hit die + your\n%[2]s d20 bonus, or at least %d."
	tiles := []tile{
		{"Hit points", fmt.Sprintf(health, share, s.Constitution.Name, s.MinHitPointsPerLevel), 1.62, false, "="},
		{"Combat Rating", "Your CR is your full\nhit points, even\nwhen you are hurt.", 0.86, true, ""},
		{"Load, lb", "Add up the three totals below:\narmour, weapons and gear.", 1.44, false, "−"},
		{"Allowance, lb", fmt.Sprintf("%s, plus %s times\nyour %s\nd20 bonus.", s.BaseAllowance, s.AllowancePerStrengthBonus, s.Strength.Name), 0.82, false, "="},
		{"Combat Penalty", "Your CP is load less\nallowance, at least 0.\nHalves round up.", 1.1, true, ""},
	}
	for i, room := range c.frameTiles(tiles, line) {
		field, title := []string{"hp", "cr", "load", "allowance", "cp"}[i], tiles[i].title
		working := cutBottom(&room, workingHeight)
		c.put(worked(c.strong(c.number(field, title+": worked out for you"), bigSize)), room)
		c.drawWorking(field, title, working)
	}
}

func (c *canvas) drawWorking(field, title string, at layout.Rect) {
	const size, steadySize = 8, 6.6
	b := worked(c.weight(field+"_working", title+": the working"))
	b.size, b.steadySize = size, steadySize
	if field == "hp" { // it grows with each level
		b.kind, b.steadySize = layout.NotesField, size
	}
	c.put(b, at)
}

// drawWarning leaves the gap between two sections, with a line in it that is empty while all is well.
func (c *canvas) drawWarning(name, tip string, space *layout.Rect) {
	b := c.words(name, tip)
	b.style, b.size, b.shrinks = c.Display.In(c.Accent), hintSize, false
	c.put(worked(b), cutTop(space, sectionGap))
}

// drawWounds draws the boxes that change during a fight.
func (c *canvas) drawWounds(space layout.Rect) {
	const gap, size, fullWidth, ofWidth = 6, 16, 30, 24
	boxes := across(space, gap, 1.75, 1)
	for i, caption := range []string{"hit points now", "rounds stunned"} {
		c.outline(boxes[i], c.Ink, lineWeight)
		boxes[i] = boxes[i].Inset(cellGap)
		c.caption(caption, cutTop(&boxes[i], captionHeight-cellGap), layout.Centre)
	}
	health, stun := boxes[0], boxes[1]
	full := cutRight(&health, fullWidth+cellGap).Inset(cellGap / 2)
	c.cell(layout.Rect{X: full.X, Y: full.Y - cellGap, W: full.W, H: full.H + cellGap}, results)
	c.hint("out of", cutRight(&health, ofWidth), layout.Centre)
	c.put(c.strong(c.number("current_hp", "Hit points now"), size), health)
	c.put(worked(c.strong(c.number("hp_full", "Your hit points when unhurt"), strongSize)), full)
	c.put(c.strong(c.number("stunned", "Rounds of stun still to come"), size), stun)
}
