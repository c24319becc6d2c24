// Package diag collects what is wrong with a set of files.
package diag

import (
	"fmt"
	"slices"
	"strings"
)

// MostShown is how many problems are printed from one run.
const MostShown = 100

// BuiltinPrefix starts the name of every file that is inside the program.
const BuiltinPrefix = "built-in/"

// A Place is a line of a file. Line 0 is the file as a whole.
type Place struct {
	File string
	Line int
}

// InColumn narrows a row of a workbook's sheet, book.xlsx[Gems]:5, to one cell. A place has no field for that,
// and can gain none, so the column follows the sheet's name as it does in a formula: book.xlsx[Gems]!C.
func InColumn(row Place, column string) Place { return Place{row.File + "!" + column, row.Line} }

// splitCell undoes InColumn. The cell's name, as C5, is "" for any other place.
func (p Place) splitCell() (row Place, cell string) {
	sheet := strings.TrimRight(p.File, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	if !strings.HasSuffix(sheet, "]!") {
		return p, ""
	}
	return Place{sheet[:len(sheet)-1], p.Line}, fmt.Sprint(p.File[len(sheet):], p.Line)
}

func (p Place) String() string {
	if _, cell := p.splitCell(); cell != "" {
		return "cell " + cell
	}
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// A Problem is one mistake, with the text of its line and what to do about it.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Text    string `json:"text"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
	// Warning marks what is allowed but probably not meant.
	Warning bool `json:"warning"`
}

func (p Problem) String() string {
	var out strings.Builder
	if p.File != "" {
		out.WriteString(Place{p.File, p.Line}.String() + ": ")
	}
	if p.Warning {
		out.WriteString("warning: ")
	}
	out.WriteString(p.Message)
	if p.Text != "" {
		out.WriteString("\n    " + p.Text)
	}
	if p.Hint != "" {
		out.WriteString("\n    hint: " + p.Hint)
	}
	return out.String()
}

// Problems is an error made of every problem found.
type Problems []Problem

// Error prints the first hundred problems, and counts the rest.
func (ps Problems) Error() string {
	var lines []string
	for _, p := range ps[:min(len(ps), MostShown)] {
		lines = append(lines, p.String())
	}
	if len(ps) > MostShown {
		lines = append(lines, fmt.Sprintf("and %d more: mend these first", len(ps)-MostShown))
	}
	return strings.Join(lines, "\n")
}

// Failed reports whether any problem is more than a warning.
func (ps Problems) Failed() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return !p.Warning })
}
