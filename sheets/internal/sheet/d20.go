package sheet

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

// D20 is the Placement of d20 sheets.
type D20 struct{ shield, classes *layout.Frame }

// NewD20 draws the shield and the chart of classes.
func NewD20(l *look.Look) *D20 {
	const chartSize, mostClasses = 7.5, 9
	left, _ := columns(l.Area())
	edge, _ := panelColumns(left)
	p := &D20{shield: art.Named("shield", edge.W, l.Palette)}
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

// draw gives the panels taller rows, unless the sheet needs the room: to stay on one page, or for a blank's classes.
func (p *D20) draw(b *booklet) {
	const leastForRoomyBlank = 750
	if b.sheet.Owner != "" || b.Area().H >= leastForRoomyBlank {
		notes := b.sheet.Values["notes"]
		if p.drawPages(b, b.eased(rowHeight, panelRowHeight)); len(b.pages) == 1 {
			return
		}
		b.pages, b.sheet.Values["notes"] = nil, notes // which the pages had cut into parts
	}
	p.drawPages(b, rowHeight)
}

// drawPages puts what a fight needs at the top of the first page, then the weapons across it, and the rest below.
func (p *D20) drawPages(b *booklet, panelRow float64) {
	const usualWeapons, leastGearLines, usualGearLines, roomForClasses = 4, 2, 3, 300
	abilities, weapons, gear := b.list("abilities"), b.list("weapons"), b.list("gear")
	n := notes{rest: b.sheet.Values["notes"]}
	c, space := b.newPage()
	b.drawHead(c, &space, b.placedTiles())

	c.row = panelRow
	left, right := columns(space)
	c.section(abilities, &right, abilities.left())
	p.drawHurt(b, c, &left)
	cutTop(&left, 2*c.row-listHead) // so that the heading takes the place of two rows
	p.drawArmour(b, c, &left)
	c.drawClass(b, &right, left.Y)
	cutTop(&space, right.Y-space.Y+sectionGap)
	c.row = rowHeight

	// The classes are only for making a character on paper.
	if blank := b.sheet.Owner == ""; blank && p.classes != nil && space.H >= roomForClasses {
		at := cutBottom(&space, p.classes.H)
		c.page.Place(p.classes, at.X, at.Y)
		cutBottom(&space, cellGap)
	}
	c.drawGuide(b.sheet.Guide, &space)
	cutBottom(&space, 2*cellGap)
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
		cutTop(&right, max(cellGap, min(sectionGap, right.H-leastNotes-cellGap)))
	}
	if right.H >= leastNotes {
		c.drawNotes(&n, right)
	}
	b.drawRest([]*list{weapons, gear}, nil, &n)
}

// drawClass draws what goes under the abilities, and ends no higher than foot.
func (c *canvas) drawClass(b *booklet, space *layout.Rect, foot float64) {
	const scaleHeight = 24
	cutTop(space, 1.5*cellGap)
	c.drawModifiers(cutTop(space, scaleHeight))
	gap := max(0, foot-space.Y-2*(captionHeight+c.row)) / 2
	for _, id := range []string{"hit_dice", "class"} {
		cutTop(space, gap)
		c.table(b.list(id), space, 1)
	}
}
