package grid

import (
	"slices"
	"strings"

	"overcrit/rules/internal/dice"
)

// Find returns the tables in a grid, which may be stacked, side by side, or one table set in several parts.
func Find(g Grid) (tables []*Table) {
	rows := slices.Clone(g.Rows)
	for _, region := range cutAt(rows, separatedKeyColumns(rows)) {
		if widthOf(region) == 1 {
			var numbered bool
			region, numbered = Numbered(region)
			if groups := groupsOf(region); !numbered && groups != nil {
				above := region[:slices.IndexFunc(region, func(row Row) bool { return row.Line == groups[0][0].Line })]
				tables = append(tables, groupTables(g, above, groups)...)
				continue
			}
		}
		for _, block := range splitDown(joinPairs(region)) {
			block = keyFirst(joinDigits(joinEnds(cut(block, 0, widthOf(block)))))
			for _, part := range cutAt(block, keyColumns(block)) {
				if t := newTable(g, part); t != nil && (len(tables) == 0 || !Join(tables[len(tables)-1], t)) {
					tables = append(tables, t)
				}
			}
			if len(tables) > MaxTables {
				return tables
			}
		}
	}
	if len(tables) > 1 && !tables[0].Grouped {
		tables[0].shareHeading(tables[1])
	}
	return tables
}

// cutAt splits rows in front of each of some columns.
func cutAt(rows []Row, columns []int) (parts [][]Row) {
	low := 0
	for _, high := range append(columns, widthOf(rows)) {
		parts, low = append(parts, cut(rows, low, high)), high
	}
	return parts
}

// headsRolls reports whether the cell in row i is a header of rolls, with a range under it.
func headsRolls(rows []Row, i, column int) bool {
	if i+1 == len(rows) || rows[i].cell(column) == "" || !isKey(rows[i+1].cell(column)) || isKey(rows[i].cell(column)) {
		return false
	}
	return isRollHeader(rows[i].cell(column))
}

// separatedKeyColumns returns the columns of rolls that have an empty column to their left, and a table to the left of that.
// What is on each side of such a gap has its own titles and rows.
func separatedKeyColumns(rows []Row) (columns []int) {
	filled := make([]int, widthOf(rows))
	for _, row := range rows {
		for i, cell := range row.Cells {
			if cell != "" {
				filled[i]++
			}
		}
	}
	used := 0
	for column := range filled {
		if used >= 2 && filled[column-1] == 0 && column+1 < len(filled) && filled[column+1] > 0 &&
			anyRow(rows, func(i int) bool { return headsRolls(rows, i, column) }) {
			columns, used = append(columns, column), 0
		}
		if filled[column] > 1 {
			used++
		}
	}
	return columns
}

func anyRow(rows []Row, is func(i int) bool) bool {
	for i := range rows {
		if is(i) {
			return true
		}
	}
	return false
}

// splitDown cuts stacked tables apart. An empty row alone is not enough, since tables have them inside too.
func splitDown(rows []Row) (blocks [][]Row) {
	start, lastKey := 0, -1
	var first dice.Range
	split := func(at int) {
		// The lines just above a header are its title, unless they touch the table before and not this one.
		for floor := max(lastKey, start) + 1; at > floor && !rows[at].apart && rows[at-1].filled() == 1; {
			at--
		}
		if at-1 > max(lastKey, start) && rows[at-1].filled() == 1 && rows[at-1].apart && rows[at].filled() > 1 {
			at--
		}
		blocks, start, lastKey = append(blocks, rows[start:at]), at, -1
	}
	for i, row := range rows {
		_, faces, keyed := keyOf(row.cell(0))
		keyed = keyed && !row.stray
		restarts := keyed && lastKey >= 0 && faces.Low <= first.Low && first.Low <= 2 && i-start > 2
		switch {
		case restarts && (row.apart && i == lastKey+1 || i > lastKey+1 && rows[i-1].cell(0) != ""):
			split(max(lastKey+1, i-1))
		case keyed || row.filled() < 2 || i == start:
		case lastKey >= 0 && headsRolls(rows, i, 0):
			split(i)
		case (headsRolls(rows, i, 0) || isKnownHeader(row) && i+1 < len(rows)) && follows(rows, i) &&
			(lastKey >= 0 || isList(rows[start:i])):
			split(i)
		}
		if keyed && row.filled() > 1 {
			if lastKey < 0 {
				first = faces
			}
			lastKey = i
		}
	}
	return append(blocks, rows[start:])
}

