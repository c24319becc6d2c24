package markdown

import (
	"strconv"
	"strings"

	"overcrit/rules/internal/prose"
)

// footnotes are numbered in the order in which they are cited.
type footnotes struct {
	all     []*footnote
	byLabel map[string]*footnote
}

type footnote struct {
	Value
	mark string
	// inTable is set if it is printed with a roll table, and inPage if the page's own Marked has cited it.
	inTable, inPage bool
}

func (n *footnote) printed() string { return strings.TrimSpace(n.mark + "\u00a0" + n.Text) }

// cut takes the notes out of lines.
func (f *footnotes) cut(lines []string, first int) {
	if f.byLabel == nil {
		f.byLabel = map[string]*footnote{}
	}
	var defined []*footnote
	for i := 0; i < len(lines); i++ {
		label, text, ok := strings.Cut(strings.TrimSpace(lines[i]), "]:")
		if !ok || !strings.HasPrefix(label, "[^") || strings.Contains(label, " ") {
			continue
		}
		note, words := &footnote{Value: Value{Line: first + i}}, []string{strings.TrimSpace(text)}
		for lines[i] = ""; i+1 < len(lines) && strings.HasPrefix(strings.ReplaceAll(lines[i+1], "\t", "  "), "  "); lines[i] = "" {
			i++
			words = append(words, strings.TrimSpace(lines[i]))
		}
		note.Text, f.byLabel[label[2:]], defined = strings.Join(words, " "), note, append(defined, note)
	}
	number := func(note *footnote) {
		if note.mark == "" {
			f.all = append(f.all, note)
			note.mark = prose.Raised(strconv.Itoa(len(f.all)))
		}
	}
	for _, line := range lines {
		f.marked(line, number)
	}
	for _, note := range defined {
		number(note)
	}
}

// marked returns text with the number of each note that it cites, and calls cite for each.
func (f *footnotes) marked(text string, cite func(*footnote)) string {
	if len(f.byLabel) == 0 || !strings.Contains(text, "[^") {
		return text
	}
	parts := strings.Split(text, "[^")
	for i := 1; i < len(parts); i++ {
		if label, rest, closed := strings.Cut(parts[i], "]"); closed && f.byLabel[label] != nil {
			cite(f.byLabel[label])
			parts[i] = f.byLabel[label].mark + rest
		} else {
			parts[i] = "[^" + parts[i]
		}
	}
	return strings.Join(parts, "")
}

// CiteInTable returns a roll table's cell with its footnotes' numbers, and those notes, which its card needs too.
func (p *Page) CiteInTable(cell string) (marked string, notes []string) {
	marked = p.footnotes.marked(p.withTableNames(cell), func(note *footnote) { note.inTable, notes = true, append(notes, note.printed()) })
	return marked, notes
}

// Marked returns text with its footnotes' numbers.
func (p *Page) Marked(text string) string {
	return p.footnotes.marked(p.withTableNames(text), func(note *footnote) { note.inPage = true })
}
