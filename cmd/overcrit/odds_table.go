package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

const (
	terminalWidth = 80
	widestCell    = 30
	widestHeader  = 12
	columnGap     = 2
)

// A textTable has labels in its first column, and figures in the rest.
type textTable struct {
	title, note string
	header      []string
	rows        [][]string
}

func (t *textTable) add(cells ...string) { t.rows = append(t.rows, cells) }

// withoutColumn takes out the column with a title, if it is unwanted.
func (t textTable) withoutColumn(title string, unwanted bool) textTable {
	if at := slices.Index(t.header, title); at >= 0 && unwanted {
		t.header = slices.Delete(t.header, at, at+1)
		for i, row := range t.rows {
			t.rows[i] = slices.Delete(row, at, at+1)
		}
	}
	return t
}

// print cuts a table that is too wide into parts, which each repeat the labels. An empty one prints nothing.
func (t textTable) print() {
	if len(t.rows) == 0 {
		return
	}
	fmt.Fprintln(stdout)
	printWrapped(t.title)
	printWrapped(t.note)
	lines := append(t.headerLines(), t.rows...)
	widths := make([]int, len(lines[0]))
	for _, line := range lines {
		for i, cell := range line {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	widths[0] = min(widths[0], widestCell)
	for start, end := 1, 1; start < len(widths); start = end {
		for used := columnGap + widths[0]; end < len(widths); end++ {
			if used += columnGap + widths[end]; used > terminalWidth && end > start {
				break
			}
		}
		fmt.Fprintln(stdout)
		for _, line := range lines {
			label := narrowed(line[0], widths[0])
			text := strings.Repeat(" ", columnGap) + label + padding(label, widths[0])
			for i := start; i < end; i++ {
				text += padding(line[i], columnGap+widths[i]) + line[i]
			}
			fmt.Fprintln(stdout, strings.TrimRight(text, " "))
		}
	}
}

// headerLines wraps each column's title, with the last lines level.
func (t textTable) headerLines() (lines [][]string) {
	for column, title := range t.header {
		parts := wrapWords(title, widestHeader)
		for len(lines) < len(parts) {
			lines = slices.Insert(lines, 0, make([]string, len(t.header)))
		}
		for i, part := range parts {
			lines[len(lines)-len(parts)+i][column] = narrowed(part, widestCell)
		}
	}
	return lines
}

func printWrapped(text string) {
	for _, line := range wrapWords(text, terminalWidth) {
		fmt.Fprintln(stdout, line)
	}
}

func wrapWords(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && uniseg.StringWidth(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
