package grid

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/prose"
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
		r.Log.Warn(r.Rows[first].At(r.At.File, date), fmt.Sprintf("%q is a date in a column of numbers: a spreadsheet does that to a range such as 2-5, or a fraction", date), retypeAsText)
	}
}

const retypeAsText = "format that column as text (in Excel: Format Cells, Text), then type those cells again; or type each after an apostrophe, as '2-5"

// remarkOnOdds says so if a list that is not rolled on has a column of chances, or of ranges, and reports whether it has.
func (r *Reading) remarkOnOdds() bool {
	for column := range r.Header {
		var ranges []dice.Range
		percent := 0.0
		for _, row := range r.Rows {
			cell := prose.Plain(row.Cells[column])
			if figure, ok := strings.CutSuffix(cell, "%"); ok {
				n, _ := strconv.ParseFloat(strings.TrimSpace(figure), 64)
				percent += n
			} else if _, faces, ok := keyOf(cell); ok {
				ranges = append(ranges, faces)
			}
		}
		name := "its column " + strings.TrimSpace(prose.Plain(r.Header[column]))
		if r.Header[column] == "" {
			name = fmt.Sprintf("its column %d", column+1)
		}
		switch {
		case math.Abs(percent-100) <= 1:
			r.Remarks = append(r.Remarks, name+` is not taken as odds, so a deck has each row once; for those, add a column of ranges headed "d100"`)
		case len(ranges) > 1 && ranges[0].Low == 1 && ascend(ranges) && slices.ContainsFunc(ranges, func(faces dice.Range) bool { return faces.Low < faces.High && faces.High != dice.Endless }):
			r.Remarks = append(r.Remarks, name+` is not taken as a roll, so a deck has each row once; to roll on it, head it with its die`)
		default:
			continue
		}
		return true
	}
	return false
}
