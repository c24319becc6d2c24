package grid

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
)

// This file says what a table's columns seem to mean, where that is not how they are read.

// warnOfDates looks for a date among numbers, which is what a spreadsheet makes of "2-8" goblins or a challenge of 1/4.
func (r *Reading) warnOfDates() {
	for column := range r.Header {
		first := slices.IndexFunc(r.Rows, func(row Result) bool { return isDate(row.Cells[column]) })
		if first < 0 || !slices.ContainsFunc(r.Rows, func(row Result) bool {
			_, _, ok := keyOf(row.Cells[column])
			return !isDate(row.Cells[column]) && (ok || totalsOf(row.Cells[column]) > 0)
		}) {
			continue
		}
		date := r.Rows[first].Cells[column]
		const message = "%q is a date in a column of numbers: a spreadsheet does that to a range such as 2-5, or a fraction"
		r.Log.Warn(r.Rows[first].At(r.At.File, date), fmt.Sprintf(message, date), retypeAsText)
	}
}

const retypeAsText = "format that column as text (in Excel: Format Cells, Text), then type those cells again; " +
	"or type each after an apostrophe, as '2-5"

// cells returns a column's cells as they print.
func (r *Reading) cells(column int) []string {
	cells := make([]string, len(r.Rows))
	for i, row := range r.Rows {
		cells[i] = prose.Plain(row.Cells[column])
	}
	return cells
}

// count adds up a column of whole numbers. It is 0 if none is above 1, and otherwise also gives any cell that is no number.
func (r *Reading) count(column int) (total int64, odd string) {
	several := false
	for _, cell := range r.cells(column) {
		n, ok := table.ParseCopies(cell)
		if !ok {
			n, odd = 0, cmp.Or(odd, cell)
		}
		total, several = total+n, several || n > 1
	}
	if !several {
		return 0, ""
	}
	return total, odd
}

func (r *Reading) isNamed(column int, among string) bool {
	return strings.Contains(among, " "+names.Fold(prose.Plain(r.Header[column]))+" ")
}

// findCopies looks for a column that counts the cards of a list. With a die, it would count what is found.
func (r *Reading) findCopies() {
	for column, name := range r.Header {
		if r.Die != "" || len(r.Header) < 2 || !r.isNamed(column, copiesWords) {
			continue
		}
		if total, odd := r.count(column); odd != "" {
			r.remark("its column %s is not taken as numbers of cards, because it has %q", prose.Plain(name), odd)
		} else if total > 0 && total <= table.MaxRows {
			r.Copies = prose.Plain(name)
			return
		}
	}
}

// seemsWeights reports whether a column may give the rows' odds. Among other figures, a weight is more likely in pounds.
func (r *Reading) seemsWeights(column int) bool {
	if r.Copies != "" || column > 0 && len(r.Header) > 2 || !r.isNamed(column, weightWords) {
		return false
	}
	total, odd := r.count(column)
	return total > 0 && odd == ""
}

// remarkOnOdds says so if a list has a column of chances, weights or ranges, and reports whether it has.
func (r *Reading) remarkOnOdds() bool {
	for column, header := range r.Header {
		cells, percent := r.cells(column), 0.0
		for _, cell := range cells {
			if figure, ok := strings.CutSuffix(cell, "%"); ok {
				n, _ := strconv.ParseFloat(strings.TrimSpace(figure), 64)
				percent += n
			}
		}
		name := cmp.Or(prose.Plain(header), strconv.Itoa(column+1))
		const remark = "its column %s is not taken as %s, so a deck has each row once; for that, its table needs %s = %[1]q"
		switch {
		case math.Abs(percent-100) <= 1, r.seemsWeights(column):
			r.remark(remark, name, "odds", "weights")
		case dividesRoll(cells):
			r.remark(remark, name, "a roll", "roll")
		default:
			continue
		}
		return true
	}
	return false
}
