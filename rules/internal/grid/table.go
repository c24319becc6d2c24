package grid

import (
	"slices"
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
)

// A Table is the rows of one table, with the lines round it. Read says what they mean.
type Table struct {
	At diag.Place
	// Title is the line above it, or "". Name is its grid's. Neither has its die any more.
	Title, Name string
	// Before and After are the other lines above and below.
	Before, After []Row
	// Heading is the lines above its title, which are about all the tables of its sheet.
	Heading []Row
	// Grouped is set if it is one of the lists, each under a heading, that a plain list holds.
	Grouped bool

	// named holds the texts that may name its die, the likeliest first, and intro the prose that may.
	named []string
	intro string
	// above is all the lines above it.
	above []Row
	// header has no cells if there is none. If the table has no ranges it is only the likeliest reading, unless sure is set.
	header      Row
	rows        []Row
	keyed, sure bool
	// rolled is set if its first column is stated to be rolled on, and hidesRows if its sheet has hidden rows.
	rolled, hidesRows bool
}

func (g Grid) tableAt(line int) *Table {
	at := diag.Place{File: g.File, Line: line}
	return &Table{At: at, Name: WithoutDice(g.Name), intro: g.Intro, hidesRows: g.hidesRows}
}

// newTable returns nil if there are no rows.
func newTable(g Grid, rows []Row) *Table {
	if len(rows) == 0 {
		return nil
	}
	t := g.tableAt(rows[0].Line)
	headed := g.Headed && rows[0].Line == g.Rows[0].Line
	if t.keyed = isKeyed(rows); t.keyed {
		t.takeKeyed(rows, headed)
	} else {
		t.takeList(rows, headed, g.Headed)
	}
	if t.takeTitle(t.Before, g.Name); len(t.rows) == 0 {
		return nil
	}
	return t
}

func (t *Table) takeTitle(above []Row, gridName string) {
	const longestTitle = 100
	t.above, t.Title, t.Before, t.named = above, "", above, append(textsOf(above), gridName)
	if len(above) > 0 && above[0].filled() == 1 && utf8.RuneCountInString(above[0].Text()) <= longestTitle {
		t.Title, t.Before = WithoutDice(above[0].Text()), above[1:]
	}
}

// shareHeading gives the first table of a sheet its own title, where that lies under the sheet's.
// Its title is where the next table's is: as far above the header, and level with it or after an empty row.
func (t *Table) shareHeading(next *Table) {
	own := len(t.above) - len(next.above)
	if next.Title == "" || t.Title == "" || own < 1 {
		return
	}
	if title := t.above[own]; title.Line == next.above[0].Line || title.apart && !strings.HasSuffix(title.Text(), ".") {
		t.Heading = t.above[:own]
		t.takeTitle(t.above[own:], t.named[len(t.named)-1])
	}
}

// isKeyed reports whether the first column is ranges. Numbers that repeat are not, unless they are said to be rolled.
func isKeyed(rows []Row) bool {
	header, body := headerOf(rows, 0)
	second, _ := headerOf(rows, 1)
	if isRollHeader(header) && isRollHeader(second) && len(body) > 0 && isKey(body[0].cell(1)) && widthOf(rows) > 2 {
		return false // keyed by two dice
	}
	if startsBlank(rows) {
		return false
	}
	var keys, dates, others int
	for _, row := range rows {
		switch cell := row.cell(0); {
		case isDate(cell):
			dates++
		case isKey(cell):
			keys++
		case cell != "" && row.filled() > 1:
			others++
		}
	}
	if isRollHeader(header) {
		return keys+dates > 0 && keys+dates >= others-1
	}
	ranges, _ := rangesIn(body, 0)
	distinct := len(slices.Compact(sorted(ranges)))
	return len(body) > 0 && keys > 0 && keys+dates >= others && 4*distinct > 3*len(ranges)
}

// startsBlank reports whether the first column is figures under a name of their own, of which the first are left blank.
// The row above the first figure is then no header.
func startsBlank(rows []Row) bool {
	above, body := headerAbove(rows, 0)
	at := above
	for at > 0 && table.IsBlank(rows[at].cell(0)) && rows[at].filled() > 0 && !rows[at].apart {
		at--
	}
	return at < above && !numbersRows(rows[at].cell(0)) && rows[at].filled() >= body[0].filled() && couldBeHeader(rows[at])
}

func (t *Table) takeKeyed(rows []Row, headed bool) {
	at, _ := headerAbove(rows, 0)
	// Under a header of rolls, a row that has no range is a mistake in the table, or the header's second line.
	for i := at; i >= 0; i-- {
		if isRollHeader(rows[i].cell(0)) && (rows[i].filled() > 1 || i == at && WithoutDice(rows[i].cell(0)) == "") {
			at = i
			break
		}
	}
	t.Before, t.rows = rows[:at+1], rows[at+1:]
	if at >= 0 && (rows[at].filled() > 1 || rows[at].cell(0) == "" || headed && at == 0 || isBare(rows[at].cell(0))) {
		t.Before, t.header = rows[:at], rows[at]
	}
	for len(t.rows) > 1 && t.rows[0].cell(0) == "" {
		under := slices.Clone(t.rows[0].Cells)
		for i, cell := range under {
			under[i] = strings.Trim(cell, "-–— ")
		}
		t.header.Cells, t.rows = joinCells(t.header.Cells, under, " "), t.rows[1:]
	}
	end := len(t.rows)
	for ; end > 0; end-- {
		row := t.rows[end-1]
		if row.startsWithKey() || !row.apart && !isTotal(row) && (row.cell(0) == "" || row.filled() > 1) {
			break
		}
	}
	t.rows, t.After = t.rows[:end], t.rows[end:]
}

