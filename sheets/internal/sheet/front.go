package sheet

import (
	"fmt"

	"overcrit/layout"
)

// leftShare is the part of a page's width that the hit locations, weapons and gear have.
const leftShare = 0.615

type characterSheet struct {
	*booklet
	abilityList, locationList, weaponList, gearList *list
	notes                                           notes
}

// drawFront draws the first page, in the order in which a player fills it in.
func (s *characterSheet) drawFront() {
	c, space := s.newPage()
	c.drawName(cutTop(&space, nameHeight))
	cutTop(&space, 3)
	s.drawTiles(c, cutTop(&space, tileHeight))
	c.drawWarning("warning", "Says when something that you typed cannot be read", cutTop(&space, warningHeight))
	left, right := s.drawChart(c, space)

	s.drawAbilities(c, &right)
	s.drawStance(c, cutTop(&right, stanceHeight))
	s.drawBody(c, &left)
	s.drawBelongings(c, left)
	if right.H >= leastNotes {
		c.drawNotes(&s.notes, right)
	}
}

// drawChart puts the damage chart at the foot of space, and returns the two columns above it.
func (b *booklet) drawChart(c *canvas, space layout.Rect) (left, right layout.Rect) {
	at := cutBottom(&space, b.charts[0].H)
	c.page.Place(b.charts[0], at.X, at.Y)
	cutBottom(&space, sectionGap)
	columns := across(space, gutter, leftShare, 1-leftShare)
	return columns[0], columns[1]
}

// more says in a heading's line that its list goes on.
func more(l *list) string {
	if l.left() > 0 {
		return "More on a later page. "
	}
	return ""
}

func (s *characterSheet) drawAbilities(c *canvas, space *layout.Rect) {
	l, system := s.abilityList, s.system
	aside := c.heading(l.title, space)
	lines := min(l.linesFor(l.left(), space.W), linesIn(space.H-2*captionHeight-rowHeight-sectionGap-stanceHeight))
	c.table(l, space, lines, rowHeight)
	c.hint(more(l), aside, layout.Right)
	formula := "d20 = (score − %d) ÷ %d, rounded down. d100 = d20 × %d."
	c.hint(fmt.Sprintf(formula, system.AverageScore, system.PointsPerBonus, system.PercentPerBonus), cutTop(space, captionHeight), layout.Right)
	s.drawHitDice(c, cutTop(space, rowHeight))
	cutTop(space, sectionGap)
}

// drawBody draws the figure, with the hit locations and the boxes for wounds beside it.
func (s *characterSheet) drawBody(c *canvas, space *layout.Rect) {
	const gap = 6
	l, body := s.locationList, s.figure
	aside := c.heading(l.title, space)
	s.drawFigure(c, space.X, space.Y+3)
	fixed := float64(captionHeight + gap + leastWounds)
	lines := min(l.left(), linesIn(space.H-fixed))
	beside := cutTop(space, max(body.H+3, fixed+float64(lines)*rowHeight))
	cutLeft(&beside, body.W+gap)
	c.table(l, &beside, lines, min(1.3*rowHeight, (beside.H-fixed)/float64(lines)))
	cutTop(&beside, gap)
	c.drawWounds(beside)
	c.hint(more(l)+"A lower AC is better. No armour is AC "+fmt.Sprint(s.system.Bare.AC)+".", aside, layout.Right)
	cutTop(space, sectionGap)
}

// drawBelongings shares space between the weapons and the gear. Each has spare rows where there is room.
func (s *characterSheet) drawBelongings(c *canvas, space layout.Rect) {
	weapons, gear, system := s.weaponList, s.gearList, s.system
	room := space.H - 2*listHead - sectionGap
	lines := linesIn(room)
	if lines < 2 {
		return
	}
	height, forGear := room/float64(lines), gear.linesFor(gear.needed, space.W)
	share := max(1, lines/3)
	forWeapons := max(weapons.needed, min(share, lines-forGear))
	if forWeapons+forGear > lines { // there is another page anyway, and the weapons have first claim on this one
		forWeapons = min(max(weapons.needed, share), lines-min(forGear, share))
	}

	aside := c.heading(weapons.title, &space)
	c.table(weapons, &space, forWeapons, height)
	formula := "damage = %s + mod. + %s d20 bonus (× %s with two hands, if above 0)"
	c.hint(more(weapons)+fmt.Sprintf(formula, system.DamageDie, system.Strength.Name, system.TwoHandedMultiplier), aside, layout.Right)
	cutTop(&space, sectionGap)

	aside = c.gearHeading(gear, &space)
	c.table(gear, &space, lines-forWeapons, height)
	c.hint(more(gear), aside, layout.Left)
}

// gearHeading starts the gear, with the box for CP without it at the end of the line.
func (c *canvas) gearHeading(l *list, space *layout.Rect) layout.Rect {
	aside := c.heading(l.title, space)
	at := cutRight(&aside, 28)
	at.Y, at.H = space.Y-headingHeight, headingHeight
	c.slot(at)
	c.put(worked(c.strong(c.number("cp_without_gear", "Your CP with the pack dropped, where that is lower"), 11)), at)
	cutRight(&aside, 3)
	c.hint("CP with the pack dropped, if lower", cutRight(&aside, 120), layout.Right)
	return aside
}
