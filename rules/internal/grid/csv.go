package grid

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"overcrit/rules/internal/diag"
)

// separators are in order of preference, since prose has commas and few tabs.
const separators = "\t;,|"

// ReadCSV reads cells that are parted by commas, semicolons, tabs or bars. Text with none of them is one column.
func ReadCSV(file, text string, log *diag.Log) (Grid, bool) {
	first, rest, _ := strings.Cut(text, "\n")
	if stated, ok := strings.CutPrefix(strings.ToLower(first), "sep="); ok && stated != "" && strings.Contains(separators, stated[:1]) {
		return readCells(file, "\n"+rest, rune(stated[0]), log)
	}
	return readCells(file, text, separatorOf(text), log)
}

// ReadText reads a plain text file: cells pasted from a spreadsheet, or else a list, numbered or not.
func ReadText(file, text string, log *diag.Log) (Grid, bool) {
	separator := separatorOf(text)
	lines := linesOf(text)
	for _, read := range []func([]Row) []Row{cellsOnLines, spacedColumns, runIn} {
		if rows := read(lines); rows != nil && separator != '\t' {
			return Grid{File: file, Rows: rows}, true
		}
	}
	rows, numbered := Numbered(lines)
	if separator == '\t' || separator != oneColumn && !numbered && !strings.Contains(text, string(separator)+" ") {
		return readCells(file, text, separator, log)
	}
	return Grid{File: file, Rows: rows}, true
}

// oneColumn is a separator that text does not hold.
const oneColumn = '\x1f'

// separatorOf returns the separator that gives the most of the first rows the same number of cells.
// One that leaves ranges in the first column beats one that does not.
func separatorOf(text string) rune {
	const sample = 50
	best, most := oneColumn, 0
	for _, separator := range separators {
		reader := newReader(text, separator)
		reader.LazyQuotes = true
		widths := map[int]int{}
		var records, parted, commonest, keyed int
		for ; records < sample; records++ {
			cells, err := reader.Read()
			if err != nil {
				break
			}
			if len(cells) > 1 {
				widths[len(cells)]++
				parted, commonest = parted+1, max(commonest, widths[len(cells)])
				if isKey(cells[0]) {
					keyed++
				}
			}
		}
		if score := commonest + keyed; score > most && (2*parted > records || keyed > 1) {
			best, most = separator, score
		}
	}
	return best
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t' && separator != oneColumn
	return reader
}

func readCells(file, text string, separator rune, log *diag.Log) (Grid, bool) {
	g, lines := Grid{File: file}, strings.SplitAfter(text, "\n")
	var count tally
	var widths []int
	// The reader starts again after each line that has stray quotes. skipped and offset are the lines and bytes before it.
	reader, skipped, offset, lastLine := newReader(text, separator), 0, 0, 0
	for {
		cells, err := reader.Read()
		if err == io.EOF {
			return g, joinOverrun(g, widths, separator, log)
		}
		at := diag.Place{File: file}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			at.Line = skipped + bad.StartLine
			if cells, ok = splitLoosely(lines[at.Line-1], separator); !ok {
				log.Error(at, "a cell on this line opens with a quotation mark that is not properly closed", `end the cell with ", and write "" for each " inside it`)
				return g, false
			}
			for ; skipped < at.Line; skipped++ {
				offset += len(lines[skipped])
			}
			reader = newReader(text[offset:], separator)
		} else {
			line, _ := reader.FieldPos(0)
			at.Line = skipped + line
		}
		row := Row{Line: at.Line, apart: at.Line > lastLine+1}
		lastLine, widths = at.Line+strings.Count(strings.Join(cells, ""), "\n"), append(widths, len(cells))
		if row.Cells = trimmed(cells); !count.add(len(row.Cells), at, log) {
			return g, false
		}
		g.Rows = append(g.Rows, row)
	}
}

// splitLoosely reads a line that was typed with quotes inside its cells, as in 6" nail, or "Halt," he says.
func splitLoosely(line string, separator rune) (cells []string, ok bool) {
	for rest, more := strings.TrimSuffix(line, "\n"), true; more; {
		var cell string
		cell, rest, more = strings.Cut(rest, string(separator))
		cell = strings.TrimSpace(cell)
		for strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1 {
			end := strings.Index(rest, `"`)
			if end < 0 || len(cells) > maxWidth || len(cell) > 1<<14 {
				return nil, false
			}
			tail, after, parted := strings.Cut(rest[end:], string(separator))
			cell, rest, more = cell+string(separator)+rest[:end]+strings.TrimRight(tail, " "), after, parted
		}
		if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
			cell = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
		}
		cells = append(cells, cell)
	}
	return cells, true
}

// joinOverrun deals with rows that are wider than their header, as when text with commas is typed without quotes.
// With one column of results the text is put back together. With more, there is no telling which cell it belongs to.
func joinOverrun(g Grid, widths []int, separator rune, log *diag.Log) bool {
	width, errorsBefore := 0, log.Errors()
	for i, row := range g.Rows {
		switch {
		case row.filled() > 1 && (isRollHeader(row.cell(0)) || width == 0 && isKnownHeader(row)):
			width = widths[i]
		case width == 0 && row.filled() > 1 && isKey(row.cell(0)):
			return true // with no header, any width may be meant
		case width == 0 || len(row.Cells) <= width:
		case row.apart && !isKey(row.cell(0)):
			width = widths[i]
		case width == 2 && separator != '\t':
			g.Rows[i].Cells = []string{row.Cells[0], strings.Join(row.Cells[1:], string(separator)+" ")}
		default:
			log.Error(diag.Place{File: g.File, Line: row.Line}, fmt.Sprintf("this row has %d cells, and its header has %d", len(row.Cells), width),
				fmt.Sprintf("put \"quotes\" round a cell that holds %q, or give the header another column", separator))
		}
	}
	return log.Errors() == errorsBefore
}
