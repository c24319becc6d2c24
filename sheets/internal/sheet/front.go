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

// drawFront draws the first page, in the order in which a player fills it in. With the built-in
// rules it is three bands, whose headings and rows line up across the two columns.
func (s *characterSheet) drawFront() {
	c, space := s.newPage()
	c.drawName(cutTop(&space, s.eased(leastName, mostName)))
	cutTop(&space, 2*cellGap)
	s.drawTiles(c, cutTop(&space, s.eased(leastTile, mostTile)))
	c.drawWarning("warning", "Says when something that you typed cannot be read", &space)
	s.drawChart(c, &space)
	c.fitRows(space.H - 3*listHead - 2*sectionGap - hintHeight - captionHeight)
	left, right := columns(space)

	s.drawAbilities(c, &right)
	s.drawStance(c, &right)
	s.drawBody(c, &left)
	s.drawBelongings(c, left)
	if right.H >= leastNotes {
		c.drawNotes(&s.notes, right)
	}
}

// eased returns a height that gives way on a short page.
func (p *Press) eased(least, most float64) float64 {
	const shortPage, fullPage = 635, 720 // Letter with the widest margin, and with the usual one
	return least + (most-least)*min(1, max(0, p.Area().H-shortPage)/(fullPage-shortPage))
}

// drawChart puts the damage chart at the foot of space.
func (b *booklet) drawChart(c *canvas, space *layout.Rect) {
	at := cutBottom(space, b.charts[0].H)
	c.page.Place(b.charts[0], at.X, at.Y)
	cutBottom(space, sectionGap)
}

func columns(space layout.Rect) (left, right layout.Rect) {
	both := across(space, gutter, leftShare, 1-leftShare)
	return both[0], both[1]
}

const goesOn = "More on a later page."

// section draws a list under its heading. The advice beside the title gives way to word that the list goes on.
func (c *canvas) section(l *list, space *layout.Rect, lines int, advice string) {
	aside := c.heading(l.heading(), space)
	c.table(l, space, lines)
	c.advise(l, advice, aside)
}

func (c *canvas) advise(l *list, advice string, aside layout.Rect) {
	if l.left() > 0 {
		advice = goesOn
	}
	c.hint(advice, aside, layout.Right)
}

func (s *characterSheet) drawAbilities(c *canvas, space *layout.Rect) {
	l, system := s.abilityList, s.system
	room := c.linesIn(space.H-2*listHead-hintHeight-captionHeight-2*sectionGap) - 1 - stanceLines
	c.section(l, space, min(l.linesFor(l.left(), space.W), room), fmt.Sprintf("The d100 bonus is %d × the d20 bonus.", system.PercentPerBonus))
	formula := fmt.Sprintf("The d20 bonus is (score − %d) ÷ %d, rounded down.", system.AverageScore, system.PointsPerBonus)
	c.hint(formula, lowered(cutTop(space, hintHeight)), layout.Right)
	c.table(s.hitDice(), space, 1)
	cutTop(space, sectionGap)
}

// drawBody draws the figure, with the hit locations and the boxes for wounds beside it.
func (s *characterSheet) drawBody(c *canvas, space *layout.Rect) {
	const gap = 6
	l, body := s.locationList, s.figure
	aside := c.heading(l.title, space)
	fixed := captionHeight + c.row + hintHeight + captionHeight + c.row // the captions, the total and the wounds
	lines := min(l.left(), c.linesIn(space.H-fixed))
	beside := cutTop(space, max(body.H+cellGap, fixed+float64(lines)*c.row))
	s.drawFigure(c, cutLeft(&beside, body.W+gap).X, beside.Y+cellGap+(beside.H-cellGap-body.H)/2)
	c.table(l, &beside, lines)
	cutTop(&beside, gap)
	c.drawWounds(beside)
	c.advise(l, fmt.Sprintf("A lower AC is better. With no armour it is %d.", s.system.Bare.AC), aside)
	cutTop(space, sectionGap)
}

// drawBelongings shares space between the weapons and the gear. Each has spare rows where there is room.
func (s *characterSheet) drawBelongings(c *canvas, space layout.Rect) {
	const leastGear = 2 // lines
	weapons, gear := s.weaponList, s.gearList
	lines := c.linesIn(space.H-2*listHead-sectionGap) - weapons.footLines() - gear.footLines()
	if lines < 2 {
		return
	}
	forGear, share := gear.linesFor(gear.needed, space.W), min(lines/2, stanceLines-1)
	forWeapons := max(weapons.needed, min(share, lines-forGear))
	if forWeapons+forGear > lines { // there is another page anyway, and the weapons have first claim on this one
		forWeapons = min(max(weapons.needed, share), lines-min(forGear, share, leastGear))
	}
	c.section(weapons, &space, forWeapons, "You hit on d100 at or below CR + offence + to hit + their CP.")
	cutTop(&space, sectionGap)
	c.section(gear, &space, lines-forWeapons, "All else that you carry. Leave the count empty for one.")
}
