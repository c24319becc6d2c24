// Package markdown cuts a Markdown page into headings, prose, tables and pictures, and makes a handout's sections of them.
//
// goldmark finds the blocks. The words inside stay as they were typed, for package prose to read as it reads TOML's.
package markdown

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/prose"
)

// A Page is a Markdown file, or a section's text.
type Page struct {
	File string
	// Matter is the plain values of its front matter, by their keys in lower case.
	Matter map[string]Value
	// Blocks are what anyone may see, and Secrets what its author marked as the GM's alone.
	Blocks, Secrets []Block

	// isFile is set unless it is a section's text, in which other programs' markup means nothing.
	isFile    bool
	log       *diag.Log
	warned    map[loss]bool
	footnotes *footnotes
	// secretLines have a class or a tag that marks their block as secret.
	secretLines []int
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
	// depth is how many containers it is inside.
	depth int
	// lines are those of prose as they were typed, or its items if it is listed.
	lines  []Value
	listed bool
	// marked is set if it is marked as secret, and declared on the first block of a box that is said to be a stat block.
	marked, declared bool
}

// lazily returns a pattern that is compiled on first use, since most runs read no Markdown.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// mostSecrets bounds those that are cut out, since each is parsed as a page is.
const mostSecrets = 10_000

// ReadFile reads a whole file. A first-level heading at its top is its title, unless the front matter has another.
func ReadFile(file, text string, log *diag.Log) *Page {
	p := &Page{File: file, log: log, footnotes: new(footnotes), isFile: true}
	text, secrets := cutSecrets(p.withoutHidden(p.readMatter(unpasted(text)), 1))
	if len(secrets) > mostSecrets {
		log.Error(p.at(0), fmt.Sprintf("the page has more than %d secrets", mostSecrets), "split it into smaller files")
		return p
	}
	p.read(text, 1, container{})
	for _, secret := range secrets {
		p.readSecret(Value{secret.Text, 1 + secret.Line})
	}
	title := p.titleHeading()
	p.finish(title.Line)
	if title.Line != 0 {
		p.Matter["title"] = Value{title.Text, title.Line}
		p.Blocks = slices.DeleteFunc(p.Blocks, func(b Block) bool { return b.Line == title.Line })
	}
	if stated := p.Matter["title"]; isSecretTitle(stated.Text, false) || slices.Contains(p.secretLines, title.Line) {
		p.Matter["audience"] = cmp.Or(p.Matter["audience"], Value{audience.GM, stated.Line})
	}
	return p
}

// titleHeading returns the heading that is the page's title, or the zero Block.
func (p *Page) titleHeading() Block {
	top := slices.IndexFunc(p.Blocks, func(b Block) bool { return b.Kind != Picture })
	if top < 0 || p.Blocks[top].Kind != Heading || p.Blocks[top].box != 0 {
		return Block{}
	}
	heading := p.Blocks[top]
	alone := !slices.ContainsFunc(p.Blocks[top+1:], func(b Block) bool {
		return b.Kind == Heading && b.Level <= heading.Level && b.box == 0
	})
	title, stated := p.Matter["title"]
	if !stated && alone || stated && strings.EqualFold(prose.Plain(title.Text), prose.Plain(heading.Text)) {
		return heading
	}
	return Block{}
}

// Read reads a section's text, which starts at a place.
func Read(at diag.Place, text string, log *diag.Log) *Page {
	p := &Page{File: at.File, log: log, footnotes: new(footnotes)}
	p.read(p.withoutHidden(text, at.Line), at.Line, container{})
	p.finish(-1)
	return p
}

// read adds the blocks of some text, whose first line has a number.
func (p *Page) read(text string, first int, in container) {
	lines := strings.Split(text, "\n")
	var quotes []string
	if p.isFile {
		quotes = p.unwrap(lines, first)
	}
	if !p.clean(lines, first) {
		return
	}
	for i, marks := range quotes {
		lines[i] = marks + lines[i]
	}
	p.parse(strings.Join(lines, "\n"), first, in)
}

// finish moves the secrets before it names the tables, so that none is named after one.
func (p *Page) finish(titleLine int) {
	p.moveSecrets(titleLine)
	p.Blocks, p.Secrets = withoutBlankHeadings(p.Blocks), withoutBlankHeadings(p.Secrets)
	nameGrids(p.Blocks)
	nameGrids(p.Secrets)
	p.findAnchored()
}

// withoutBlankHeadings drops those of callouts that have no title, which were there only to say what their box is.
func withoutBlankHeadings(blocks []Block) []Block {
	isBlank := func(b Block) bool { return b.Kind == Heading && b.Text == "" }
	for i := 1; i < len(blocks); i++ {
		if above := blocks[i-1]; isBlank(above) && above.declared && above.box == blocks[i].box {
			blocks[i].declared = true
		}
	}
	return slices.DeleteFunc(blocks, isBlank)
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

// nameGrids gives each grid the heading or caption above it, and the prose that leads up to it.
func nameGrids(blocks []Block) {
	const longestIntro = 2000
	var name, intro string
	for i, b := range blocks {
		intro = intro[max(0, len(intro)-longestIntro):]
		if b.Grid.Rows != nil {
			blocks[i].Grid.Name, blocks[i].Grid.Intro = name, intro
		}
		switch {
		case b.Kind == Heading:
			name, intro = b.Text, ""
		case b.Kind != Prose:
		case isCaption(b.Text):
			name, intro = b.Text, name
		default:
			intro += " " + b.Text
		}
	}
}

// isCaption reports whether a paragraph is a few bold words, or pandoc's name for a table.
func isCaption(text string) bool {
	const longest = 80
	allBold := strings.HasPrefix(text, "**") && strings.Index(text[2:], "**")+5 >= len(text)
	return len(text) <= longest && (allBold || strings.HasPrefix(text, "Table:"))
}
