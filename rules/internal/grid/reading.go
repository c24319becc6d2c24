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
)

// Stated is what a GM has said about a table, which overrules what it seems to be.
type Stated struct {
	Die string
	// Header and NoHeader say whether the first row of a table with no ranges names its columns.
	Header, NoHeader bool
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
	// Crossed is set for a d66 that was typed as a square, with tens down the side and ones across the top.
	Crossed bool
	// Remarks say what was taken for granted, and Log what is wrong or unclear.
	Remarks []string
	Log     diag.Log
}

// A Result is one row of a reading.
type Result struct {
	Line  int
	Key   string
	Cells []string
}

// Read settles the table's die, header and rows.
func (t *Table) Read(stated Stated) *Reading {
	r := &Reading{At: t.At, Die: stated.Die}
	if t.keyed {
		if r.readKeyed(t); stated.Die == "" {
			r.findDie(t)
		}
		if r.Die != "" || numbersRows(t.header.cell(0)) || r.Log.Errors() > 0 {
			return r.squared()
		}
		r = &Reading{At: t.At, Remarks: []string{fmt.Sprintf("its first column, %s, is not taken as a roll", prose.Plain(t.header.cell(0)))}}
	}
	r.readList(t, stated)
	if stated.Die == "" && !t.keyed {
		r.findListDie(t)
	}
	return r.squared()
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
			r.Log.Warn(diag.Place{File: t.At.File, Line: row.Line}, "this line is inside a table but is not one of its rows, so it is left out", "give it a range, or move it above the table")
			continue
		}
		// Rows with no range of their own carry this one on, as they do under a merged cell.
		const mostJoined = 100
		cells := row.Cells[1:]
		for joined := 0; joined < mostJoined && i+1 < len(t.rows) && t.rows[i+1].cell(0) == "" && !allBold(t.rows[i+1]); joined++ {
			i++
			cells = joinCells(cells, t.rows[i].Cells[1:], "\n")
		}
		r.Rows = append(r.Rows, Result{row.Line, cmp.Or(key, prose.Plain(row.cell(0))), cells})
	}
	if len(dates) > 0 {
		r.Log.Error(diag.Place{File: t.At.File, Line: dates[0].Line},
			fmt.Sprintf("%q is a date: the spreadsheet has turned ranges such as 2-5 into dates, in %d of the rows", dates[0].cell(0), len(dates)),
			"format that column as text (in Excel: Format Cells, Text), then type those ranges again; or type each after an apostrophe, as '2-5")
	}
}

// uncross makes a row of each cell of a d66 that is typed as a square.
func (r *Reading) uncross() {
	digit := func(cell string) (dice.Range, bool) {
		_, faces, ok := keyOf(cell)
		return faces, ok && faces.Low >= 1 && faces.High <= 6
	}
	if !strings.EqualFold(r.Die, "d66") || len(r.Header) < 2 || len(r.Rows) > 6 {
		return
	}
	var rows []Result
	for _, row := range r.Rows {
		tens, ok := digit(row.Key)
		for ten := tens.Low; ok && ten <= tens.High; ten++ {
			for i, name := range trimmed(r.Header) {
				ones, isDigit := digit(name)
				key := dice.Range{Low: 10*ten + ones.Low, High: 10*ten + ones.High}.Typed(dice.Dice{})
				rows, ok = append(rows, Result{row.Line, key, []string{Row{Cells: row.Cells}.cell(i)}}), ok && isDigit
			}
		}
		if !ok {
			return
		}
	}
	if rows != nil {
		r.Header, r.Rows, r.Crossed = nil, rows, true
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
		r.Remarks = append(r.Remarks, "its first row is taken as the columns' names; if it is a result, its table needs header = false")
	case t.Title == "" || widthOf(rows) > 1:
		r.Remarks = append(r.Remarks, "its first row is taken as a result; if it names the columns, its table needs header = true")
	}
	r.Header = header.Cells
	for _, row := range rows {
		r.Rows = append(r.Rows, Result{Line: row.Line, Cells: row.Cells})
	}
}

// squared gives every row a cell for each column that holds anything.
func (r *Reading) squared() *Reading {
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
		r.Log.Error(r.At, fmt.Sprintf("this table has %d columns, and the most allowed is %d", len(r.Header), maxColumns), "copy the columns that should print to another sheet")
		r.Header, used = r.Header[:1], used[:slices.Index(used, true)+1]
	}
	for i := range r.Rows {
		r.Rows[i].Cells = square(r.Rows[i].Cells)
	}
	for i, name := range r.Header {
		r.Header[i] = strings.Join(strings.Fields(name), " ")
	}
	return r
}
