package sheet

import (
	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// This file draws the parts of a front page that are not lists.

const (
	leastName, mostName = 35, 40
	leastTile, mostTile = 81, 89
	nameSize, bigSize   = 25, 27
	workingHeight       = 16
)

// drawHead draws the top of a character's first page: whose it is, its tiles, and the line for a warning.
func (b *booklet) drawHead(c *canvas, space *layout.Rect, figures []boxes.Tile) {
	name, tiles := b.eased(leastName, mostName), b.eased(leastTile, mostTile)
	head := cutTop(space, name+2*cellGap+tiles)
	b.drawPortrait(c, &head)
	line := cutTop(&head, name)
	c.drawLogo(&line)
	c.drawPerson(b.sheet.Person, line)
	c.drawTiles(figures, cutBottom(&head, tiles))
	c.drawWarning(boxes.Box{Name: boxes.WarningName, Tip: c.Words.Say("sheet.tip.warning")}, space)
}

// eased returns a height that gives way on a short page.
func (b *booklet) eased(least, most float64) float64 {
	const shortPage, fullPage = 635, 720 // Letter with the widest margin, and with the usual one
	return least + (most-least)*min(1, max(0, b.Area().H-shortPage)/(fullPage-shortPage))
}

func (c *canvas) putName(b boxes.Box, at layout.Rect, size float64) {
	const largestInFirefox = 17
	field := c.shrinking(b, at, size)
	field.Size = min(field.Size, largestInFirefox)
	c.add(b, field)
}

// drawPerson draws the line for the name, class, level and player.
func (c *canvas) drawPerson(person []boxes.Box, line layout.Rect) {
	for i, cell := range across(line, gutter, []float64{7.2, 3, 1, 3}[:len(person)]...) {
		b := person[i]
		c.caption(b.Label, indented(cutBottom(&cell, hintHeight)), layout.Left)
		c.underline(cell)
		if i == 0 {
			c.putName(b, cell, nameSize)
			continue
		}
		cell = cutBottom(&cell, rowHeight)
		c.putSized(b, cell, headingSize)
		// A figure's mark runs to the right of it, and a name's to the left, so that the two stay apart.
		at, align := layout.Rect{X: cell.X, Y: cell.Y - markHeight + cellGap, W: line.X + line.W - cell.X, H: markHeight}, layout.Left
		if wordy(b) {
			at.X, at.W, align = line.X, cell.X+cell.W-line.X, layout.Right
		}
		if b.Checked() {
			c.mark(b.Name, at, align)
		}
	}
}

// drawTiles draws a line of big figures, each over its working and its formula.
func (c *canvas) drawTiles(tiles []boxes.Tile, line layout.Rect) {
	const gap, padding, formulaHeight, titleSize, signSize = 10, 3.5, 28, 10.5, 14
	shares := make([]float64, len(tiles))
	for i, t := range tiles {
		shares[i] = t.Share
	}
	for i, room := range across(line, gap, shares...) {
		t, at, title := tiles[i], room.Inset(padding), c.Caption
		if t.Leading {
			title = title.In(c.Accent)
			c.outline(room, c.Accent, strongWeight)
		} else {
			c.outline(room, c.Hairline, lineWeight)
		}
		c.label(title, t.Title, cutTop(&at, captionHeight), titleSize, layout.Centre)
		c.hint(t.Formula, lowered(cutBottom(&at, formulaHeight)), layout.Centre)
		c.hairline(at)
		c.label(c.Bold.In(c.Faint), t.Sign, layout.Rect{X: room.X + room.W, Y: at.Y, W: gap, H: at.H - workingHeight}, signSize, layout.Centre)
		c.drawTileFigures(t, at)
	}
}

func (c *canvas) drawTileFigures(t boxes.Tile, at layout.Rect) {
	const workingSize = 8
	if t.Figure.Kind == boxes.Label {
		c.label(c.Display, t.Figure.Label, at, bigSize, layout.Centre)
		return
	}
	if t.Working.Name != "" {
		c.add(t.Working, c.shrinking(t.Working, cutBottom(&at, workingHeight), workingSize))
	}
	// Left to choose, Chromium would set a big figure much smaller than it is printed.
	field := c.field(t.Figure, at, bigSize)
	field.Size = min(bigSize, at.W/max(1, c.Display.Text(t.Figure.Widest).Width(1), c.Display.Text(field.Value).Width(1)))
	c.add(t.Figure, field)
}

// drawWarning leaves the gap between two sections, with a line in it that is empty while all is well.
func (c *canvas) drawWarning(b boxes.Box, space *layout.Rect) {
	b.Kind, b.Role, b.Strong = boxes.Text, boxes.Result, true
	line := cutTop(space, sectionGap)
	line.H += cellGap // Firefox sizes type by the height, and the heading below has room above its letters
	field := c.field(b, line, hintSize)
	field.Colour = warningColour
	c.add(b, field)
}

// drawCounters draws the boxes that change during a fight: a frame for each section, which has one row.
// A frame is wider for having a second box, which is set after its caption, as in "out of 27".
func (c *canvas) drawCounters(space layout.Rect, sections ...*boxes.Section) {
	const gap, size, secondWidth, captionWidth, secondShare = 6, 16, 30, 24, 0.75
	shares := make([]float64, len(sections))
	for i, section := range sections {
		shares[i] = 1 + secondShare*float64(len(section.Columns)-1)
	}
	for i, at := range across(space, gap, shares...) {
		row, columns := sections[i].Row(1), sections[i].Columns
		c.outline(at, c.Ink, lineWeight)
		if under := (layout.Rect{X: space.X, Y: at.Y + at.H, W: space.W, H: markHeight}); i == 0 {
			c.mark(row[0].Name, under, layout.Left)
		} else {
			under.W = at.X + at.W - space.X
			c.mark(row[0].Name, under, layout.Right)
		}
		at = at.Inset(cellGap)
		c.caption(columns[0].Caption, cutTop(&at, captionHeight-cellGap), layout.Centre)
		if len(row) > 1 {
			second := cutRight(&at, secondWidth+cellGap).Inset(cellGap / 2)
			c.cell(layout.Rect{X: second.X, Y: second.Y - cellGap, W: second.W, H: second.H + cellGap}, true)
			c.hint(columns[1].Caption, cutRight(&at, captionWidth), layout.Centre)
			c.put(row[1], second)
		}
		c.putSized(row[0], at, size)
	}
}