// isTotal reports whether a row with no range adds up those above. Its label may be in any column.
func isTotal(row Row) bool {
	return row.filled() > 1 && slices.ContainsFunc(row.Cells, func(cell string) bool { return hasWord(cell, " total totals sum summe ") })
}

// isBare reports whether a cell on its own is only a header of rolls, and no title.
func isBare(cell string) bool {
	rest := WithoutDice(cell)
	return rest == "" || !strings.Contains(rest, " ") && hasWord(rest, rollWords)
}

// takeList finds the header of a table with no ranges. marked is set if its format has a place for one, even if that was left blank.
func (t *Table) takeList(rows []Row, headed, marked bool) {
	const mostAbove = 8
	at, wide := 0, 0
	for _, row := range rows {
		if row.filled() > 1 {
			wide++
		}
	}
	top := rows[:min(len(rows), mostAbove)]
	known := slices.IndexFunc(top, func(row Row) bool {
		return isKnownHeader(row) && (row.filled() > 1 || 2*wide < len(rows))
	})
	switch {
	case headed, wide == 0 && len(rows) > 1 && isListName(rows[0].Text()) && !rows[1].apart:
		t.sure = true
	case known >= 0:
		at, t.sure = known, true
	case 2*wide >= len(rows):
		at = slices.IndexFunc(rows, func(row Row) bool { return row.filled() > 1 })
		t.sure = allBold(rows[at]) || isRollHeader(rows[at].cell(0))
	case isListTitle(rows):
		at = 1
	}
	t.Before, t.rows = rows[:at], rows[at:]
	if t.sure || !marked && 2*wide >= len(rows) && len(t.rows) > 1 && couldBeHeader(t.rows[0]) {
		t.header, t.rows = t.rows[0], t.rows[1:]
	}
	for end := len(t.rows) - 1; end > 0 && 2*wide >= len(rows) && t.rows[end].filled() == 1; end-- {
		if t.rows[end].apart {
			t.rows, t.After = t.rows[:end], slices.Concat(t.rows[end:], t.After)
		}
	}
	if last := len(t.rows) - 1; last > 0 && t.header.Cells != nil && addsUpList(t.rows[last]) {
		t.rows, t.After = t.rows[:last], slices.Concat(t.rows[last:], t.After)
	}
}

// addsUpList is isTotal for a list, which has no missing range to go by: the row's one word is its label.
func addsUpList(row Row) bool {
	words := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool {
		return cell == "" || strings.ContainsAny(cell, "0123456789")
	})
	return isTotal(row) && len(words) == 1 && !strings.Contains(words[0], " ")
}

// isListTitle reports whether the first line of a single column stands apart from the rest.
func isListTitle(rows []Row) bool {
	first := rows[0].Text()
	return len(rows) > 2 && (rows[1].apart && !rows[2].apart || strings.HasSuffix(first, ":") || strings.HasPrefix(first, "#") ||
		slices.ContainsFunc(diceIn(first), func(die string) bool { return totalsOf(die) == len(rows)-1 }))
}

func allBold(row Row) bool {
	return !slices.ContainsFunc(row.Cells, func(cell string) bool {
		return cell != "" && !(strings.HasPrefix(cell, "**") && strings.HasSuffix(cell, "**"))
	})
}

// couldBeHeader reports whether a row is all short names.
func couldBeHeader(row Row) bool {
	const longest, mostSpaces = 40, 3
	return !slices.ContainsFunc(row.Cells, func(cell string) bool {
		cell = prose.Plain(cell)
		return len(cell) > longest || strings.Count(cell, " ") > mostSpaces ||
			strings.HasSuffix(cell, ".") && strings.Contains(cell, " ") || isKey(cell)
	})
}

func joinCells(first, second []string, joint string) []string {
	cells := slices.Concat(first, make([]string, max(0, len(second)-len(first))))
	for i, cell := range second {
		if cell != "" && cells[i] != "" {
			cells[i] += joint
		}
		cells[i] += cell
	}
	return cells
}

// Join adds next to t, and reports so, if it carries t on: it has the same header or none, no title of its own, and other ranges.
func Join(t, next *Table) bool {
	if !t.keyed || !next.keyed || next.Title != "" && next.Title != t.Title || widthOf(t.rows) != widthOf(next.rows) ||
		next.header.Cells != nil && !slices.EqualFunc(trimmed(t.header.Cells), trimmed(next.header.Cells), sameHeader) {
		return false
	}
	const mostCompared = 200 // rows, so that a table in a great many parts is still read quickly
	ours, _ := rangesIn(t.rows[max(0, len(t.rows)-mostCompared):], 0)
	theirs, _ := rangesIn(next.rows, 0)
	if len(ours) == 0 || len(theirs) == 0 || theirs[0].Low <= ours[0].Low || slices.Contains(ours, theirs[0]) {
		return false
	}
	t.rows, t.After = append(slices.Clip(t.rows), next.rows...), slices.Concat(t.After, next.Before, next.After)
	return true
}
