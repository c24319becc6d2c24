// Package markdown cuts a Markdown page into headings, prose, tables and pictures, and makes a handout's sections of them.
//
// goldmark finds the blocks. The words inside stay as they were typed, for package prose to read as it reads TOML's.
package markdown

import (
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/prose"
)

// A Page is a Markdown file, or a section's text.
type Page struct {
	File string
	// Matter is the plain values of its front matter, by their keys in lower case.
	Matter map[string]Value
	Blocks []Block

	log       *diag.Log
	footnotes footnotes
	// anchors are the ^marks under tables, and anchored gives the heading of the table that each marks.
	anchors  []Value
	anchored map[string]string
}

// A Value is text and the line that it is on.
type Value struct {
	Text string
	Line int
}

// A Kind is what a block is.
type Kind int

// The kinds of block.
const (
	Prose Kind = iota
	Heading
	Table
	Picture
	PageBreak
)

// A Block is one part of a page.
type Block struct {
	Kind Kind
	Line int
	// Text is markup, or a picture's path.
	Text  string
	Level int
	// Grid is a table's cells. Prose that is a plain list has one too, since it may be a table to roll on.
	Grid grid.Grid
	// box is the line that starts the quotation that holds the block, or 0.
	box int
}

// ReadFile reads a whole file. A first-level heading at its top is its title, unless the front matter has another.
func ReadFile(file, text string, log *diag.Log) *Page {
	matter, text := cutFrontMatter(text)
	p := Read(diag.Place{File: file, Line: 1}, text, log)
	p.Matter = matter
	top := slices.IndexFunc(p.Blocks, func(b Block) bool { return b.Kind != Picture })
	if top < 0 || p.Blocks[top].Kind != Heading || p.Blocks[top].box != 0 {
		return p
	}
	heading := p.Blocks[top]
	alone := !slices.ContainsFunc(p.Blocks[top+1:], func(b Block) bool { return b.Kind == Heading && b.Level <= heading.Level })
	if title, stated := matter["title"]; !stated && alone || stated && strings.EqualFold(prose.Plain(title.Text), prose.Plain(heading.Text)) {
		p.Matter["title"], p.Blocks = Value{heading.Text, heading.Line}, slices.Delete(p.Blocks, top, top+1)
	}
	return p
}

// Read reads text that starts at a place.
func Read(at diag.Place, text string, log *diag.Log) *Page {
	p := &Page{File: at.File, log: log}
	if lines, ok := p.clean(text, at.Line); ok {
		p.parse(strings.Join(lines, "\n"), at.Line, container{})
		p.nameGrids()
		p.findAnchored()
	}
	return p
}

func (p *Page) at(line int) diag.Place { return diag.Place{File: p.File, Line: line} }

// HasBlocks reports whether text needs more than package prose: a heading, a quotation, a table, a fence, a picture or a footnote.
// It leaves alone what was typed as words before these were markup, such as "# of foes" and "> 5".
func HasBlocks(text string) bool {
	if !strings.ContainsAny(text, "#>|`![") {
		return false
	}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		marks, words, _ := strings.Cut(line, " ")
		switch {
		case words != "" && len(marks) <= 6 && strings.Trim(marks, "#") == "" && (len(marks) > 1 || words[0] < 'a' || words[0] > 'z'),
			words != "" && marks == ">" && (words[0] < '0' || words[0] > '9'),
			isRule(line), strings.HasPrefix(line, "```"), strings.HasPrefix(marks, "[^") && strings.HasSuffix(marks, "]:"):
			return true
		}
		if _, ok := PictureIn(line); ok {
			return true
		}
	}
	return false
}

// cutFrontMatter reads the YAML or TOML at the top of a file as far as it is keys with plain values, and blanks its lines.
func cutFrontMatter(text string) (matter map[string]Value, rest string) {
	matter = map[string]Value{}
	lines := strings.Split(text, "\n")
	start := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	if start < 0 || strings.TrimSpace(lines[start]) != "---" && strings.TrimSpace(lines[start]) != "+++" {
		return matter, text
	}
	found := map[string]Value{}
	for i := start + 1; i < len(lines); i++ {
		line := strings.TrimRight(lines[i], " \t")
		if line == strings.TrimSpace(lines[start]) || line == "..." {
			return found, strings.Repeat("\n", i+1) + strings.Join(lines[i+1:], "\n")
		}
		switch end := strings.IndexAny(line, ":="); {
		case end > 0 && !strings.ContainsAny(line[:1], " \t-#|*"):
			if value := unquoted(strings.TrimSpace(line[end+1:])); value != "" {
				found[strings.ToLower(strings.TrimSpace(line[:end]))] = Value{value, i + 1}
			}
		case i == start+1 && (line == "" || line[0] != '#'):
			return matter, text // it was only a rule across the page
		}
	}
	return matter, text
}

func unquoted(value string) string {
	if len(value) > 1 && (value[0] == '"' || value[0] == '\'') {
		if end := strings.LastIndexByte(value, value[0]); end > 0 {
			return strings.ReplaceAll(value[1:end], "''", "'")
		}
	}
	value, _, _ = strings.Cut(value, " #")
	return strings.TrimSpace(strings.TrimLeft(value, ">|")) // those start a value on the lines below
}

// nameGrids gives each grid the heading or caption above it, and the prose that leads up to it.
func (p *Page) nameGrids() {
	const longestCaption, longestIntro = 80, 2000
	var name, intro string
	for i, b := range p.Blocks {
		if b.Grid.Rows != nil {
			p.Blocks[i].Grid.Name, p.Blocks[i].Grid.Intro = name, intro[max(0, len(intro)-longestIntro):]
		}
		switch {
		case b.Kind == Heading:
			name, intro = b.Text, ""
		case b.Kind != Prose:
		case len(b.Text) <= longestCaption && (strings.HasPrefix(b.Text, "Table:") || strings.HasPrefix(b.Text, "**") && strings.Index(b.Text[2:], "**")+5 >= len(b.Text)):
			name, intro = b.Text, name
		default:
			intro = intro[max(0, len(intro)-longestIntro):] + " " + b.Text
		}
	}
}
