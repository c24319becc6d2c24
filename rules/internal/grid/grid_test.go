package grid

import (
	"cmp"
	"fmt"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/tools/txtar"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/pairtest"
)

// Each file of a case is read by itself. Its name may end in "roll=COLUMN", to state that.
func TestFilesAreCutIntoTables(t *testing.T) {
	pairtest.Run(t, "testdata", func(input *txtar.Archive) (result string) {
		for _, file := range input.Files {
			name, roll, _ := strings.Cut(file.Name, " roll=")
			var log diag.Log
			result += file.Name + "\n"
			for _, g := range gridsOf(t, name, string(file.Data), &log) {
				for _, table := range Find(g) {
					r := table.Read(Stated{Roll: roll, RollAt: diag.Place{File: name}})
					log.Absorb(&r.Log)
					result += describe(table, r)
				}
			}
			result += pairtest.Problems(log.Problems())
		}
		return result
	})
}

func gridsOf(t *testing.T, name, text string, log *diag.Log) []Grid {
	read := ReadCSV
	switch path.Ext(name) {
	case ".xlsx":
		grids, _ := ReadWorkbook(name, pack(t, text), log)
		return grids
	case ".txt":
		read = ReadText
	}
	g, _ := read(name, text, log)
	return []Grid{g}
}

func describe(t *Table, r *Reading) string {
	lines := []string{fmt.Sprintf("table %q, %s, under %q", t.Title, cmp.Or(r.Die, "no die"), r.Header)}
	for _, row := range r.Rows {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %q", row.Key, row.Cells)))
	}
	for _, row := range t.After {
		lines = append(lines, "after: "+row.Text())
	}
	if r.Copies != "" {
		lines = append(lines, "copies: "+r.Copies)
	}
	return "  " + strings.Join(append(lines, r.Remarks...), "\n    ") + "\n"
}

// pack makes a workbook from lines of cells with commas between, and these orders:
// !sheet NAME, !hide sheet, !hide row N, !hide column C, !merge A1 B2 and !format A1 CODE.
func pack(t *testing.T, text string) []byte {
	book, sheet, row := excelize.NewFile(), "Sheet1", 0
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		switch order := append(strings.SplitN(line, " ", 3), "", ""); {
		case order[0] == "!sheet":
			sheet, row = order[1], 0
			_, err := book.NewSheet(sheet)
			check(err)
		case line == "!hide sheet":
			check(book.SetSheetVisible(sheet, false))
		case order[0] == "!hide" && order[1] == "row":
			n, _ := strconv.Atoi(order[2])
			check(book.SetRowVisible(sheet, n, false))
		case order[0] == "!hide":
			check(book.SetColVisible(sheet, order[2], false))
		case order[0] == "!merge":
			check(book.MergeCell(sheet, order[1], order[2]))
		case order[0] == "!format":
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &order[2]})
			check(cmp.Or(err, book.SetCellStyle(sheet, order[1], order[1], style)))
		default:
			row++
			for column, cell := range strings.Split(line, ",") {
				if n, err := strconv.ParseFloat(cell, 64); err == nil {
					check(book.SetCellFloat(sheet, cellName(column, row), n, -1, 64))
				} else if cell != "" {
					check(book.SetCellStr(sheet, cellName(column, row), cell))
				}
			}
		}
	}
	packed, err := book.WriteToBuffer()
	check(err)
	return packed.Bytes()
}
