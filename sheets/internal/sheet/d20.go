package sheet

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/look"
)

// A d20Press holds the drawings that all of a campaign's d20 sheets share.
type d20Press struct{ shield, classes *layout.Frame }

// emblemSize is that of the drawing beside the armour.
const emblemSize = 74

func newD20Press(l *look.Look) *d20Press {
	const chartSize, mostClasses = 8, 9
	p := &d20Press{shield: art.Named("shield", emblemSize, l.Palette)}
	if n := len(l.Campaign.D20.Classes); n > 0 && n <= mostClasses {
		abilities := l.Campaign.D20.Abilities
		constitution := abilities[slices.IndexFunc(abilities, func(a rules.Entry) bool { return a.ID == d20.Constitution })]
		note := l.Words.Say("d20sheet.class.chart_note", "constitution", constitution.Name)
		p.classes = headedChart(l, l.Words.Say("d20sheet.class.chart"), note, sideways(rules.ClassChart(l.Campaign)), l.Area().W, chartSize)
	}
	return p
}

// sideways turns a chart's rows into columns.
func sideways(chart *rules.Chart) *rules.Chart {
	turned := &rules.Chart{Columns: []rules.Column{{Title: chart.Columns[0].Title}}}
	for _, column := range chart.Columns[1:] {
		turned.Rows = append(turned.Rows, []rules.Cell{{{Text: column.Title}}})
	}
	for _, row := range chart.Rows {
		turned.Columns = append(turned.Columns, rules.Column{Title: row[0][0].Text, Rolls: true})
		for i, cell := range row[1:] {
			turned.Rows[i] = append(turned.Rows[i], cell)
		}
	}
	return turned
}

// draw draws the first page: what a fight needs at the top, then the weapons across it, and the rest below.
func (p *d20Press) draw(b *booklet) {
	const usualWeapons, leastGearLines, usualGearLines, roomForClasses = 4, 2, 4, 330
	abilities, weapons, gear := b.list("abilities"), b.list("weapons"), b.list("gear")
	n := notes{rest: b.sheet.Values["notes"]}
	c, space := b.newPage()
	b.drawHead(c, &space)

	left, right := columns(space)
	c.section(abilities, &right, abilities.left())
	p.drawHurt(b, c, &left)
	p.drawArmour(b, c, &left)
	c.hint(abilities.Hint, lowered(cutTop(&right, hintHeight)), layout.Right)
	cutTop(&right, max(0, left.Y-right.Y-2*(captionHeight+c.row))) // so that both columns end level
	c.table(b.list("hit_dice"), &right, 1)
	c.table(b.list("class"), &right, 1)
	cutTop(&space, right.Y-space.Y+sectionGap)

	// The classes are only for making a character on paper.
	if blank := b.sheet.Owner == ""; blank && p.classes != nil && space.H >= roomForClasses {
		at := cutBottom(&space, p.classes.H)
		c.page.Place(p.classes, at.X, at.Y)
		cutBottom(&space, 2*cellGap)
	}
	c.drawGuide(b.sheet.Guide, &space)
	cutBottom(&space, 3*cellGap)
	// fitting returns how many weapons leave room for so many lines of gear.
	fitting := func(gearLines int) int {
		return int((space.H - 2*listHead - sectionGap - float64(gearLines)*c.row) / weapons.lineHeight(c))
	}
	spare := min(usualWeapons, fitting(max(usualGearLines, gear.linesFor(gear.needed(), left.W))))
	c.section(weapons, &space, max(1, spare, min(weapons.needed(), fitting(leastGearLines))))
	cutTop(&space, sectionGap)

	c.fitRows(space.H - listHead)
	left, right = columns(space)
	c.section(gear, &left, c.linesIn(left.H-listHead))
	if saves := b.list("saves"); saves.Rows > 0 {
		c.section(saves, &right, 1)
		cutTop(&right, 2*cellGap)
	}
	if right.H >= leastNotes {
		c.drawNotes(&n, right)
	}
	b.drawRest([]*list{weapons, gear}, nil, &n)
}

// beside draws an emblem in the middle of the left edge of an area, and returns the rest.
func (c *canvas) beside(emblem *layout.Frame, area layout.Rect) layout.Rect {
	const gap = 6
	c.page.Place(emblem, cutLeft(&area, emblem.W+gap).X, area.Y+(area.H-emblem.H)/2)
	return area
}

func (p *d20Press) drawHurt(b *booklet, c *canvas, space *layout.Rect) {
	const gap, nowShare = 6, 0.36
	pain, rolls := b.list("pain"), b.list("hurt_rolls")
	c.hint(rolls.Hint, c.heading(c.Words.Say("d20sheet.hurt.title"), space), layout.Right)
	area := cutTop(space, 2*captionHeight+3*c.row)
	top := cutTop(&area, captionHeight+2*c.row)
	counter := cutLeft(&top, top.W*nowShare)
	cutTop(&counter, 2*cellGap)
	c.drawCounters(counter, b.sheet.Section("wounds"))
	cutLeft(&top, gap)
	c.table(pain, &top, pain.Rows)
	c.table(rolls, &area, 1)
	cutTop(space, sectionGap)
}

func (p *d20Press) drawArmour(b *booklet, c *canvas, space *layout.Rect) {
	sections := []*boxes.Section{b.sheet.Section("armour"), b.sheet.Section("shield"), b.sheet.Section("wear")}
	c.hint(sections[0].Advice, c.heading(sections[0].Title, space), layout.Right)
	area := c.beside(p.shield, cutTop(space, float64(len(sections))*(captionHeight+c.row)))
	for _, section := range sections {
		c.table(&list{Section: section}, &area, 1)
	}
}
