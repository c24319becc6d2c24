package grid

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"overcrit/rules/internal/diag"
)

// This file applies a sheet's merged cells, and takes out its hidden rows and columns.

func (b *workbook) arrange(g *Grid) error {
	if err := b.fillMerges(g); err != nil {
		return err
	}
	if err := b.dropHiddenColumns(g); err != nil {
		return err
	}
	return b.dropHiddenRows(g)
}

// A merge is a merged cell. Its columns count from 0, and it spans the rows of a grid from top up to end.
type merge struct{ left, right, top, end int }

func (b *workbook) merges(g *Grid) (merges []merge, err error) {
	cells, err := b.book.GetMergeCells(g.Name, true)
	indexOf := func(line int) (int, bool) {
		return slices.BinarySearchFunc(g.Rows, line, func(row Row, line int) int { return row.Line - line })
	}
	for _, cell := range cells {
		left, first, _ := excelize.CellNameToCoordinates(cell.GetStartAxis())
		right, last, _ := excelize.CellNameToCoordinates(cell.GetEndAxis())
		if top, found := indexOf(first); found && left > 0 {
			end, _ := indexOf(last + 1)
			merges = append(merges, merge{left - 1, right - 1, top, end})
		}
	}
	return merges, err
}

// fillMerges repeats a merged cell in each row that it spans. A merged range instead makes those rows one result,
// as rows with no range of their own are, so nothing is repeated in them.
func (b *workbook) fillMerges(g *Grid) error {
	merges, err := b.merges(g)
	rolled, carried := map[int]bool{}, map[int]bool{}
	for _, m := range merges {
		if _, known := rolled[m.left]; !known {
			rolled[m.left] = isRollColumn(g.Rows, m.left)
		}
		for i := m.top; i < m.end; i++ {
			carried[i] = carried[i] || i > m.top && rolled[m.left]
			// LibreOffice keeps what a merge covers, unseen.
			for column := m.left; column <= min(m.right, len(g.Rows[i].Cells)-1); column++ {
				if i > m.top || column > m.left {
					g.Rows[i].Cells[column] = ""
				}
			}
		}
	}
	for _, m := range merges {
		value := g.Rows[m.top].cell(m.left)
		for i := m.top + 1; i < m.end && value != ""; i++ {
			if row := &g.Rows[i]; !carried[i] {
				added := max(0, m.left+1-len(row.Cells))
				row.Cells = append(row.Cells, make([]string, added)...)
				row.Cells[m.left], b.text, b.count.cells = value, b.text+len(value), b.count.cells+added
			}
		}
	}
	if err != nil {
		return err
	}
	return b.checkLimits(0, diag.Place{File: g.File})
}

// isRollColumn reports whether a column starts with ranges that are headed as rolls, or not at all.
func isRollColumn(rows []Row, column int) bool {
	at, body := headerAbove(rows, column)
	for at > 0 && rows[at].cell(column) == "" && rows[at-1].filled() > 1 {
		at-- // the header has two lines
	}
	if body == nil {
		return false
	}
	var header string
	if at >= 0 && rows[at].filled() > 1 {
		header = rows[at].cell(column)
	}
	ranges, _ := rangesIn(body, column)
	leftmost := Row{Cells: body[0].Cells[:column]}.filled() == 0
	return leftmost && numbersRows(header) || holdsRolls(header, ranges)
}

func (b *workbook) dropHiddenColumns(g *Grid) error {
	var hidden []string
	for column := range widthOf(g.Rows) {
		visible, err := b.book.GetColVisible(g.Name, columnName(column))
		if err != nil {
			return err
		}
		if visible || !slices.ContainsFunc(g.Rows, func(row Row) bool { return row.cell(column) != "" }) {
			continue
		}
		hidden = append(hidden, columnName(column))
		for _, row := range g.Rows {
			if column < len(row.Cells) {
				row.Cells[column] = ""
			}
		}
	}
	b.warnOfHidden(*g, listed("column", hidden))
	return nil
}

func (b *workbook) dropHiddenRows(g *Grid) error {
	var hidden []string
	var kept []Row
	apart := false
	for _, row := range g.Rows {
		visible, err := b.book.GetRowVisible(g.Name, row.Line)
		if err != nil {
			return err
		}
		if row.Cells, row.apart = trimmed(row.Cells), row.apart || apart; visible {
			kept, apart = append(kept, row), false
		} else {
			hidden, apart = append(hidden, strconv.Itoa(row.Line)), row.apart
		}
	}
	g.Rows, g.hidesRows = kept, hidden != nil
	b.warnOfHidden(*g, listed("row", hidden))
	return nil
}

// listed names the first few of some rows or columns, or is "" if there are none.
func listed(noun string, names []string) string {
	const mostListed = 8
	switch {
	case len(names) == 0:
		return ""
	case len(names) == 1:
		return noun + " " + names[0]
	case len(names) > mostListed:
		return fmt.Sprintf("%ss %s and %d more", noun, strings.Join(names[:mostListed], ", "), len(names)-mostListed)
	}
	return noun + "s " + strings.Join(names, ", ")
}

func (b *workbook) warnOfHidden(g Grid, what string) {
	if what != "" {
		b.log.Warn(diag.Place{File: g.File}, "what is hidden in the workbook is left out: "+what,
			"to print it, unhide it in the spreadsheet program")
	}
}
