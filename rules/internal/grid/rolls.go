package grid

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
)

// This file reads a table with a column of ranges for each place or time, of which one is rolled on.

// rangeColumns returns the columns that each divide a roll among the rows, with a dash where a row cannot come up.
func (t *Table) rangeColumns() (columns []int) {
	for column := range t.header.Cells {
		var cells []string
		for _, row := range t.rows {
			cells = append(cells, row.cell(column))
		}
		if dividesRoll(cells) {
			columns = append(columns, column)
		}
	}
	return columns
}

// dividesRoll reports whether cells are ranges that run on from a die's first total, not all of one face.
// Some may be blank.
func dividesRoll(cells []string) bool {
	var ranges []dice.Range
	wide := false
	for _, cell := range cells {
		if _, faces, ok := keyOf(cell); ok {
			ranges, wide = append(ranges, faces), wide || faces.Low < faces.High && faces.High != dice.Endless
		} else if !table.IsBlank(cell) {
			return false
		}
	}
	const firstOf2d6, firstOfD66 = 2, 11
	if !wide || ranges[0].Low > firstOf2d6 && ranges[0].Low != firstOfD66 {
		return false
	}
	for i := 1; i < len(ranges); i++ {
		if !follow(ranges[i-1], ranges[i]) {
			return false
		}
	}
	return true
}

// hasChoice reports whether the first column is one of several that could be rolled on, each under a name of its own.
func (t *Table) hasChoice() bool {
	if name := WithoutDice(t.header.cell(0)); numbersRows(name) {
		return false
	}
	columns := t.rangeColumns()
	return len(columns) > 1 && columns[0] == 0
}

func (t *Table) lacksRange(column int) bool {
	return slices.ContainsFunc(t.rows, func(row Row) bool { return table.IsBlank(row.cell(column)) })
}

// columnNames returns the header as it prints.
func (t *Table) columnNames() (header []string) {
	for _, cell := range t.header.Cells {
		header = append(header, prose.Plain(cell))
	}
	return header
}

// readRolledOn reads the table by the ranges in one column, without the rows that have none there.
func (t *Table) readRolledOn(stated Stated) *Reading {
	header := t.columnNames()
	column, found := table.FindColumn(header, stated.Roll)
	if !found {
		r := t.Read(Stated{Die: stated.Die})
		r.Log.Error(stated.RollAt, fmt.Sprintf("unknown column %q", stated.Roll), names.Suggest(stated.Roll, header))
		return r
	}
	turned := *t
	turned.header, turned.rows, turned.rolled = t.header.with(toFront(t.header, column)...), nil, true
	for _, row := range t.rows {
		if !table.IsBlank(row.cell(column)) {
			turned.rows = append(turned.rows, row.with(toFront(row, column)...))
		}
	}
	r := &Reading{At: t.At, Die: stated.Die, Roll: WithoutDice(header[column])}
	if !slices.ContainsFunc(turned.rows, func(row Row) bool { return isKey(row.cell(0)) }) {
		r = t.Read(Stated{Die: stated.Die})
		r.Log.Error(stated.RollAt, fmt.Sprintf("the column %q has no ranges to roll on", header[column]),
			"name a column whose cells are ranges, such as 1-10 and 11-20")
		return r
	}
	r.readKeyed(&turned)
	r.finishKeyed(&turned)
	if left := len(t.rows) - len(turned.rows); left > 0 {
		r.remark("it leaves out the rows that have no range under %s: %d of %d", header[column], left, len(t.rows))
	}
	return r
}

// toFront returns a row's cells with one of them moved to the front.
func toFront(row Row, column int) []string {
	cells := slices.Concat(row.Cells, make([]string, max(0, column+1-len(row.Cells))))
	return slices.Concat(cells[column:column+1], cells[:column], cells[column+1:])
}

// remarkOnChoice says which of its columns of ranges the table is rolled on, if any.
func (r *Reading) remarkOnChoice(t *Table) {
	var choices []string
	for _, column := range t.rangeColumns() {
		choices = append(choices, prose.Plain(t.header.cell(column)))
	}
	if r.Keyed {
		r.remark("it is rolled on %s; for %s, its table needs roll = %q",
			choices[0], strings.Join(choices[1:], " or "), choices[1])
		return
	}
	r.remark("it is not rolled on, so a deck has each row once; to roll on %s, its table needs roll = %q",
		strings.Join(choices, " or "), choices[0])
}
