package markdown

import (
	"fmt"
	"strings"

	"overcrit/rules/internal/grid"
)

// Tables are read here and not by goldmark, which drops without a word any cells past the header's, and cuts [[a note|words]] in two.

// isRule reports whether a line is the |---|---| under a header.
func isRule(line string) bool {
	return strings.Contains(line, "|") && strings.ContainsAny(line, "-—–") && strings.Trim(line, "|-—–:+ \t") == ""
}

// table reads the table that lines start with, and returns how many it takes. Lines that start with bars need no rule.
func (w walker) table(lines []Value) (g grid.Grid, used int) {
	barred := func(i int) bool { return strings.HasPrefix(strings.TrimSpace(lines[i].Text), "|") }
	if len(lines) < 2 || !strings.Contains(lines[0].Text, "|") || !isRule(lines[1].Text) && !(barred(0) && barred(1)) {
		return g, 0
	}
	g = grid.Grid{File: w.File, Headed: isRule(lines[1].Text)}
	width := 0
	for ; used < len(lines) && strings.Contains(lines[used].Text, "|"); used++ {
		line := lines[used]
		cells := splitRow(line.Text)
		if used <= 1 || !g.Headed {
			width = max(width, len(cells))
		}
		if isRule(line.Text) && (used <= 1 || strings.Contains(line.Text, "--")) {
			continue
		}
		if len(cells) > width && strings.Join(cells[width:], "") != "" {
			w.log.Warn(w.at(line.Line), fmt.Sprintf("this row has %d cells, and its header has %d, so the last are run together", len(cells), width), `write \| for a bar inside a cell`)
			cells[width-1] = strings.Join(cells[width-1:], " | ")
		}
		g.Rows = append(g.Rows, grid.Row{Line: line.Line, Cells: cells[:min(len(cells), width)]})
	}
	if !g.Fits(w.log) {
		g.Rows = nil
	}
	return g, used
}

// carryOn gives a table the rows that only an empty line parts from it, and returns the lines that are left.
func (w walker) carryOn(lines []Value, in container) []Value {
	last := len(w.Blocks) - 1
	if last < 0 || w.Blocks[last].Kind != Table || w.Blocks[last].box != in.box || w.Blocks[last].Grid.Rows == nil || len(lines) > 1 && isRule(lines[1].Text) {
		return lines
	}
	g := &w.Blocks[last].Grid
	for ; len(lines) > 0 && strings.HasPrefix(strings.TrimSpace(lines[0].Text), "|"); lines = lines[1:] {
		cells := splitRow(lines[0].Text)
		if len(cells) != len(g.Rows[0].Cells) {
			break
		}
		g.Rows = append(g.Rows, grid.Row{Line: lines[0].Line, Cells: cells})
	}
	return lines
}

// splitRow cuts a line at each bar that is not escaped, or inside a note's link or its dice.
func splitRow(line string) (cells []string) {
	const longestLink = 200
	line = strings.TrimPrefix(strings.TrimSpace(line), "|")
	start := 0
	for i := 0; i <= len(line); i++ {
		rest := line[i:min(len(line), i+longestLink)]
		switch {
		case rest == "" && start == i && len(cells) > 0:
		case rest == "" || rest[0] == '|':
			cells, start = append(cells, strings.ReplaceAll(strings.TrimSpace(line[start:i]), `\|`, "|")), i+1
		case strings.HasPrefix(rest, `\|`):
			i++
		case strings.HasPrefix(rest, "[["):
			i += max(0, strings.Index(rest, "]]"))
		case strings.HasPrefix(rest, "`dice"):
			i += 1 + strings.Index(rest[1:], "`")
		case strings.HasPrefix(rest, "{@"):
			i += max(0, strings.Index(rest, "}"))
		}
	}
	return cells
}
