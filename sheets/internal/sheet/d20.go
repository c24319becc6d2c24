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

// D20 is the Placement of d20 sheets.
type D20 struct{ shield, classes *layout.Frame }

// NewD20 draws the shield and the chart of classes.
func NewD20(l *look.Look) *D20 {
	_, panels := bandColumns(l.Area())
	return &D20{shield: art.Named("shield", edgeWidth(panels), l.Palette), classes: classChart(l)}
}

// draw puts the scores and what a fight needs at the top of the first page, then the weapons across it.
// Gear and notes have all the rest.
func (p *D20) draw(b *booklet) {
	const usualWeapons, leastLines, usualLines, roomForClasses = 4, 2, 5, 300
	weapons, gear := b.list("weapons"), b.list("gear")
	n := notes{rest: b.sheet.Values["notes"]}
	c, space := b.newPage()
	footnotes := b.drawTop(c, &space)
	later := c.drawFootnotes(footnotes, &space)
	p.drawBand(b, c, &space)
	if b.has("features") {
		c.drawFeatures(b.sheet.Section("features"), &space)
	}
	// The classes are only for making a character on paper.
	blank := b.sheet.Owner == ""
	if blank && p.classes != nil && space.H >= roomForClasses {
		c.placeAtFoot(p.classes, &space, sectionGap/2)
	}

	left, _ := bandColumns(space)
	// fitting returns how many weapons leave room for so many lines of gear.
	fitting := func(gearLines int) int {
		return int((space.H - listHead - sectionGap/2 - headingHeight - float64(1+gearLines)*c.row) / weapons.lineHeight(c))
	}
	spare := min(usualWeapons, fitting(max(usualLines, gear.linesFor(gear.needed(), left.W))))
	if blank {
		spare = min(usualWeapons-1, fitting(leastLines))
	}
	widenNames(weapons, space.W)
	c.section(weapons, &space, max(1, spare, min(weapons.needed(), fitting(leastLines))))
	cutTop(&space, sectionGap/2)

	if space.H >= leastNotes {
		c.fitRows(space.H - headingHeight)
		left, right := bandColumns(space)
		c.drawGear(gear, left)
		c.drawNotes(&n, right)
	}
	b.drawRest([]*list{weapons, gear}, later, &n)
}

// drawGear fills space with lines, which need no caption.
func (c *canvas) drawGear(gear *list, space layout.Rect) {
	aside := c.heading(gear.Title, &space)
	lines := c.linesIn(space.H)
	gear.Columns[0].Caption, space.Y = "", space.Y-captionHeight
	c.table(gear, &space, lines)
	c.advise(gear, aside)
}

// widenNames takes from a list's other columns, on a page so narrow that they would leave too little for its names.
func widenNames(l *list, width float64) {
	const leastName = 80
	short, giving, first := leastName-l.cells(layout.Rect{W: width})[0].W, 0.0, l.Row(1)
	gives := func(i int) bool { return !first[i].Track && first[i].Step == 0 }
	for i, column := range l.inLine() {
		if gives(i) {
			giving += column.Width
		}
	}
	for i := range l.inLine() {
		if short > 0 && gives(i) {
			l.Columns[i].Width *= 1 - short/giving
		}
	}
}

// drawFeatures leaves room for the longest notes of any class, since they follow the class that is typed.
func (c *canvas) drawFeatures(section *boxes.Section, space *layout.Rect) {
	const lineHeight = 1.3 * hintSize
	box := section.Row(1)[0]
	c.heading(section.Title, space)
	longest := layout.Stack(space.W-2*textInset, hintSize, layout.Paragraph{Text: c.Body.Text(box.Widest), Leading: lineHeight / hintSize})
	c.putSmallPrint(box, cutTop(space, max(c.row, longest.H+2*cellGap)))
	cutTop(space, sectionGap)
}

// classChart draws what each class gives, a column for each, or returns nil if they would not fit.
func classChart(l *look.Look) *layout.Frame {
	const size, mostClasses = 7.5, 9
	s, w := l.Campaign.D20, l.Words
	if len(s.Classes) == 0 || len(s.Classes) > mostClasses {
		return nil
	}
	var note string
	if s.Fields.KeepsUsual("hp") {
		note = w.Say("d20sheet.class.least_hp_note")
	}
	if !slices.Contains(s.Without, "death-crits") {
		constitution := s.Abilities[slices.IndexFunc(s.Abilities, func(a rules.Entry) bool { return a.ID == d20.Constitution })]
		note += " " + w.Say("d20sheet.class.awake_note", "constitution", constitution.Name)
	}
	return headedChart(l, w.Say("d20sheet.class.chart"), boxes.Tidy(note), sideways(rules.ClassChart(l.Campaign)), l.Area().W, size)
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
