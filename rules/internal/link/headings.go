package link

import (
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/markdown"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// This file reads a page of headings, such as spells or relics, as a table with a row for each.

// Headings is the part that stands for a page's headings.
const Headings = "headings"

// A topic is a heading, and the blocks under it.
type topic struct {
	heading markdown.Block
	blocks  []markdown.Block
}

func (l *linker) topicsOf(d *document) []topic {
	if _, known := l.topics[d]; !known && d.page != nil {
		l.topics[d] = findTopics(d.page.Blocks)
	}
	return l.topics[d]
}

// findTopics returns those of the level that has the most different headings with something under them, if it has two.
// A heading that every topic repeats, such as "At higher levels", is thus part of each.
func findTopics(blocks []markdown.Block) (best []topic) {
	const deepest = 6
	most := 1
	for level := 1; level <= deepest; level++ {
		topics, different := topicsAt(blocks, level), map[string]bool{}
		for _, t := range topics {
			different[t.heading.Text] = true
		}
		if len(different) > most {
			best, most = topics, len(different)
		}
	}
	return best
}

func topicsAt(blocks []markdown.Block, level int) (topics []topic) {
	open := false
	for _, block := range blocks {
		switch {
		case block.Kind == markdown.Heading && block.Level > 0 && block.Level <= level:
			if open = block.Level == level; open {
				topics = append(topics, topic{heading: block})
			}
		case open && block.Kind != markdown.PageBreak:
			topics[len(topics)-1].blocks = append(topics[len(topics)-1].blocks, block)
		}
	}
	return slices.DeleteFunc(topics, func(t topic) bool { return t.blocks == nil })
}

// isMostly reports whether a page is better taken as its headings than as one of its tables: none has a die,
// and more of its words are under those headings than in tables or in lists of any length.
func (d *document) isMostly(topics []topic) bool {
	const longestNote = 3 // items, in a list that only says more of its heading
	if slices.ContainsFunc(d.parts, func(p *part) bool { return p.reading.Die != "" && !p.isPlainList() }) {
		return false
	}
	balance := 0
	for _, t := range topics {
		for _, block := range t.blocks {
			if block.Kind == markdown.Prose && len(block.Grid.Rows) <= longestNote {
				balance += len(block.Text)
			}
		}
	}
	for _, block := range d.page.Blocks {
		for _, row := range block.Grid.Rows {
			if block.Kind == markdown.Table || len(block.Grid.Rows) > longestNote {
				balance -= len(row.Text())
			}
		}
	}
	return balance > 0
}

// fillFromHeadings makes an entry of [tables] a list of a page's topics.
func (l *linker) fillFromHeadings(file int, entry *tree.Node, d *document) {
	topics := l.topicsOf(d)
	at := diag.Place{File: d.Name, Line: topics[0].heading.Line}
	rows := tree.NewTable("rows", at)
	for i, t := range topics {
		rows.Children = append(rows.Children, d.topicRow(strconv.Itoa(i+1), t, l.log))
	}
	l.log.Absorb(&d.pageLog)
	entry.Default(tree.NewText("title", d.page.Marked(d.title()), at))
	entry.Default(tree.NewText("numbered", "false", at))
	d.giveAudience(entry, new(part))
	layRowsUnder(entry, rows, l.log)
	l.dropEarlier(file, "tables", entry.Key, readKeys...)
	link := Link{File: d.Name, ID: names.Slug(entry.Key), Part: Headings, At: at}
	for _, p := range d.parts {
		if !p.isPlainList() {
			link.Others = append(link.Others, p.ID)
		}
	}
	l.links = append(l.links, link)
}

func (d *document) topicRow(key string, t topic, log *diag.Log) *tree.Node {
	at := diag.Place{File: d.Name, Line: t.heading.Line}
	var notes []string
	cite := func(text string) string {
		marked, cited := d.page.CiteInTable(text)
		notes = append(notes, cited...)
		return marked
	}
	row := tree.NewTable(key, at, tree.NewText("title", cite(t.heading.Text), at))
	var texts []string
	for _, block := range t.blocks {
		switch block.Kind {
		case markdown.Heading:
			texts = append(texts, "**"+prose.Escape(prose.Plain(block.Text))+"**")
		case markdown.Table:
			texts = append(texts, cite(tableAsLines(block)))
		case markdown.Picture:
			if path := d.picture(block.Text, diag.Place{File: d.Name, Line: block.Line}, log); path != "" {
				row.Default(tree.NewText("picture", path, at))
			}
		default:
			texts = append(texts, cite(block.Text))
		}
	}
	row.Default(tree.NewText("text", strings.Join(texts, "\n\n"), diag.Place{File: d.Name, Line: t.blocks[0].Line}))
	if notes != nil {
		row.Default(tree.NewText("note", strings.Join(slices.Compact(notes), "\n\n"), at))
	}
	return row
}

// tableAsLines writes a table for a card, which has no room for columns. One row, as of scores, follows its header's names.
func tableAsLines(block markdown.Block) string {
	header, rows := block.Grid.Chart()
	var names, lines []string
	for _, cell := range header.Cells {
		if name := prose.Escape(prose.Plain(cell)); name != "" {
			cell = "**" + name + "**"
		}
		names = append(names, cell)
	}
	if len(rows) == 1 && names != nil {
		for i, cell := range rows[0].Cells {
			names[i] += "\u00a0" + cell
		}
		rows = nil
	}
	if names != nil {
		lines = append(lines, strings.Join(names, " · "))
	}
	for _, row := range rows {
		lines = append(lines, strings.Join(row.Cells, " · "))
	}
	return strings.Join(lines, "<br>")
}
