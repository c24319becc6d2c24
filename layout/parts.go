package layout

import "slices"

// inParts sets a table as the fewest even parts that keep every word whole, or returns nil if none do.
func (t Table) inParts(in room) []strip {
	count, words := len(t.Columns)-1, t.measure(Text.longestWord, Text.longestWord)
	for most := count - 1; most > 0; most-- {
		if across := evenShare(count, most); t.partsFit(words, across, in) {
			var strips []strip
			for first := 1; first <= count; first += across {
				part := t.part(first, min(first+across, count+1))
				strips = append(strips, part.stripsAt(in, part.rule(in))...)
			}
			for i := range strips {
				strips[i].squeeze = max(strips[i].squeeze, tableSplit)
			}
			return strips
		}
	}
	return nil
}

// partsFit reports whether there is room for the longest words of the first column and of each run of others.
func (t Table) partsFit(words []float64, across int, in room) bool {
	for some := range slices.Chunk(words[1:], across) {
		wanted := words[0] + sum(some)
		if _, available := (Table{Columns: t.Columns[:1+len(some)]}).tightened(in, wanted, wordMinShrink); wanted > available+slack {
			return false
		}
	}
	return true
}

// part returns the first column with the columns from first up to end.
func (t Table) part(first, end int) Table {
	part := t
	part.Columns, part.Rows = labelAnd(t.Columns, first, end), nil
	for _, row := range t.Rows {
		row.Cells, row.Fills = labelAnd(row.Cells, first, end), labelAnd(row.Fills, first, end)
		part.Rows = append(part.Rows, row)
	}
	return part
}

func labelAnd[T any](all []T, first, end int) []T {
	n := len(all)
	return slices.Concat(all[:min(1, n)], all[min(first, n):min(end, n)])
}
