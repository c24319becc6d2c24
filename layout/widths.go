package layout

import "slices"

// A ruling is where a table's columns fall. Its lengths are in ems of size.
type ruling struct {
	size   float64
	widths []float64
	// pad is inside each cell at both sides, and gap is between cells.
	pad, gap float64
	// remarks sets the cell after the last column on lines of its own.
	remarks bool
	// breaksWords is set if some column is narrower than its longest word.
	breaksWords bool
}

const (
	defaultCellX, tightCellX = 0.35, 0.22
	widestGap                = 1.3
	// How far the type may shrink to save a cell from wrapping, and a word from breaking.
	wrapMinShrink, wordMinShrink = 0.96, 0.9
)

// rule shares out a table's width. As it runs short, the padding and the type give a little;
// then headers wrap, then the widest cells, and only then are words broken.
func (t Table) rule(in room) ruling {
	for _, header := range []func(Text) float64{Text.longestLine, Text.longestWord} {
		natural := t.measure(header, Text.longestLine)
		if r, available := t.tightened(in, sum(natural), wrapMinShrink); sum(natural) <= available+slack {
			return t.spread(r, natural, available)
		}
	}
	natural, least := t.measure(Text.longestWord, Text.longestLine), t.measure(Text.longestWord, Text.longestWord)
	r, available := t.tightened(in, sum(least), wordMinShrink)
	if sum(least) > available+slack {
		natural, least, r.breaksWords = least, make([]float64, len(least)), true
	}
	r.widths = trimmed(natural, least, available)
	return r.padded()
}

// tightened gives up as much padding, and then size, as it takes to leave wanted ems for text, within limits.
func (t Table) tightened(in room, wanted, minShrink float64) (r ruling, available float64) {
	sides := float64(2 * len(t.Columns))
	r.pad = max(tightCellX, min(defaultCellX, (in.width/in.size-wanted)/sides))
	r.size = min(in.size, max(in.size*minShrink, smallestShrunk, in.width/(wanted+sides*r.pad)))
	return r, in.width/r.size - sides*r.pad
}

// measure returns each column's widest header or cell.
func (t Table) measure(header, cell func(Text) float64) []float64 {
	widths := make([]float64, len(t.Columns))
	for i, column := range t.Columns {
		widths[i] = header(column.Header)
		for _, row := range t.Rows {
			if i < len(row.Cells) {
				widths[i] = max(widths[i], cell(row.Cells[i]))
			}
		}
	}
	return widths
}

// spread gives spare width first to the gaps, so that figures do not huddle, and then to the columns that grow.
func (t Table) spread(r ruling, widths []float64, available float64) ruling {
	all := !slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Grow })
	var growing []int
	for i, column := range t.Columns {
		if all || column.Grow {
			growing = append(growing, i)
		}
	}
	spare := max(0, available-sum(widths))
	if gaps := float64(len(widths) - 1); gaps > 1 && !all {
		r.gap = min(widestGap, spare/(gaps+1))
		spare -= r.gap * gaps
	}
	for _, i := range growing {
		widths[i] += spare / float64(len(growing))
	}
	r.widths = widths
	return r.padded()
}

func (r ruling) padded() ruling {
	for i := range r.widths {
		r.widths[i] += 2 * r.pad
	}
	return r
}

// trimmed cuts the widest of the natural widths down, though not below their least, until they come to total.
func trimmed(natural, least []float64, total float64) []float64 {
	widths := make([]float64, len(natural))
	cutTo := func(limit float64) []float64 {
		for i := range natural {
			widths[i] = max(least[i], min(natural[i], limit))
		}
		return widths
	}
	const halvings = 40 // enough to come within slack
	low, high := 0.0, total
	for range halvings {
		if limit := (low + high) / 2; sum(cutTo(limit)) > total {
			high = limit
		} else {
			low = limit
		}
	}
	return cutTo(low)
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}
