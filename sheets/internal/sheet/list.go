package sheet

import (
	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// A list is a section as it is drawn, which can go on to another page.
type list struct {
	*boxes.Section
	drawn int
	// moreCaption is the height of a second line of captions.
	moreCaption float64
}

func (b *booklet) list(id string) *list { return &list{Section: b.sheet.Section(id)} }

// open reports whether a player may add to the list. Then it takes as many rows as there is room for.
func (l *list) open() bool { return l.Add != "" }

// needed counts the rows that must be drawn, of which an open list has one empty.
func (l *list) needed() int {
	if l.open() {
		return l.Rows + 1
	}
	return l.Rows
}

// listHead is the height of a list before its first row.
const listHead = headingHeight + captionHeight

func (l *list) left() int { return max(0, l.needed()-l.drawn) }

// footLines returns how many lines the totals will add to the list's next part.
func (l *list) footLines() int {
	if l.Totals == nil || l.drawn > 0 {
		return 0
	}
	return 1
}

func (l *list) abreast(width float64) int {
	const most = 3
	if l.LeastWidth == 0 {
		return 1
	}
	return min(max(1, int((width+gutter)/(l.LeastWidth+gutter))), most)
}

// linesFor returns how many lines it takes to draw so many rows.
func (l *list) linesFor(rows int, width float64) int {
	return (rows + l.abreast(width) - 1) / l.abreast(width)
}

// linesIn returns how many rows fit in a height.
func (c *canvas) linesIn(height float64) int { return max(0, int(height/c.row+1e-6)) }

// fitRows makes the page's rows a little taller than a pencil needs, so that a whole number of them fill a height.
func (c *canvas) fitRows(height float64) {
	if lines := c.linesIn(height); lines > 0 {
		c.row = height / float64(lines)
	}
}

// belowHeight is two lines of small print under a row.
const belowHeight = 19

// inLine returns the columns that stand side by side.
func (l *list) inLine() []boxes.Column {
	if last := len(l.Columns) - 1; l.Columns[last].Below {
		return l.Columns[:last]
	}
	return l.Columns
}

// below returns the height of what goes under each row.
func (l *list) below() float64 { return belowHeight * float64(len(l.Columns)-len(l.inLine())) }

func (l *list) lineHeight(c *canvas) float64 { return c.row + l.below() }

func (l *list) cells(line layout.Rect) []layout.Rect {
	columns := l.inLine()
	spare, sharing := line.W-cellGap*float64(len(columns)-1), 0.0
	for _, column := range columns {
		if spare -= column.Width; column.Width == 0 {
			sharing++
		}
	}
	cells := make([]layout.Rect, len(columns))
	for i, column := range columns {
		if column.Width == 0 {
			column.Width = spare / sharing
		}
		cells[i] = cutLeft(&line, column.Width)
		cutLeft(&line, cellGap)
	}
	return cells
}

// section draws a list under its heading.
func (c *canvas) section(l *list, space *layout.Rect, lines int) {
	aside := c.heading(c.title(l), space)
	c.table(l, space, lines)
	c.advise(l, aside)
}

// advise sets a list's advice beside its title, or else word that the list goes on.
func (c *canvas) advise(l *list, aside layout.Rect) {
	advice := l.Advice
	if l.left() > 0 {
		advice = c.Words.Say("sheet.goes_on")
	}
	c.hint(advice, aside, layout.Right)
}

// title says when the list has been on an earlier page.
func (c *canvas) title(l *list) string {
	if l.drawn > 0 {
		return c.continued(l.Title)
	}
	return l.Title
}

func (c *canvas) continued(title string) string {
	return c.Words.Say("sheet.title_continued", "title", title)
}

// table draws the list's captions and its next lines at the top of space, and then its totals if they are due.
func (c *canvas) table(l *list, space *layout.Rect, lines int) {
	footed, captions := l.footLines() > 0, captionHeight+l.moreCaption
	parts := evenly(cutTop(space, captions+float64(lines)*l.lineHeight(c)), gutter, l.abreast(space.W))
	for _, part := range parts {
		if !l.open() && l.left() == 0 {
			break
		}
		first := l.Row(1)
		for i, cell := range l.cells(lowered(cutTop(&part, captions))) {
			align := layout.Centre
			if wordy(first[i]) {
				align, cell = layout.Left, indented(cell)
			}
			if first[i].Track { // its caption is the count's too
				count := l.Columns[i-1].Width + cellGap
				align, cell.X, cell.W = layout.Centre, cell.X-count, cell.W+count
			}
			if l.moreCaption > 0 {
				c.paragraph(c.Caption, l.Columns[i].Caption, cell, captionSize, align)
			} else {
				c.caption(l.Columns[i].Caption, cell, align)
			}
		}
		for n := 0; n < lines && (l.open() || l.left() > 0); n++ {
			c.tableRow(l, cutTop(&part, l.lineHeight(c)))
		}
	}
	if footed {
		c.foot(l, cutTop(space, c.row), parts[0].W)
	}
}

// foot puts the first total under the last column, a second under that of the list's first part, and the hint in what is left.
func (c *canvas) foot(l *list, line layout.Rect, partWidth float64) {
	for i, total := range l.Totals {
		if i > 0 {
			line.W = min(line.W, partWidth)
		}
		c.total(total, l.Columns[len(l.Columns)-1].Width, &line)
	}
	line.Y += cellGap // two lines of small print stand clear of the rule above, by reaching into the gap below
	c.hint(l.Hint, indented(line), layout.Left)
}

func (c *canvas) tableRow(l *list, line layout.Rect) {
	l.drawn++
	row := l.Row(l.drawn)
	top := line
	if len(l.inLine()) < len(row) {
		below, caption := cutBottom(&top, belowHeight), l.Columns[len(row)-1].Caption
		lead := cutLeft(&below, c.Caption.Text(caption).Width(captionSize)+2*cellGap)
		c.hairline(lead)
		c.caption(caption, indented(lead), layout.Left)
		c.putSmallPrint(row[len(row)-1], below)
	}
	for i, cell := range l.cells(top) {
		isName := i == 0 && row[i].Role == boxes.Result && row[i].Remembers // of a fixed row, which is as good as printed
		if c.cell(cell, row[i].Role != boxes.Input && !row[i].Track && !isName); row[i].Track {
			c.hairline(layout.Rect{X: cell.X - cellGap, Y: cell.Y, W: cellGap, H: cell.H}) // one line with its count
		}
		c.put(row[i], lowered(cell))
	}
	if name := boxes.RowName(row); name != "" && c.checked {
		line.H -= min(l.below(), markHeight) // where there is a line below, the mark stays inside it
		c.markUnder(name, line)
	}
}

// indented lines a caption up with the words in the boxes under it.
func indented(cell layout.Rect) layout.Rect {
	cutLeft(&cell, textInset)
	return cell
}
