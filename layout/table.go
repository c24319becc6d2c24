package layout

import (
	"cmp"
	"slices"
)

// A Table is rows of wrapped cells that fills its column's width. A short one is kept in one piece;
// a long one repeats its header wherever it is broken.
type Table struct {
	Columns []Column
	Rows    []TableRow
	// Stripe fills every other row. Rule is drawn under the header, and Hairline under each row.
	Stripe, Rule, Hairline Colour
	// PadX and PadY are the space at each side of a cell; 0 means 0.35 and 0.12.
	PadX, PadY float64
	Before     float64
	Origin     Origin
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
	longestWhole = 8 // rows
	defaultCellX = 0.35
	defaultCellY = 0.12
)

func (t Table) strips(in room) []strip {
	t.PadX = cmp.Or(t.PadX, defaultCellX)
	return t.stripsAt(in, t.widths(in.width/in.size))
}

// widths shares out a table's width, in ems. Where cells must wrap, the widest columns give way first.
func (t Table) widths(total float64) []float64 {
	natural := t.measure(func(cell Text) float64 { return cell.Width(1) })
	if spare := total - sum(natural); spare >= 0 {
		return t.grown(natural, spare)
	}
	least := t.measure(Text.longestWord)
	if sum(least) > total {
		natural, least = least, make([]float64, len(least))
	}
	capped := make([]float64, len(natural))
	low, high := 0.0, total
	for range 40 {
		limit := (low + high) / 2
		if sum(capAt(capped, natural, least, limit)) > total {
			high = limit
		} else {
			low = limit
		}
	}
	return capAt(capped, natural, least, low)
}

func capAt(into, natural, least []float64, limit float64) []float64 {
	for i := range natural {
		into[i] = max(least[i], min(natural[i], limit))
	}
	return into
}

func (t Table) measure(width func(Text) float64) []float64 {
	widths := make([]float64, len(t.Columns))
	for i, column := range t.Columns {
		widths[i] = width(column.Header)
		for _, row := range t.Rows {
			if i < len(row.Cells) {
				widths[i] = max(widths[i], width(row.Cells[i]))
			}
		}
		widths[i] += 2 * t.PadX
	}
	return widths
}

func (t Table) grown(widths []float64, spare float64) []float64 {
	all := !slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Grow })
	var growing []int
	for i, column := range t.Columns {
		if all || column.Grow {
			growing = append(growing, i)
		}
	}
	for _, i := range growing {
		widths[i] += spare / float64(len(growing))
	}
	return widths
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

func (t Table) stripsAt(in room, widths []float64) []strip {
	var strips []strip
	var header *strip
	if slices.ContainsFunc(t.Columns, func(c Column) bool { return !c.Header.Empty() }) {
		var titles TableRow
		for _, column := range t.Columns {
			titles.Cells = append(titles.Cells, column.Header)
		}
		strips = t.rowStrips(titles, in, widths, rowLook{under: t.Rule, onBottom: true})
		last := &strips[len(strips)-1]
		last.keep, last.give = true, 0
		if len(strips) == 1 {
			header = new(*last)
		}
	}
	for i, row := range t.Rows {
		look := rowLook{under: t.Hairline}
		if i%2 == 0 {
			look.fill = t.Stripe
		}
		for _, s := range t.rowStrips(row, in, widths, look) {
			left := len(t.Rows) - 1 - i
			s.header, s.keep = header, left > 0 && (len(t.Rows) <= longestWhole || i == 0 || left == 1)
			strips = append(strips, s)
		}
	}
	return spaced(strips, t.Before*in.size)
}

type rowLook struct {
	fill, under Colour
	onBottom    bool // headers of one and two lines share their last
}

// rowStrips returns a row as one strip, or as several if it is too tall to keep whole.
func (t Table) rowStrips(row TableRow, in room, widths []float64, look rowLook) []strip {
	cells := make([][]line, min(len(row.Cells), len(widths)))
	whole := strip{give: 0.3 * in.size, breakCost: costInsideTable, origin: cmp.Or(row.Origin, t.Origin)}
	count, scale := 1, 0.5
	for i := range cells {
		var worst squeeze
		cells[i], worst = row.Cells[i].wrap(widths[i] - 2*t.PadX)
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
			look.draw(f, box, row.Fills, widths, in.size)
			x, top := box.X, box.Y+(box.H-float64(shown)*lineHeight)/2
			for i, lines := range cells {
				y := top
				if look.onBottom && count == shown {
					y += float64(count-len(lines)) * lineHeight
				}
				for _, l := range lines[min(first, len(lines)):min(first+shown, len(lines))] {
					inner := Rect{x + t.PadX*in.size, y, (widths[i] - 2*t.PadX) * in.size, lineHeight}
					l.draw(f, inner, in.size, scale, t.Columns[i].Align)
					y += lineHeight
				}
				x += widths[i] * in.size
			}
		}
		strips = append(strips, part)
	}
	return strips
}

func (look rowLook) draw(f *Frame, box Rect, fills []Colour, widths []float64, size float64) {
	if look.fill != 0 {
		f.Draw(Shape{Path: BoxPath(box, 0), Fill: look.fill})
	}
	fills = fills[:min(len(fills), len(widths))]
	for start, end := 0, 0; start < len(fills); start = end {
		for end < len(fills) && fills[end] == fills[start] {
			end++ // one shape for neighbours, so that viewers show no seams
		}
		if fills[start] != 0 {
			cells := Rect{box.X + sum(widths[:start])*size, box.Y, sum(widths[start:end]) * size, box.H}
			f.Draw(Shape{Path: BoxPath(cells, 0), Fill: fills[start]})
		}
	}
	if look.under != 0 {
		const weight = 0.4
		f.Draw(Shape{Path: BoxPath(Rect{box.X, box.Y + box.H - weight, box.W, weight}, 0), Fill: look.under})
	}
}
