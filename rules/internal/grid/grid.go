package grid

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/table"
)

// Limits on one file.
const (
	maxCells = 500_000
	// MaxLines is the most lines, or rows of all sheets, that are not empty.
	MaxLines = 50_000
	maxWidth = 256
	// maxColumns is the most in one table, as in TOML.
	maxColumns = table.MaxColumns
	// MaxTables is the most tables in a file.
	MaxTables = 500
)

// A Grid is a sheet, or one table of a page.
type Grid struct {
	// File is what messages call it.
	File string
	// Name is the sheet's name, or the heading above the table. Intro is the prose that leads up to it.
	Name, Intro string
	Rows        []Row
	// Headed is set if the first row is marked as a header.
	Headed bool
	// hidesRows is set if a workbook hides some of the sheet's rows.
	hidesRows bool
}

// A Row is the cells on one line, as markup. Those at its end may be missing.
type Row struct {
	Line  int
	Cells []string
	// apart is set if there is an empty row above.
	apart bool
	// stray is set if its one cell lay off to the side, where it can be no range.
	stray bool
	// sheet is the whole of a workbook's row, and left the column before which none of Cells lies.
	sheet []string
	left  int
}

// at returns the place of the cell that holds some text. That is only its line, unless the row is a workbook's.
func (r Row) at(file, text string) diag.Place {
	at, left := diag.Place{File: file, Line: r.Line}, min(r.left, len(r.sheet))
	if i := slices.Index(r.sheet[left:], text); i >= 0 && text != "" {
		return diag.InColumn(at, columnName(left+i))
	}
	return at
}

// startsWithKey reports whether the row's first cell is a range.
func (r Row) startsWithKey() bool { return !r.stray && isKey(r.cell(0)) }

func (r Row) cell(i int) string {
	if i < len(r.Cells) {
		return r.Cells[i]
	}
	return ""
}

// with returns the row with other cells.
func (r Row) with(cells ...string) Row {
	r.Cells = cells
	return r
}

// filled counts the cells that are not empty.
func (r Row) filled() (n int) {
	for _, cell := range r.Cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// Text returns the row as a line of prose.
func (r Row) Text() string {
	return strings.Join(slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" }), " ")
}

func widthOf(rows []Row) (width int) {
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	return width
}

// cut returns the columns from low up to high, without the rows and columns that are then empty.
// A column that holds only lines on their own, such as a title set off to one side, joins the first.
func cut(rows []Row, low, high int) (part []Row) {
	used, apart := make([]bool, high-low), false
	for _, row := range rows {
		row.Cells, row.apart = row.Cells[min(low, len(row.Cells)):min(high, len(row.Cells))], row.apart || apart
		row.left += low
		filled := row.filled()
		if apart = filled == 0; apart {
			continue
		}
		for i, cell := range row.Cells {
			used[i] = used[i] || cell != "" && filled > 1
		}
		part = append(part, row)
	}
	if !slices.Contains(used, false) {
		return part
	}
	for i, row := range part {
		var kept []string
		for j, cell := range row.Cells {
			if used[j] {
				kept = append(kept, cell)
			} else if cell != "" {
				kept, part[i].stray = []string{cell}, len(kept) > 0
				break
			}
		}
		part[i].Cells = kept
	}
	return part
}

// A tally holds a file's rows to the limits as they are read.
type tally struct{ cells, rows int }

// add reports whether there is room for a row of so many cells, and logs it if not.
func (t *tally) add(cells int, at diag.Place, log *diag.Log) bool {
	switch t.cells, t.rows = t.cells+max(1, cells), t.rows+min(1, cells); {
	case t.rows > MaxLines:
		log.Error(at, fmt.Sprintf("the file has more than %d rows", MaxLines), "split it into smaller files")
	case cells > maxWidth:
		log.Error(at, fmt.Sprintf("this row is more than %d cells wide", maxWidth),
			"move the table to the left, and delete what lies far to its right")
	case t.cells > maxCells:
		log.Error(at, fmt.Sprintf("the file has more than %d cells", maxCells), "split it into smaller files")
	default:
		return true
	}
	return false
}

// trimmed returns cells without the space round each, or the empty ones at the end.
func trimmed(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.Trim(strings.TrimSpace(cell), "\u200b\ufeff")
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
