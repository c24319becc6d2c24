package grid

import (
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
)

// Fits reports whether a grid that was made elsewhere is within the limits, and logs it if not.
func (g Grid) Fits(log *diag.Log) bool {
	var count tally
	return !slices.ContainsFunc(g.Rows, func(row Row) bool { return !count.add(len(row.Cells), diag.Place{File: g.File, Line: row.Line}, log) })
}

// Chart returns the grid as it stands, to be printed and not rolled on: rows of one width, and a header, which may have no cells.
// Ranges down its side are set in bold, as a roll table's are.
func (g Grid) Chart() (header Row, rows []Row) {
	width := widthOf(g.Rows)
	rows = slices.DeleteFunc(slices.Clone(g.Rows), func(row Row) bool { return row.filled() == 0 })
	for width > 1 && !slices.ContainsFunc(rows, func(row Row) bool { return row.cell(width-1) != "" }) {
		width--
	}
	for i, row := range rows {
		rows[i].Cells = slices.Concat(row.Cells, make([]string, width))[:width]
	}
	if len(rows) > 1 && (g.Headed && rows[0].Line == g.Rows[0].Line || allBold(rows[0]) && !allBold(rows[1]) || isRollHeader(rows[0].cell(0))) {
		header, rows = rows[0], rows[1:]
	}
	if ranges, filled := rangesIn(rows, 0); len(ranges) == filled && isRollHeader(header.cell(0)) {
		for _, row := range rows {
			if key, faces, ok := keyOf(row.Cells[0]); ok && faces.Low >= 0 {
				row.Cells[0] = "**" + strings.NewReplacer(" - ", "–", "-", "–").Replace(key) + "**"
			}
		}
	}
	return header, rows
}
