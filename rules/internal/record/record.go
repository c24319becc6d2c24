// Package record changes one row of a CSV file, a list or a Markdown table, and keeps every other byte.
//
// It does not judge what a file is. It offers each way in which a line can be cut into cells, and the caller keeps
// the change that reads back as it was meant.
package record

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A File is a text as lines, each with its own line end.
type File struct {
	mark  string
	lines []string
}

var lineRegexp = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+`) })

// Parse cuts a text into lines.
func Parse(text string) File {
	body := strings.TrimPrefix(text, "\ufeff")
	return File{text[:len(text)-len(body)], lineRegexp().FindAllString(body, -1)}
}

func (f File) String() string { return f.mark + strings.Join(f.lines, "") }

// Line returns a line without its end. They count from 1.
func (f File) Line(n int) string {
	if n < 1 || n > len(f.lines) {
		return ""
	}
	return strings.TrimRight(f.lines[n-1], "\r\n")
}

func (f File) endOf(n int) string { return f.lines[n-1][len(f.Line(n)):] }

// With returns the file with some records, or none, in the place of one. Later lines are then to be changed no more.
func (f File) With(old Record, records ...Record) File {
	usualEnd := f.endOf(1)
	if usualEnd == "" {
		usualEnd = "\n"
	}
	var lines []string
	for i, r := range records {
		if end := f.endOf(old.last); i == len(records)-1 {
			lines = append(lines, r.String()+end)
		} else {
			lines = append(lines, r.String()+usualEnd)
		}
	}
	f.lines = slices.Concat(f.lines[:old.first-1], lines, f.lines[old.last:])
	return f
}

// A Record is a row as it is typed: its cells with any quotes, and all that stands before, between and after them.
type Record struct {
	first, last int
	// separator is "" for an item of a list. barred is set for a row of a Markdown table.
	separator string
	barred    bool
	// gaps has one more than cells.
	gaps, cells []string
}

func (r Record) String() string {
	var text strings.Builder
	for i, cell := range r.cells {
		text.WriteString(r.gaps[i] + cell)
	}
	return text.String() + r.gaps[len(r.cells)]
}

// Len counts the cells.
func (r Record) Len() int { return len(r.cells) }

// CanGrow reports whether the record can be given more cells.
func (r Record) CanGrow() bool { return r.separator != "" }

// Cell returns the text of a cell, which is blank past the last.
func (r Record) Cell(i int) string {
	switch {
	case i >= len(r.cells):
		return ""
	case r.barred:
		return strings.ReplaceAll(r.cells[i], `\|`, "|")
	case r.isQuoted(i):
		return strings.ReplaceAll(r.cells[i][1:len(r.cells[i])-1], `""`, `"`)
	}
	return r.cells[i]
}

func (r Record) isQuoted(i int) bool {
	cell := r.cells[i]
	return r.separator != "" && !r.barred && len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"'
}

// Set returns the record with other text in a cell, and with empty cells up to that one.
func (r Record) Set(i int, text string) Record {
	r.gaps, r.cells = slices.Clone(r.gaps), slices.Clone(r.cells)
	for len(r.cells) <= i {
		gap := r.separator
		if r.barred {
			gap = " | "
		}
		r.gaps, r.cells = slices.Insert(r.gaps, len(r.cells), gap), append(r.cells, "")
	}
	switch {
	case r.barred && !strings.Contains(r.cells[i], "[["): // a note's link holds its bar as it is
		text = strings.ReplaceAll(text, "|", `\|`)
	case r.barred || r.separator == "":
	case r.isQuoted(i) || strings.ContainsAny(text, r.separator+"\"\r\n"):
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	r.cells[i] = text
	return r
}

// HoldsLines reports whether a cell may have a line break in it.
func (r Record) HoldsLines() bool { return r.separator != "" && !r.barred }

// IsCutLike reports whether two records were cut by the same marks.
func (r Record) IsCutLike(other Record) bool {
	return r.separator == other.separator && r.barred == other.barred
}
