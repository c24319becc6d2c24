package grid

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"overcrit/rules/internal/dice"
)

// This file reads what becomes of a table that is copied from a web page or a PDF as plain text.
// Each reader takes the text's lines, and returns nil unless they have its shape.

// follow reports whether one range starts where another ends, on an ordinary die or a d66.
func follow(last, next dice.Range) bool {
	return next.Low == last.High+1 || last.High%10 == 6 && next.Low == last.High+5
}

// cellsOnLines reads a table that has each cell on a line of its own.
func cellsOnLines(lines []Row) []Row {
	const fewestRows, mostAbove = 3, 30
	lines = unindented(lines)
	first := slices.IndexFunc(lines[:min(len(lines), mostAbove)], func(line Row) bool { return isKey(line.Text()) })
	if first < 0 {
		return nil
	}
	top, width := first, 2
	for i := first - 2; i >= max(0, first-maxColumns) && top == first; i-- {
		if isBare(lines[i].Text()) {
			top, width = i, first-i
		}
	}
	var body []Row
	var last dice.Range
	for _, line := range lines[first:] {
		_, faces, ok := keyOf(line.Text())
		if body == nil || ok && follow(last, faces) && len(body[len(body)-1].Cells) >= width {
			body, last = append(body, Row{Line: line.Line}), faces
		} else if ok && top == first && len(body[len(body)-1].Cells) > 1 {
			return nil // with no header, it could as well be a range that is out of order
		}
		body[len(body)-1].Cells = append(body[len(body)-1].Cells, line.Text())
	}
	if len(body) < fewestRows || len(body[len(body)-1].Cells) < width {
		return nil
	}
	rows, end := slices.Clone(lines[:top]), len(body)-1
	if top < first {
		rows = append(rows, Row{Line: lines[top].Line, Cells: textsOf(lines[top:first]), apart: lines[top].apart})
	} else {
		width = len(body[0].Cells)
	}
	if !slices.ContainsFunc(body[:end], func(row Row) bool { return len(row.Cells) != width }) && len(body[end].Cells) >= width {
		after := lines[len(lines)-len(body[end].Cells)+width:]
		body[end].Cells = body[end].Cells[:width]
		return slices.Concat(rows, body, after)
	}
	if top < first && width > 2 {
		return nil
	}
	for i, row := range body { // rows of different lengths are text that has wrapped
		body[i].Cells = []string{row.Cells[0], strings.Join(row.Cells[1:], " ")}
	}
	return append(rows, body...)
}

func textsOf(lines []Row) (texts []string) {
	for _, line := range lines {
		texts = append(texts, line.Text())
	}
	return texts
}

func unindented(lines []Row) []Row {
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i].Cells = []string{strings.TrimSpace(line.Text())}
	}
	return lines
}

// spacedColumns reads columns that are lined up with spaces, under a header of rolls.
func spacedColumns(lines []Row) []Row {
	rows, width, keyed := unindented(lines), 0, 0
	for i, row := range rows {
		cells := slices.DeleteFunc(trimmed(strings.Split(strings.ReplaceAll(row.Text(), "\u00a0", " "), "  ")), func(cell string) bool { return cell == "" })
		switch {
		case len(cells) > 1 && isBare(cells[0]):
			width = len(cells)
		case width > 0 && len(cells) == width && isKey(cells[0]):
			keyed++
		case width == 0 && i < maxColumns, len(cells) == 1 && row.apart && readItem(cells[0]) == nil:
			continue
		default:
			return nil
		}
		rows[i].Cells = cells
	}
	if keyed < 2 {
		return nil
	}
	return rows
}

var runInPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|\s)[(\[]?(\d{1,3}(?:[-–]\d{1,3})?)[.):\]]\s+`)
})

// runIn reads a list that is all in the last line: "Weather: 1. Rain 2. Fog 3. Sun".
func runIn(lines []Row) []Row {
	const fewestItems, mostLines = 3, 3
	if len(lines) == 0 || len(lines) > mostLines {
		return nil
	}
	line := lines[len(lines)-1]
	text, last, from := line.Text(), dice.Range{}, 0
	parts := []Row{{Line: line.Line, apart: line.apart}}
	end := func(at int) {
		part := &parts[len(parts)-1]
		part.Cells = append(part.Cells, strings.Trim(text[from:at], " ,;"))
	}
	for _, m := range runInPattern().FindAllStringSubmatchIndex(text, MaxLines) {
		if key, faces, ok := keyOf(text[m[2]:m[3]]); ok && follow(last, faces) {
			end(m[0])
			parts, last, from = append(parts, Row{Line: line.Line, Cells: []string{key}}), faces, m[1]
		}
	}
	if end(len(text)); len(parts) <= fewestItems {
		return nil
	}
	return slices.Concat(unindented(lines[:len(lines)-1]), parts)
}
