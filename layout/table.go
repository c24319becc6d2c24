package layout

import (
	"cmp"
	"slices"
)

// A Table is rows of wrapped cells that fills its column's width. A short one is kept in one piece;
// a long one repeats its header wherever it is broken. A last column of remarks with no room goes under its rows.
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
	cellLeading  = 1.14
	longestWhole = 10 // rows
	defaultCellY = 0.12
	// smallestShrunk is the size below which a table does not shrink of its own accord.
	smallestShrunk = 7.5
)

func (t Table) strips(in room) []strip {
	const leastBeside, narrowestRemark = 4, 9 // columns; ems
	ruled, last := t.rule(in), len(t.Columns)-1
	if last >= leastBeside && t.Columns[last].Grow && ruled.widths[last] < narrowestRemark && t.measure(Text.longestWord, Text.longestLine)[last] > narrowestRemark {
		t.Columns = t.Columns[:last]
		ruled = t.rule(in)
		ruled.remarks = true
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
		for _, s := range t.rowWithRemark(row, in, ruled, look) {
			s.header, s.keep = header, s.keep || left > 0 && (len(t.Rows) <= longestWhole || i == 0 || left == 1)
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

// rowStrips returns a row as one strip, or as several if it is too tall to keep whole.
func (t Table) rowStrips(row TableRow, in room, ruled ruling, look rowLook) []strip {
	widths := ruled.widths
	cells := make([][]line, min(len(row.Cells), len(widths)))
	whole := strip{give: 0.3 * in.size, breakCost: costInsideTable, origin: cmp.Or(row.Origin, t.Origin)}
	count, scale := 1, 0.5
	for i := range cells {
		var worst squeeze
		cells[i], worst = row.Cells[i].wrapWithoutRunt(widths[i] - 2*ruled.pad)
		count, scale = max(count, len(cells[i])), max(scale, row.Cells[i].scale)
		whole.squeeze = max(whole.squeeze, worst)
		whole.words += (len(row.Cells[i].atoms) + 1) / 2
	}
	lineHeight := cellLeading * scale * in.size
	perStrip := int(max(1, min(float64(count), in.height/3/lineHeight)))
	var strips []strip
	for first := 0; first < count; first += perStrip {
		shown := min(perStrip, count-first)
		part := whole
		part.words = whole.words * shown / count
		part.height = float64(shown)*lineHeight + 2*cmp.Or(t.PadY, defaultCellY)*in.size
		part.draw = func(f *Frame, box Rect) {
			look.draw(f, box, row.Fills, ruled)
			x, top := box.X, box.Y+(box.H-float64(shown)*lineHeight)/2
			for i, lines := range cells {
				y := top
				if look.onBottom && count == shown {
					y += float64(count-len(lines)) * lineHeight
				}
				for _, l := range lines[min(first, len(lines)):min(first+shown, len(lines))] {
					inner := Rect{x + ruled.pad*in.size, y, (widths[i] - 2*ruled.pad) * in.size, lineHeight}
					l.draw(f, inner, in.size, scale, t.Columns[i].Align)
					y += lineHeight
				}
				x += (widths[i] + ruled.gap) * in.size
			}
		}
		strips = append(strips, part)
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
		f.Draw(underline(box, look.under, 0.4))
	}
}

// underline returns a rule just inside the foot of a box, where a fill below cannot cover it.
func underline(box Rect, colour Colour, weight float64) Shape {
	y := box.Y + box.H - weight
	return Shape{Path: LinePath(box.X+weight/2, y, box.X+box.W-weight/2, y), Stroke: colour, Weight: weight}
}
