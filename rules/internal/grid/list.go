package grid

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"overcrit/rules/internal/dice"
)

// linesOf returns text as rows of one cell, with any indent. Rules across the page are left out.
func linesOf(text string) (rows []Row) {
	number, apart := 1, false
	for line := range strings.Lines(text) {
		if strings.Trim(line, " \t\n\u00a0-=_*") != "" {
			rows = append(rows, Row{Line: number, Cells: []string{strings.TrimRight(line, " \t\n")}, apart: apart})
		}
		number, apart = number+1, strings.TrimSpace(line) == ""
	}
	return rows
}

// itemPattern finds a line's first number, the rest of its range, what parts that from the text, and the text.
var itemPattern = sync.OnceValue(func() *regexp.Regexp {
	const space, dash = `[\s\x{a0}]`, `[-–—−]`
	return regexp.MustCompile(`^(?:[-*•] )?[*(\[]*([<>≤≥+−]?\d+)(` + space + `*(?:` + dash + `|to)` + space + `*\d+\b|\+| or (?:more|less|higher|lower))?` +
		`\**([.):\]]+\**` + space + `*|` + space + `*` + dash + space + `+|` + space + `+)(.+)`)
})

// An item is a line of a list that starts with a number.
type item struct {
	key, text string
	faces     dice.Range
	// marked is set if more than a space follows the number, and dashed if that is a dash.
	marked, dashed bool
	// single is the other way to read "1 - 2 goblins".
	single *item
	indent int
}

func readItem(line string) *item {
	const longestStart = 40 // the pattern is slow on the rest, and takes it all
	words := strings.TrimLeft(line, " \t\u00a0")
	start := words[:min(len(words), longestStart)]
	m := itemPattern().FindStringSubmatchIndex(start)
	if m == nil {
		return nil
	}
	mark, text := strings.Trim(start[m[6]:m[7]], " \t\u00a0"), words[m[8]:]
	key, faces, ok := keyOf(start[m[2]:max(m[3], m[5])])
	if !ok || start[m[6]:m[7]] == "." && text[0] >= '0' && text[0] <= '9' { // 1.5 is no number of an item
		return nil
	}
	it := &item{key: key, text: text, faces: faces, marked: mark != "", dashed: strings.ContainsAny(mark, "-–—−"), indent: len(line) - len(words)}
	if !it.marked && m[4] >= 0 && strings.HasPrefix(start[m[4]:], " ") && !strings.Contains(key, "or") {
		key, faces, _ := keyOf(start[m[2]:m[3]])
		it.single = &item{key: key, text: strings.TrimLeft(words[m[4]:], " -–—−"), faces: faces, marked: true, indent: it.indent}
	}
	return it
}

// Numbered reads lines as a numbered list, and reports whether they are one. Each item becomes a range and its text,
// with any lines that it wraps on to. Other lines stay as they are.
func Numbered(lines []Row) (rows []Row, ok bool) {
	lines = joinPairs(slices.Clone(lines))
	items, next := readItems(lines)
	var last *item
	count, inItem := 0, false
	for i, line := range lines {
		it, text := items[i], strings.TrimSpace(line.Text())
		indented := last != nil && len(line.Text())-len(strings.TrimLeft(line.Text(), " \t")) > last.indent+1
		restarts := last != nil && next[i] != nil && next[i].faces.Low <= last.faces.Low && i+1 < len(lines) && items[i+1] != nil
		switch {
		case it != nil && !isStray(it, last, next[i], indented):
			rows, last, inItem = append(rows, line.with(it.key, it.text)), it, true
			count++
		case inItem && (indented || !line.apart && !restarts):
			rows[len(rows)-1].Cells = append(rows[len(rows)-1].Cells, text)
		default:
			rows, inItem = append(rows, line.with(text)), false
		}
	}
	if count < 2 || 2*count < len(rows) {
		return unmarked(lines), false
	}
	for i, row := range rows {
		if len(row.Cells) > 2 {
			rows[i].Cells = []string{row.Cells[0], strings.Join(row.Cells[1:], " ")}
		}
	}
	return rows, true
}

// readItems returns the item on each line, if it has one, and the next after that line.
func readItems(lines []Row) (items, next []*item) {
	items, next = make([]*item, len(lines)), make([]*item, len(lines))
	dashed := 0
	for i, line := range lines {
		if items[i] = readItem(line.Text()); items[i] != nil && items[i].dashed && items[i].faces.Low == items[i].faces.High {
			dashed++
		}
	}
	var following *item
	for i := len(lines) - 1; i >= 0; i-- {
		if it := items[i]; it != nil && it.single != nil && dashed > 0 && (following == nil || following.faces.Low <= it.single.faces.Low+1) {
			items[i] = it.single
		}
		if next[i] = following; items[i] != nil {
			following = items[i]
		}
	}
	return items, next
}

// isStray reports whether a line that starts with a number is really a title, as "100 trinkets" is, or a wrapped line.
func isStray(it, last, next *item, indented bool) bool {
	if last == nil {
		return !it.marked && next != nil && next.faces.Low <= it.faces.Low
	}
	follows := func(later *item) bool { return later.faces.Low == last.faces.High+1 }
	return !follows(it) && (indented || !it.marked && (last.marked && next == nil || next != nil && (follows(next) || next.faces.Low == 1)))
}

// unmarked returns the lines of a plain list without their indents and bullets.
func unmarked(lines []Row) (rows []Row) {
	for _, line := range lines {
		text := strings.TrimSpace(line.Text())
		for _, bullet := range []string{"- ", "* ", "• "} {
			text = strings.TrimPrefix(text, bullet)
		}
		rows = append(rows, line.with(text))
	}
	return rows
}
