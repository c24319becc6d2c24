package grid

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// maxText bounds the words in a workbook, whose cells can all share one long text.
const maxText = 2 * tree.MaxBytes

// ReadWorkbook reads what each sheet of an xlsx file shows, and warns of what it hides.
// Messages call a sheet book.xlsx[Gems], and its rows lines.
func ReadWorkbook(file string, data []byte, log *diag.Log) ([]Grid, bool) {
	b := &workbook{file: file, log: log}
	grids, err := b.read(data)
	if err != nil && err != errLogged {
		log.Error(diag.Place{File: file}, whyUnread(err, data),
			"open it in a spreadsheet program, and save just the tables as a new .xlsx file, or as CSV")
	}
	return grids, err == nil
}

// errLogged ends the reading of a workbook for a reason that is in the log.
var errLogged = errors.New("logged")

func whyUnread(err error, data []byte) string {
	if reason, ok := errors.AsType[refusal](err); ok {
		return string(reason)
	}
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "this workbook has a password, or is in Excel's old .xls format"
	}
	return "this file is damaged, or is not an .xlsx workbook"
}

type workbook struct {
	file   string
	log    *diag.Log
	book   *excelize.File
	survey *survey
	count  tally
	text   int
}

func (b *workbook) read(data []byte) (grids []Grid, err error) {
	defer func() {
		if recover() != nil { // excelize trusts the numbers of rows and styles
			grids, err = nil, errDamaged
		}
	}()
	if b.survey, err = vet(data); err != nil {
		return nil, err
	}
	b.book, err = excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit:    2 * maxUnpacked, // with room for pictures
		UnzipXMLSizeLimit: 2 * maxUnpacked, // so that nothing is unpacked to disk
		ShortDatePattern:  "yyyy-mm-dd",    // each reader's system has its own
	})
	if err != nil {
		return nil, err
	}
	defer b.book.Close()
	b.simplifyFormats()
	names := b.book.GetSheetList()
	if len(names) == 0 || len(names) > b.survey.parts {
		return nil, errDamaged // it has none, or they share parts
	}
	for _, name := range names {
		g := Grid{File: fmt.Sprintf("%s[%s]", b.file, name), Name: name}
		if visible, _ := b.book.GetSheetVisible(name); !visible {
			b.warnOfHidden(g, "this sheet")
			continue
		}
		if err := b.readSheet(&g); err != nil {
			return nil, err
		}
		grids = append(grids, g)
	}
	if unworked := b.survey.unworked; unworked != nil {
		const message = "formulas were saved without their results, so they are read as empty: %d in all, the first in cell %s"
		b.log.Warn(diag.Place{File: b.file}, fmt.Sprintf(message, len(unworked), unworked[0]),
			"open the workbook in a spreadsheet program, and save it again")
	}
	return grids, nil
}

// simplifyFormats rewrites the number formats that excelize misreads. It ignores conditions, and so would show 5 as 00
// in [=100]"00";00, and it drops the whole part of an improper fraction: those become General, which is at least the true
// value. It also drops any words round General.
func (b *workbook) simplifyFormats() {
	if b.book.Styles == nil || b.book.Styles.NumFmts == nil {
		return
	}
	misread, general := regexp.MustCompile(`\[[<=>]|^[#0?]+/|# #+/\d`), regexp.MustCompile(`(?i)"[^"]*"|general`)
	for _, format := range b.book.Styles.NumFmts.NumFmt {
		if format.FormatCode == "?/?" || format.FormatCode == "??/??" { // a challenge rating's, which keeps its 1/8 as a mixed number
			format.FormatCode = "# " + format.FormatCode
		} else if misread.MatchString(format.FormatCode) {
			format.FormatCode = "General"
		} else if strings.ContainsAny(format.FormatCode, `"\`) {
			format.FormatCode = general.ReplaceAllStringFunc(format.FormatCode, func(token string) string {
				if token[0] == '"' {
					return token
				}
				return "0.#########"
			})
		}
	}
}

func (b *workbook) readSheet(g *Grid) error {
	if err := b.readRows(g); err != nil {
		return err
	}
	// To say what is hidden or merged, excelize holds a whole sheet in memory.
	if b.survey.arranged && len(g.Rows) > 0 {
		defer b.book.Sheet.Clear()
		if err := b.arrange(g); err != nil {
			return err
		}
	}
	var quoted strings.Builder // the sheet as lines, for messages to show
	line := 1
	for i, row := range g.Rows {
		quoted.WriteString(strings.Repeat("\n", row.Line-line) + quote(row))
		g.Rows[i].sheet, line = slices.Clone(row.Cells), row.Line
		b.warnOfErrors(g.File, row)
	}
	b.log.Remember(g.File, quoted.String())
	return nil
}

// readRows gives a grid the rows of its sheet that are not empty.
func (b *workbook) readRows(g *Grid) error {
	rows, err := b.book.Rows(g.Name)
	if err != nil {
		return err
	}
	defer rows.Close()
	for line, last := 1, 0; rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil {
			return err
		}
		for i, cell := range cells {
			cells[i] = shown(cell)
			b.text += len(cell)
		}
		if cells = trimmed(cells); len(cells) == 0 {
			continue
		}
		b.text += line - last // empty rows take room too
		if err := b.checkLimits(len(cells), diag.Place{File: g.File, Line: line}); err != nil {
			return err
		}
		g.Rows, last = append(g.Rows, Row{Line: line, Cells: cells, apart: line > last+1}), line
	}
	return rows.Error()
}

func (b *workbook) checkLimits(cells int, at diag.Place) error {
	if b.text > maxText {
		b.log.Error(at, "the workbook has more than 4 MiB of text", "split it into smaller files")
		return errLogged
	}
	if !b.count.add(cells, at, b.log) {
		return errLogged
	}
	return nil
}

var fractionPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(-?)(?:0 +|([1-9]\d* ) *)(\d+/\d+)$`)
})

// shown tidies what excelize gives for a cell. It writes a half as "0 1/2", and pads fractions to line them up.
func shown(cell string) string {
	cell = strings.TrimSpace(strings.ReplaceAll(cell, "\r", ""))
	if strings.Contains(cell, "/") {
		cell = fractionPattern().ReplaceAllString(cell, "$1$2$3")
	}
	return norm.NFC.String(cell)
}

func (b *workbook) warnOfErrors(file string, row Row) {
	for i, cell := range row.Cells {
		if slices.Contains([]string{"#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#N/A"}, cell) {
			at := diag.InColumn(diag.Place{File: file, Line: row.Line}, columnName(i))
			b.log.Warn(at, fmt.Sprintf("this is the error %s, which will print", cell), "mend its formula")
		}
	}
}

// quote writes a row with the name of each cell.
func quote(row Row) string {
	var named []string
	for i, cell := range row.Cells {
		if cell != "" {
			named = append(named, cellName(i, row.Line)+": "+strings.ReplaceAll(cell, "\n", " "))
		}
	}
	return strings.Join(named, " | ")
}

// columnName counts from 0.
func columnName(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1)
	return name
}

func cellName(column, line int) string { return columnName(column) + strconv.Itoa(line) }
