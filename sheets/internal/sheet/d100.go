package sheet

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/look"
)

// D100 is the Placement of d100 sheets.
type D100 struct {
	system *rules.D100
	form   *d100form.Form
	body   body
	charts []*layout.Frame
}

// NewD100 draws the body and the damage chart.
func NewD100(l *look.Look, form *d100form.Form) *D100 {
	// The body gives way on a narrow page, where the hit locations need its width.
	const tallestBody, bodyShare = 160, 0.3
	s := l.Campaign.D100
	body := newBody(l, s.Locations, min(tallestBody, l.Area().W*bodyShare))
	return &D100{s, form, body, damageCharts(l, s, form.ChartNote())}
}

// draw draws the first page in the order in which a player fills it in, and then any others. With the
// built-in rules the first is three bands, whose headings and rows line up across the two columns.
func (p *D100) draw(b *booklet) {
	abilities, locations, weapons, gear := b.list("abilities"), b.list("body"), b.list("weapons"), b.list("gear")
	n := notes{rest: b.sheet.Values["notes"]}
	c, space := b.newPage()
	footnotes := b.drawTop(c, &space)
	later := c.drawFootnotes(footnotes, &space)
	c.placeAtFoot(p.charts[0], &space, sectionGap)
	c.fitRows(space.H - 3*listHead - 2*sectionGap - hintHeight - captionHeight)
	left, right := columns(space)

	c.drawAbilities(abilities, b.list("hit_dice"), &right)
	if b.has("stance") {
		c.drawStance(b.sheet.Section("stance"), b.sheet.Section("splits"), &right)
	}
	p.drawLocations(b, c, locations, &left)
	c.drawBelongings(weapons, gear, left)
	if right.H >= leastNotes {
		c.drawNotes(&n, right)
	}
	b.drawRest([]*list{locations, abilities, weapons, gear}, append(later, p.charts[1:]...), &n)
}

func (c *canvas) drawAbilities(l, hitDice *list, space *layout.Rect) {
	room := c.linesIn(space.H-2*listHead-hintHeight-captionHeight-2*sectionGap) - 1 - stanceLines
	c.section(l, space, min(l.linesFor(l.left(), space.W), room))
	c.hint(l.Hint, lowered(cutTop(space, hintHeight)), layout.Right)
	c.table(hitDice, space, 1)
	cutTop(space, sectionGap)
}

// drawLocations draws the body, with the hit locations and the boxes for wounds beside it.
func (p *D100) drawLocations(b *booklet, c *canvas, l *list, space *layout.Rect) {
	const gap = 6
	aside := c.heading(l.Title, space)
	fixed := captionHeight + c.row + hintHeight + captionHeight + c.row // the captions, the total and the wounds
	lines := min(l.left(), c.linesIn(space.H-fixed))
	beside := cutTop(space, max(p.body.H+cellGap, fixed+float64(lines)*c.row))
	p.drawBody(c, cutLeft(&beside, p.body.W+gap).X, beside.Y+cellGap+(beside.H-cellGap-p.body.H)/2)
	c.table(l, &beside, lines)
	cutTop(&beside, gap)
	counters := []*boxes.Section{b.sheet.Section("wounds")}
	if b.has("stun") {
		counters = append(counters, b.sheet.Section("stun"))
	}
	c.drawCounters(beside, counters...)
	c.advise(l, aside)
	cutTop(space, sectionGap)
}

// drawBelongings shares space between the weapons and the gear. Each has spare rows where there is room.
func (c *canvas) drawBelongings(weapons, gear *list, space layout.Rect) {
	const leastGear = 2 // lines
	lines := c.linesIn(space.H-2*listHead-sectionGap) - weapons.footLines() - gear.footLines()
	if lines < 2 {
		return
	}
	forGear, share := gear.linesFor(gear.needed(), space.W), min((lines+1)/2, lines-1, stanceLines-1)
	forWeapons := max(weapons.needed(), min(share, lines-forGear))
	if forWeapons+forGear > lines { // there is another page anyway, and the weapons have first claim on this one
		forWeapons = min(max(weapons.needed(), share), lines-min(forGear, lines-share, leastGear))
	}
	c.section(weapons, &space, forWeapons)
	cutTop(&space, sectionGap)
	c.section(gear, &space, lines-forWeapons)
}
