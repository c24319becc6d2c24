package grid

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/thedatashed/xlsxreader"
	"golang.org/x/text/unicode/norm"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// maxText bounds the words in a workbook, whose cells can all share one long text.
const maxText = 2 * tree.MaxBytes

// ReadWorkbook reads each sheet of an xlsx file that is not hidden. Messages call a sheet book.xlsx[Gems], and its rows lines.
func ReadWorkbook(file string, data []byte, log *diag.Log) ([]Grid, bool) {
	book, styles, err := openWorkbook(data)
	if err != nil {
		log.Error(diag.Place{File: file}, whyUnopened(err, data), "open it in a spreadsheet program, and save just the tables as a new .xlsx file, or as CSV")
		return nil, false
	}
	r := workbookReader{log: log, styles: styles}
	var grids []Grid
	for _, name := range book.Sheets {
		if styles.sheets[name].hidden {
			continue
		}
		g, ok := r.sheet(Grid{File: fmt.Sprintf("%s[%s]", file, name), Name: name}, book.ReadRows(name))
		if !ok {
			return nil, false
		}
		if unworked := styles.sheets[name].cells.unworked; unworked != nil {
			log.Warn(diag.Place{File: g.File}, fmt.Sprintf("formulas were saved without their results, so they are read as empty: %d in all, the first in cell %s", len(unworked), unworked[0]),
				"open the workbook in a spreadsheet program, and save it again")
		}
		grids = append(grids, g)
	}
	return grids, true
}

func openWorkbook(data []byte) (book *xlsxreader.XlsxFile, s *styles, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, nil, err
	}
	cells, err := vet(archive)
	if err == nil {
		s, err = readStyles(archive, cells)
	}
	if err != nil {
		return nil, nil, err
	}
	// The library needs styles, but given the true ones it would rewrite dates in its own way.
	archive.File = append(slices.DeleteFunc(archive.File, func(part *zip.File) bool { return part.Name == stylesPart }), emptyStyles())
	if book, err = xlsxreader.NewReaderZip(archive); err == nil && len(book.Sheets) > len(archive.File) {
		err = errDamaged // its sheets share parts
	}
	return book, s, err
}

func emptyStyles() *zip.File {
	var packed bytes.Buffer // in memory, none of these calls can fail
	writer := zip.NewWriter(&packed)
	part, _ := writer.CreateHeader(&zip.FileHeader{Name: stylesPart})
	_, _ = part.Write([]byte("<styleSheet/>"))
	_ = writer.Close()
	archive, _ := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	return archive.File[0]
}

func whyUnopened(err error, data []byte) string {
	if reason, ok := errors.AsType[refusal](err); ok {
		return string(reason)
	}
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "this workbook has a password, or is in Excel's old .xls format"
	}
	return "this file is damaged, or is not an .xlsx workbook"
}

type workbookReader struct {
	log    *diag.Log
	styles *styles
	count  tally
	text   int
}

func (r *workbookReader) sheet(g Grid, rows chan xlsxreader.Row) (Grid, bool) {
	const lastRow = 1 << 20
	defer func() {
		for range rows { // the library's goroutine ends only when it has been read out
		}
	}()
	var quoted strings.Builder // the sheet as lines, for messages to show
	defer func() { r.log.Remember(g.File, quoted.String()) }()
	line := 0
	for read := range rows {
		at := diag.Place{File: g.File, Line: min(max(read.Index, line+1), max(lastRow, line+1))}
		if read.Error != nil {
			r.log.Error(at, "this row has a cell that cannot be read", "save the workbook again from a spreadsheet program")
			return g, false
		}
		r.text += at.Line - line // empty rows take room too
		cells, ok := r.cells(read.Cells, r.styles.sheets[g.Name].cells.styles, at)
		if !ok {
			return g, false
		}
		quoted.WriteString(strings.Repeat("\n", at.Line-max(line, 1)) + quote(cells, at.Line))
		g.Rows, line = append(g.Rows, Row{Line: at.Line, Cells: cells, apart: at.Line > line+1, sheet: slices.Clone(cells)}), at.Line
	}
	return g, true
}

func (r *workbookReader) cells(read []xlsxreader.Cell, styled map[string]int, at diag.Place) (cells []string, ok bool) {
	for _, cell := range read {
		value := r.shown(cell, styled)
		column := max(len(cells), min(cell.ColumnIndex(), maxWidth))
		if r.text += len(value); r.text > maxText {
			r.log.Error(at, "the workbook has more than 4 MiB of text", "split it into smaller files")
			return nil, false
		}
		if value != "" || cell.Column == "" {
			cells = append(append(cells, make([]string, column-len(cells))...), value)
		}
		if slices.Contains([]string{"#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#N/A"}, value) {
			r.log.Warn(diag.InColumn(at, columnName(column)), fmt.Sprintf("this is the error %s, which will print", value), "mend its formula")
		}
	}
	return trimmed(cells), r.count.add(len(cells), at, r.log)
}

// shown returns a cell's value as a spreadsheet shows it.
func (r *workbookReader) shown(cell xlsxreader.Cell, styled map[string]int) string {
	switch number, err := strconv.ParseFloat(cell.Value, 64); {
	case cell.Type == xlsxreader.TypeBoolean:
		return strings.ToUpper(strconv.FormatBool(number != 0))
	case cell.Type == xlsxreader.TypeNumerical && err == nil:
		return r.styles.show(number, styled[cell.Column+strconv.Itoa(cell.Row)])
	}
	return norm.NFC.String(strings.TrimSpace(strings.ReplaceAll(strings.ReplaceAll(cell.Value, "_x000D_", ""), "\r", "")))
}

// quote writes a row with the name of each cell.
func quote(cells []string, line int) string {
	var named []string
	for i, cell := range cells {
		if cell != "" {
			named = append(named, columnName(i)+strconv.Itoa(line)+": "+strings.ReplaceAll(cell, "\n", " "))
		}
	}
	return strings.Join(named, " | ")
}

func columnName(i int) string {
	if i < 26 {
		return string(rune('A' + i))
	}
	return columnName(i/26-1) + columnName(i%26)
}
