package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
)

// Stated is what a GM has said about a table, which overrules what it seems to be.
type Stated struct {
	Die string
	// Header and NoHeader say whether the first row of a table with no ranges names its columns.
	Header, NoHeader bool
	// Roll is the column of ranges to roll on, and RollAt where that is said.
	Roll   string
	RollAt diag.Place
	// Shares is the column of copies or weights, whose figures are no ranges.
	Shares string
}

// A Reading is what a table is taken to be.
type Reading struct {
	At diag.Place
	// Die and Modifier are as they would be typed in TOML, or "".
	Die, Modifier string
	// Header has a name, which may be blank, for each cell of a row.
	Header []string
	Rows   []Result
	// Keyed is set if the rows have keys, and Inferred if only they show the die.
	Keyed, Inferred bool
	// Crossed is set if its rolls run across the top as well as down the side, so that it reads best as it was typed:
	// a d66 set as a square, or a table with a choice of columns to roll on.
	Crossed bool
	// Roll is the name of the column that is rolled on, where there was a choice.
	Roll string
	// Copies is the name of a list's column that seems to give each row's number of cards.
	Copies string
	// Remarks say what was taken for granted, and Log what is wrong or unclear.
	Remarks []string
	Log     diag.Log
}

// A Result is one row of a reading.
type Result struct {
	Line  int
	Key   string
	Cells []string
	from  Row
}

// At returns the place of one of the row's cells: in a workbook that very cell, and otherwise its line.
func (r Result) At(file, cell string) diag.Place { return r.from.at(file, cell) }

// KeyAt is At for its range.
func (r Result) KeyAt(file string) diag.Place { return r.At(file, r.from.cell(0)) }

// Read settles the table's die, header and rows.
func (t *Table) Read(stated Stated) *Reading {
	if stated.Roll != "" {
		return t.readRolledOn(stated)
	}
	r, choice := &Reading{At: t.At, Die: stated.Die}, t.hasChoice()
	shares, found := table.FindColumn(t.columnNames(), stated.Shares)
	if t.keyed && !(found && shares == 0 && stated.Shares != "") && !(choice && t.lacksRange(0)) {
		r.readKeyed(t)
		r.finishKeyed(t)
		if r.Die != "" || numbersRows(t.header.cell(0)) || r.Log.Errors() > 0 {
			if choice {
				r.Roll, r.Crossed = WithoutDice(t.header.cell(0)), true
				r.remarkOnChoice(t)
			}
			return r
		}
		r = &Reading{At: t.At}
	}
	r.readList(t, stated)
	if stated.Die == "" && !t.keyed && !choice {
		r.findListDie(t)
	}
	r.square()
	r.warnOfDates()
	switch r.findCopies(); {
	case r.Die != "" || stated.Shares != "":
	case choice:
		r.remarkOnChoice(t)
	case !r.remarkOnOdds() && t.keyed && r.Copies != r.Header[0]:
		r.remark("its first column, %s, is not taken as a roll", prose.Plain(t.header.cell(0)))
	}
	return r
}

func (r *Reading) remark(format string, figures ...any) {
	r.Remarks = append(r.Remarks, fmt.Sprintf(format, figures...))
}

// finishKeyed settles the die of rows that have ranges, and fills what they leave empty.
func (r *Reading) finishKeyed(t *Table) {
	if r.Die == "" {
		r.findDie(t)
	}
	if t.hidesRows {
		r.fillGaps(t.rows[0])
	}
	r.square()
	r.warnOfDates()
	r.dashBlanks()
}

// fillGaps gives an empty row to the totals that only a hidden row may have, so that the rest keep their odds.
func (r *Reading) fillGaps(first Row) {
	d, err := dice.Parse(r.Die)
	if err != nil || r.Log.Errors() > 0 {
		return
	}
	d = readAs(d, extent(r.Rows, d))
	var covered []dice.Range
	for _, row := range r.Rows {
		faces, _ := dice.ParseRange(row.Key, d)
		covered = append(covered, faces)
	}
	next, end := d.Reach().Low, d.Reach().High+1
	for _, faces := range append(sorted(covered), dice.Range{Low: end, High: end}) {
		if gap := dice.Rollable(dice.Range{Low: next, High: faces.Low - 1}, d); !gap.Empty() {
			r.Rows = append(r.Rows, Result{Line: first.Line, Key: gap.Typed(d), from: first})
		}
		next = max(next, faces.High+1)
	}
}

// dashBlanks gives a dash to each roll on which nothing happens. A table that is all blank is left to be refused.
func (r *Reading) dashBlanks() {
	isEmpty := func(row Result) bool { return Row{Cells: row.Cells}.filled() == 0 }
	blank := slices.DeleteFunc(slices.Clone(r.Rows), func(row Result) bool { return !isEmpty(row) })
	if len(blank) == 0 || len(blank) == len(r.Rows) {
		return
	}
	for _, row := range blank {
		for i := range row.Cells {
			row.Cells[i] = "—"
		}
	}
	r.remark("a roll with no result prints a dash, as %s does", blank[0].Key)
}

