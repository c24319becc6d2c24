package layout

import (
	"cmp"
	"slices"
)

// A Table is rows of wrapped cells that fills its column's width. A short one is kept in one piece;
// a long one repeats its header wherever it is broken. A last column of remarks with no room goes under its rows,
// and a table too wide for its words to stay whole is cut into parts that each repeat its first column.
type Table struct {
	Columns []Column
	Rows    []TableRow
	// Stripe fills every other row. Rule is drawn under the header, and Hairline under each row.
	Stripe, Rule, Hairline Colour
	// PadY is the space above and below a cell; 0 means 0.12.
	PadY   float64
	Before float64
	Origin Origin
}

// A Column is a table's column. Spare width goes to those that Grow, or to all if none does.
type Column struct {
	Header Text
	Align  Align
	Grow   bool
}

// A TableRow has a cell for each column, or fewer.
type TableRow struct {
	Cells []Text
	// Fills are the cells' own colours, where they have any.
	Fills []Colour
	// Origin is the table's unless given.
	Origin Origin
}

const (
	cellLeading   = 1.14
	longestWhole  = 10 // rows
	defaultCellY  = 0.12
	rowGive       = 0.3 // ems that a row may open up to fill a page
	rowRuleWeight = 0.4
	// smallestShrunk is the size below which a table does not shrink of its own accord.
	smallestShrunk = 7.5
)

func (t Table) strips(in room) []strip {
	const leastBeside, narrowestRemark = 4, 9 // columns; ems
	ruled, last := t.rule(in), len(t.Columns)-1
	cramped := last >= leastBeside && t.Columns[last].Grow && ruled.widths[last] < narrowestRemark
	if cramped && t.measure(Text.longestWord, Text.longestLine)[last] > narrowestRemark {
		t.Columns = t.Columns[:last]
		ruled = t.rule(in)
		ruled.remarks = true
	}
	if ruled.breaksWords && !ruled.remarks && !in.wholeTables {
		if strips := t.inParts(in); strips != nil {
			return strips
		}
	}
	return t.stripsAt(in, ruled)
}

func (t Table) stripsAt(in room, ruled ruling) []strip {
	in.size = ruled.size
	strips := t.headerStrips(in, ruled)
	var header *strip
	if len(strips) == 1 {
		header = new(strips[0])
	}
	for i, row := range t.Rows {
		look := rowLook{under: t.Hairline}
		if i%2 == 0 {
			look.fill = t.Stripe
		}
		left := len(t.Rows) - 1 - i
		// Neither the first row of a long table nor its last is left alone in a column.
		keep := left > 0 && (len(t.Rows) <= longestWhole || i == 0 || left == 1)
		for _, s := range t.rowWithRemark(row, in, ruled, look) {
			s.header, s.keep = header, s.keep || keep
			strips = append(strips, s)
		}
	}
	return spaced(strips, t.Before*in.size)
}

func (t Table) headerStrips(in room, ruled ruling) []strip {
	if !slices.ContainsFunc(t.Columns, func(c Column) bool { return !c.Header.Empty() }) {
		return nil
	}
	var titles TableRow
	for _, column := range t.Columns {
		titles.Cells = append(titles.Cells, column.Header)
	}
	strips := t.rowStrips(titles, in, ruled, rowLook{under: t.Rule, onBottom: true})
	last := &strips[len(strips)-1]
	last.keep, last.give = true, 0
	return strips
}

func (t Table) rowWithRemark(row TableRow, in room, ruled ruling, look rowLook) []strip {
	if !ruled.remarks || len(row.Cells) <= len(t.Columns) || row.Cells[len(t.Columns)].Empty() {
		return t.rowStrips(row, in, ruled, look)
	}
	strips := t.rowStrips(row, in, ruled, rowLook{fill: look.fill})
	strips[len(strips)-1].keep = true
	row.Cells, row.Fills, t.Columns = row.Cells[len(t.Columns):], nil, []Column{{}}
	ruled.widths = []float64{in.width / in.size}
	return append(strips, t.rowStrips(row, in, ruled, look)...)
}

