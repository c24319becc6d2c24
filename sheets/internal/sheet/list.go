package sheet

import "overcrit/layout"

// A list is a table of boxes that can go on to another page.
type list struct {
	title   string
	columns []column
	// leastWidth is the narrowest that the table may be, when several stand side by side.
	leastWidth float64
	// needed rows must be drawn. An open list, which a player may add to, needs one empty row and takes more.
	needed int
	open   bool
	row    func(c *canvas, i int, cells []layout.Rect)
	// foot fills a line under the list's first part, if it has totals.
	foot func(c *canvas, line layout.Rect)

	drawn int
}

// A column with no width takes what the others leave.
type column struct {
	caption string
	width   float64
	holds   content
}

type content int

const (
	words   content = iota
	figures         // which the player gives
	results         // which are worked out, and shaded
)

// listHead is the height of a list before its first row.
const listHead = headingHeight + captionHeight

func (l *list) left() int { return max(0, l.needed-l.drawn) }

// footLines returns how many lines the foot will add to the list's next part.
func (l *list) footLines() int {
	if l.foot == nil || l.drawn > 0 {
		return 0
	}
	return 1
}

func (l *list) abreast(width float64) int {
	const most = 3
	return min(max(1, int((width+gutter)/(l.leastWidth+gutter))), most)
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

func (l *list) cells(line layout.Rect) []layout.Rect {
	spare := line.W - cellGap*float64(len(l.columns)-1)
	for _, column := range l.columns {
		spare -= column.width
	}
	cells := make([]layout.Rect, len(l.columns))
	for i, column := range l.columns {
		if column.width == 0 {
			column.width = spare
		}
		cells[i] = cutLeft(&line, column.width)
		cutLeft(&line, cellGap)
	}
	return cells
}

// table draws the list's captions and its next lines at the top of space, and then its foot if that is due.
func (c *canvas) table(l *list, space *layout.Rect, lines int) {
	footed := l.footLines() > 0
	for _, part := range evenly(cutTop(space, captionHeight+float64(lines)*c.row), gutter, l.abreast(space.W)) {
		if !l.open && l.left() == 0 {
			break
		}
		for i, cell := range l.cells(lowered(cutTop(&part, captionHeight))) {
			align := layout.Centre
			if l.columns[i].holds == words {
				align, cell = layout.Left, indented(cell)
			}
			c.caption(l.columns[i].caption, cell, align)
		}
		for n := 0; n < lines && (l.open || l.left() > 0); n++ {
			c.tableRow(l, cutTop(&part, c.row))
		}
	}
	if footed {
		l.foot(c, cutTop(space, c.row))
	}
}

func (c *canvas) tableRow(l *list, line layout.Rect) {
	cells := l.cells(line)
	for i, cell := range cells {
		c.cell(cell, l.columns[i].holds)
		cells[i] = lowered(cell)
	}
	l.row(c, l.drawn, cells)
	l.drawn++
}

// indented lines a caption up with the words in the boxes under it.
func indented(cell layout.Rect) layout.Rect {
	cutLeft(&cell, textInset)
	return cell
}

// heading returns the title, which says when it has been on an earlier page.
func (l *list) heading() string {
	if l.drawn > 0 {
		return l.title + ", continued"
	}
	return l.title
}