func (r *Reading) readKeyed(t *Table) {
	r.Keyed, r.Header = true, t.header.Cells[min(1, len(t.header.Cells)):]
	var dates []Row
	for i := 0; i < len(t.rows); i++ {
		row := t.rows[i]
		key, _, ok := keyOf(row.cell(0))
		if isDate(row.cell(0)) || isSerial(key) && isRollHeader(t.header.cell(0)) {
			dates = append(dates, row)
		} else if !ok && row.filled() == 1 && (row.cell(0) != "" || allBold(row)) {
			r.Log.Warn(row.at(t.At.File, row.Text()), "this line is inside a table but is not one of its rows, so it is left out",
				"give it a range, or move it above the table")
			continue
		}
		// Rows with no range of their own carry this one on, as they do under a merged cell.
		const mostJoined = 100
		cells := row.Cells[1:]
		for joined := 0; joined < mostJoined && i+1 < len(t.rows) && t.rows[i+1].cell(0) == "" && !allBold(t.rows[i+1]); joined++ {
			i++
			cells = joinCells(cells, t.rows[i].Cells[1:], "\n")
		}
		r.Rows = append(r.Rows, Result{row.Line, cmp.Or(key, prose.Plain(row.cell(0))), cells, row})
	}
	if len(dates) > 0 {
		r.Log.Error(dates[0].at(t.At.File, dates[0].cell(0)),
			fmt.Sprintf("%q is a date: the spreadsheet has turned ranges such as 2-5 into dates, in %d of the rows",
				dates[0].cell(0), len(dates)),
			retypeAsText)
	}
	r.zeroAsTen()
}

// zeroAsTen reads the 0 of a d10 as 10, where it comes after the 9.
func (r *Reading) zeroAsTen() {
	if len(r.Rows) < 2 {
		return
	}
	last := &r.Rows[len(r.Rows)-1]
	before := extent(r.Rows[:len(r.Rows)-1], dice.D100)
	if _, faces, ok := keyOf(last.Key); ok && before.Low == 1 && faces.Low == 0 &&
		!strings.HasSuffix(last.Key, "00") && strings.HasSuffix(last.Key, "0") &&
		(faces.High == 0 && before.High == 9 || faces.High == before.High+1 && faces.High < 10) {
		last.Key = strings.TrimSuffix(last.Key, "0") + "10"
	}
}

// isSerial reports whether a key is the number that a spreadsheet keeps for a date of this century.
func isSerial(key string) bool {
	day, _ := strconv.Atoi(key)
	return day > 36526 && day < 60000
}

func (r *Reading) readList(t *Table, stated Stated) {
	header, rows := t.header, t.rows
	switch {
	case stated.NoHeader && header.Cells != nil:
		header, rows = Row{}, slices.Concat([]Row{header}, rows)
	case stated.Header && header.Cells == nil && len(rows) > 1:
		header, rows = rows[0], rows[1:]
	case stated.Header || stated.NoHeader || t.sure || t.keyed:
	case header.Cells != nil:
		r.remark("its first row is taken as the columns' names; if it is a result, its table needs header = false")
	case t.Title == "" || widthOf(rows) > 1:
		r.remark("its first row is taken as a result; if it names the columns, its table needs header = true")
	}
	r.Header = header.Cells
	for _, row := range rows {
		r.Rows = append(r.Rows, Result{Line: row.Line, Cells: row.Cells, from: row})
	}
}

// square gives every row a cell for each column that holds anything.
func (r *Reading) square() {
	var used []bool
	for _, row := range r.Rows {
		used = append(used, make([]bool, max(0, len(row.Cells)-len(used)))...)
		for i, cell := range row.Cells {
			used[i] = used[i] || cell != ""
		}
	}
	if !slices.Contains(used, true) {
		used = []bool{true}
	}
	square := func(cells []string) (kept []string) {
		for i, keep := range used {
			if keep {
				kept = append(kept, Row{Cells: cells}.cell(i))
			}
		}
		return kept
	}
	if r.Header = square(r.Header); len(r.Header) > maxColumns {
		r.Log.Error(r.At, fmt.Sprintf("this table has %d columns, and the most allowed is %d", len(r.Header), maxColumns),
			"copy the columns that should print to another sheet")
		r.Header, used = r.Header[:1], used[:slices.Index(used, true)+1]
	}
	for i := range r.Rows {
		r.Rows[i].Cells = square(r.Rows[i].Cells)
	}
	for i, name := range r.Header {
		r.Header[i] = strings.Join(strings.Fields(name), " ")
	}
}