type rowLook struct {
	fill, under Colour
	onBottom    bool // headers of one and two lines share their last
}

// A wrappedRow is a row's cells as lines. count is the most that any has, and scale that of the largest type.
type wrappedRow struct {
	cells        [][]line
	count, words int
	scale        float64
	squeeze      squeeze
}

func (row TableRow) wrap(ruled ruling) wrappedRow {
	const emptyScale = 0.5
	w := wrappedRow{cells: make([][]line, min(len(row.Cells), len(ruled.widths))), count: 1, scale: emptyScale}
	for i := range w.cells {
		lines, worst := row.Cells[i].wrapWithoutRunt(ruled.widths[i] - 2*ruled.pad)
		w.cells[i], w.count, w.scale = lines, max(w.count, len(lines)), max(w.scale, row.Cells[i].scale)
		w.squeeze, w.words = max(w.squeeze, worst), w.words+wordsIn(row.Cells[i].atoms)
	}
	return w
}

// rowStrips returns a row as one strip, or as several if it is taller than a third of a column.
func (t Table) rowStrips(row TableRow, in room, ruled ruling, look rowLook) (strips []strip) {
	w := row.wrap(ruled)
	lineHeight := cellLeading * w.scale * in.size
	perStrip := int(max(1, min(float64(w.count), in.height/3/lineHeight)))
	for first := 0; first < w.count; first += perStrip {
		shown := min(perStrip, w.count-first)
		draw := func(f *Frame, box Rect) {
			look.draw(f, box, row.Fills, ruled)
			x, top := box.X, box.Y+(box.H-float64(shown)*lineHeight)/2
			for i, lines := range w.cells {
				inner := Rect{x + ruled.pad*in.size, top, (ruled.widths[i] - 2*ruled.pad) * in.size, lineHeight}
				if look.onBottom && w.count == shown {
					inner.Y += float64(w.count-len(lines)) * lineHeight
				}
				for _, l := range lines[min(first, len(lines)):min(first+shown, len(lines))] {
					l.draw(f, inner, in.size, w.scale, t.Columns[i].Align)
					inner.Y += lineHeight
				}
				x += (ruled.widths[i] + ruled.gap) * in.size
			}
		}
		strips = append(strips, strip{
			height: float64(shown)*lineHeight + 2*cmp.Or(t.PadY, defaultCellY)*in.size, give: rowGive * in.size, breakCost: costInsideTable,
			squeeze: w.squeeze, words: w.words * shown / w.count, origin: cmp.Or(row.Origin, t.Origin), draw: draw,
		})
	}
	return strips
}

func (look rowLook) draw(f *Frame, box Rect, fills []Colour, ruled ruling) {
	widths, size := ruled.widths, ruled.size
	if look.fill != 0 {
		f.Draw(Shape{Path: BoxPath(box, 0), Fill: look.fill})
	}
	fills = fills[:min(len(fills), len(widths))]
	for start, end := 0, 0; start < len(fills); start = end {
		for end < len(fills) && fills[end] == fills[start] {
			end++ // one shape for neighbours, so that viewers show no seams
		}
		if fills[start] != 0 {
			cells := Rect{box.X + (sum(widths[:start])+ruled.gap*float64(start))*size, box.Y, (sum(widths[start:end]) + ruled.gap*float64(end-start-1)) * size, box.H}
			f.Draw(Shape{Path: BoxPath(cells, 0), Fill: fills[start]})
		}
	}
	if look.under != 0 {
		f.Draw(underline(box, look.under, rowRuleWeight))
	}
}

// underline returns a rule just inside the foot of a box, where a fill below cannot cover it.
func underline(box Rect, colour Colour, weight float64) Shape {
	y := box.Y + box.H - weight
	return Shape{Path: LinePath(box.X+weight/2, y, box.X+box.W-weight/2, y), Stroke: colour, Weight: weight}
}
