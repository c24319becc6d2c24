package markdown

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"overcrit/rules/internal/grid"
)

// list writes each item as package prose reads it. A list that is all plain items also gets a grid.
func (w walker) list(list *ast.List, in container) {
	start, number, plain := len(w.Blocks), list.Start, in.lists == 0
	g := grid.Grid{File: w.File}
	inner := in
	inner.lists++
	for item := range list.Children() {
		from := len(w.Blocks)
		w.children(item, inner)
		if plain = plain && len(w.Blocks) == from+1 && w.Blocks[from].Kind == Prose; plain && list.IsOrdered() {
			g.Rows = append(g.Rows, w.numbered(item, number, from))
		} else if plain {
			g.Rows = append(g.Rows, grid.Row{Line: w.Blocks[from].Line, Cells: []string{w.Blocks[from].Text}})
		}
		marker := "- "
		if list.IsOrdered() {
			marker = strconv.Itoa(number) + ". "
		}
		w.markItem(from, strings.Repeat("  ", in.lists)+marker)
		number++
	}
	if plain && len(g.Rows) > 1 {
		var items []string
		var lines []Value
		for _, b := range w.Blocks[start:] {
			items, lines = append(items, b.Text), append(lines, b.lines...)
		}
		w.Blocks = w.Blocks[:start+1]
		w.Blocks[start].Text, w.Blocks[start].Grid = strings.Join(items, "\n"), g
		w.Blocks[start].lines = lines
	}
}

// numbered returns an item as a row. Markdown counts on from a list's first number, but a table means those that were typed.
func (w walker) numbered(item ast.Node, counted, block int) grid.Row {
	typed := strings.TrimLeft(w.source[max(0, item.Pos()):], " \t")
	typed = typed[:len(typed)-len(strings.TrimLeft(typed, "0123456789"))]
	if n, _ := strconv.Atoi(typed); n <= 1 {
		typed = strconv.Itoa(counted)
	}
	return grid.Row{Line: w.Blocks[block].Line, Cells: []string{typed, w.Blocks[block].Text}}
}

// markItem puts a marker before the prose from a block on, and runs that item's own paragraphs together.
func (w walker) markItem(from int, marker string) {
	if from == len(w.Blocks) || w.Blocks[from].Kind != Prose || strings.HasPrefix(w.Blocks[from].Text, "  ") {
		return
	}
	texts, end := []string{w.Blocks[from].Text}, from+1
	for ; end < len(w.Blocks) && w.Blocks[end].Kind == Prose && w.Blocks[end].box == w.Blocks[from].box &&
		!strings.HasPrefix(w.Blocks[end].Text, "  "); end++ {
		texts = append(texts, w.Blocks[end].Text)
	}
	item := &w.Blocks[from]
	item.lines, item.listed = []Value{{strings.Join(texts, "<br>"), item.Line}}, true
	item.Text, item.Grid = marker+item.lines[0].Text, grid.Grid{}
	if !strings.HasSuffix(marker, "- ") {
		item.lines = nil // numbered items are no figures
	}
	w.Blocks = slices.Delete(w.Blocks, from+1, end)
}