// follows reports whether there is an empty row above row i, or above its title.
func follows(rows []Row, i int) bool {
	return rows[i].apart || rows[i-1].filled() == 1 && rows[i-1].apart
}

// isList reports whether rows with no ranges are a table, and not just a few lines about the next one.
func isList(rows []Row) bool {
	const mostAbout = 6
	header := slices.IndexFunc(rows[:min(len(rows), mostAbout)], isKnownHeader)
	return header >= 0 && len(rows) > header+2 || len(rows) > mostAbout
}

// headerAbove returns the row above the first range in a column, or −1, and the rows from that range on.
func headerAbove(rows []Row, column int) (header int, body []Row) {
	first := slices.IndexFunc(rows, func(row Row) bool { return row.filled() > 1 && isKey(row.cell(column)) })
	if first < 0 {
		return -1, nil
	}
	return first - 1, rows[first:]
}

func headerOf(rows []Row, column int) (header string, body []Row) {
	i, body := headerAbove(rows, column)
	if i < 0 || rows[i].filled() == 1 && !isRollHeader(rows[i].Text()) {
		return "", body
	}
	return rows[i].cell(column), body
}

// keyColumns returns where the tables that are set beside the first start: at more rolls, or at ranges that carry on from its own.
func keyColumns(rows []Row) (columns []int) {
	firstHeader, body := headerOf(rows, 0)
	taken, _ := rangesIn(body, 0)
	for column, width := 2, widthOf(rows); column < width-1 && len(taken) > 0; column++ {
		header, _ := headerOf(rows, column)
		if !isRollHeader(header) && !sameHeader(header, firstHeader) {
			continue
		}
		ranges, filled := rangesIn(body, column)
		if len(ranges) == 0 || 4*len(ranges) < 3*filled || !ascend(ranges) {
			continue
		}
		const widestStep = 45 // from 166 to 211
		step := ranges[0].Low - taken[len(taken)-1].High
		carriesOn := step <= 1 && ranges[0].Low <= taken[0].High+1 || step == 1 ||
			(step == 5 || step == widestStep) && ranges[0].Low%10 == 1
		if holdsRolls(header, ranges) || sameHeader(header, firstHeader) && (carriesOn || isRollHeader(header)) {
			columns, taken = append(columns, column), ranges
			column++
		}
	}
	return columns
}

// keyFirst moves a column of rolls to the front, if the first column is not one.
func keyFirst(rows []Row) []Row {
	if header, _ := headerOf(rows, 0); isRollHeader(header) {
		return rows
	}
	first, filled := rangesIn(rows, 0)
	for column := 1; column < widthOf(rows); column++ {
		at, body := headerAbove(rows, column)
		if at < 0 || !isRollHeader(rows[at].cell(column)) || rows[at].filled() < 2 || isKey(rows[at].cell(0)) {
			continue
		}
		// Beside ranges of its own, as in a chart of levels, a column of rolls has to be the only one that could be the key.
		ranges, cells := rangesIn(body, column)
		if 2*len(ranges) <= cells || !holdsRolls(rows[at].cell(column), ranges) || !ascend(sorted(ranges)) ||
			2*len(first) > filled && ascend(first) && column > 1 {
			continue
		}
		return rearranged(rows, at, func(row Row) []string { return toFront(row, column) })
	}
	return rows
}

// joinEnds makes one column of ranges from two that are headed Min and Max, or the like.
func joinEnds(rows []Row) []Row {
	at, _ := headerAbove(rows, 0)
	if at < 0 || !hasWord(rows[at].cell(0), " min minimum low from start von ") ||
		!hasWord(rows[at].cell(1), " max maximum high to end bis ") {
		return rows
	}
	header := rows[at].Line
	return rearranged(rows, at, func(row Row) []string {
		key := row.cell(0)
		if row.Line == header {
			key = strings.Join(append(diceIn(row.cell(0)), "range"), " ")
		} else if row.cell(1) != "" && row.cell(1) != key {
			key += " to " + row.cell(1)
		}
		return append([]string{key}, row.Cells[min(2, len(row.Cells)):]...)
	})
}

// rearranged changes the cells of each row from a header on, but for lines on their own.
func rearranged(rows []Row, header int, change func(Row) []string) []Row {
	rows = slices.Clone(rows)
	for i := header; i < len(rows); i++ {
		if rows[i].filled() > 1 {
			rows[i].Cells = change(rows[i])
		}
	}
	return rows
}
