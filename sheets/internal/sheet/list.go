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

func (l *list) abreast(width float64) int {
	const most = 3
	return min(max(1, int((width+gutter)/(l.leastWidth+gutter))), most)
}

// linesFor returns how many lines it takes to draw so many rows.
func (l *list) linesFor(rows int, width float64) int {
	return (rows + l.abreast(width) - 1) / l.abreast(width)
}

func linesIn(height float64) int { return max(0, int(height/rowHeight+1e-6)) }

func (l *list) cells(line layout.Rect) []layout.Rect {
	spare := line.W
	for _, column := range l.columns {
		spare -= column.width
	}
	cells := make([]layout.Rect, len(l.columns))
	for i, column := range l.columns {
		if column.width == 0 {
			column.width = spare
		}
		cells[i] = cutLeft(&line, column.width)
	}
	return cells
}

// table draws the list's captions and its next lines, each of a height, at the top of space.
func (c *canvas) table(l *list, space *layout.Rect, lines int, height float64) {
	for _, part := range evenly(cutTop(space, captionHeight+float64(lines)*height), gutter, l.abreast(space.W)) {
		if !l.open && l.left() == 0 {
			break
		}
		for i, cell := range l.cells(cutTop(&part, captionHeight)) {
			align := layout.Centre
			if l.columns[i].holds == words {
				align, cell = layout.Left, indented(cell)
			}
			c.caption(l.columns[i].caption, cell, align)
		}
		for n := 0; n < lines && (l.open || l.left() > 0); n++ {
			c.tableRow(l, cutTop(&part, height))
		}
	}
}

func (c *canvas) tableRow(l *list, line layout.Rect) {
	cells := l.cells(line)
	for i, cell := range cells {
		if l.columns[i].holds == results {
			c.shade(cell)
		}
		if i > 0 {
			c.divide(cell)
		}
	}
	c.hairline(line)
	l.row(c, l.drawn, cells)
	l.drawn++
}

// indented keeps words clear of the rule at a cell's left edge.
func indented(cell layout.Rect) layout.Rect {
	cutLeft(&cell, 2)
	return cell
}

// heading returns the title, which says when it has been on an earlier page.
func (l *list) heading() string {
	if l.drawn > 0 {
		return l.title + ", continued"
	}
	return l.title
}
