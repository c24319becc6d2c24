package markdown

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// The parts of a section, in the order in which they print.
const (
	titlePart = iota
	picturePart
	textPart
	chartPart
)

// A builder starts a new section whenever a block could not follow what the last one holds.
type builder struct {
	*Page
	sections []*tree.Node
	// text gathers the last section's prose, and reached is its last part so far.
	text         []string
	reached, box int
	newPage      bool
	heading      string
	ids          map[string]int
}

// Sections returns the page as the entries of a handout's [sections]. tables holds, for each block that prints as roll
// tables, their ids. picture gives a picture's path from the campaign's folder, or "" to leave it out.
func (p *Page) Sections(tables map[int][]string, picture func(Value) string) []*tree.Node {
	b := &builder{Page: p, reached: chartPart, ids: map[string]int{}}
	levels := p.levels()
	for i, block := range p.Blocks {
		ids, rolled := tables[i]
		switch {
		case rolled:
			for _, id := range ids {
				b.part(chartPart, block, "table", id).Default(tree.NewText("title", "", p.at(block.Line)))
			}
		case block.Kind == Heading:
			b.heading = grid.WithoutDice(block.Text)
			section := b.part(titlePart, block, "title", p.Marked(block.Text))
			if level := slices.Index(levels, block.Level) + 1; level > 1 {
				section.Default(tree.NewText("level", strconv.Itoa(min(level, 3)), section.At))
			}
		case block.Kind == Prose:
			if b.text == nil || block.box != b.box {
				b.part(textPart, block, "text", "")
			}
			b.text = append(b.text, p.Marked(block.Text))
		case block.Kind == Table:
			b.chart(block)
		case block.Kind == PageBreak:
			b.endText()
			b.reached, b.newPage = chartPart, b.sections != nil
		default:
			if path := picture(Value{block.Text, block.Line}); path != "" {
				b.part(picturePart, block, "picture", path)
			}
		}
	}
	b.notes()
	return b.sections
}

// levels returns the levels of heading in use, from the top.
func (p *Page) levels() (levels []int) {
	for _, block := range p.Blocks {
		if block.Kind == Heading && block.box == 0 && !slices.Contains(levels, block.Level) {
			levels = append(levels, block.Level)
		}
	}
	slices.Sort(levels)
	return levels
}

// part gives a key to the section that a block belongs in.
func (b *builder) part(part int, block Block, key, text string) *tree.Node {
	return b.put(part, block, tree.NewText(key, text, b.at(block.Line)))
}

func (b *builder) put(part int, block Block, value *tree.Node) *tree.Node {
	b.endText()
	if part <= b.reached || block.box != b.box {
		id := cmp.Or(names.Slug(b.heading), "start")
		if b.ids[names.Fold(id)]++; b.ids[names.Fold(id)] > 1 {
			id += "-part-" + strconv.Itoa(b.ids[names.Fold(id)])
		}
		section := tree.NewTable(id, value.At)
		if block.box != 0 {
			section.Default(tree.NewText("box", "true", value.At))
		}
		if b.newPage {
			section.Default(tree.NewText("new_page", "true", value.At))
		}
		b.sections, b.box, b.newPage = append(b.sections, section), block.box, false
	}
	b.reached = part
	section := b.sections[len(b.sections)-1]
	section.Default(value)
	return section
}

func (b *builder) endText() {
	if b.text != nil {
		b.sections[len(b.sections)-1].Child("text").Text, b.text = strings.Join(b.text, "\n\n"), nil
	}
}

// chart adds a table just as it was typed.
func (b *builder) chart(block Block) {
	header, rows := block.Grid.Chart()
	if len(rows) == 0 {
		return
	}
	list := func(key string, row grid.Row) *tree.Node {
		cells := slices.Clone(row.Cells)
		for i, cell := range cells {
			cells[i] = b.Marked(cell)
		}
		return tree.NewList(key, cells, b.at(row.Line))
	}
	cells := tree.NewList("cells", nil, b.at(block.Line))
	for _, row := range rows {
		cells.Children = append(cells.Children, list("", row))
	}
	if section := b.put(chartPart, block, cells); header.Cells != nil {
		section.Default(list("header", header))
	}
}

// notes ends the page with the footnotes that no roll table has printed.
func (b *builder) notes() {
	b.endText()
	for _, note := range b.footnotes.all {
		if note.inTable && !note.inPage || prose.Plain(note.Text) == "" {
			continue
		}
		if b.text == nil {
			b.reached, b.heading = chartPart, "footnotes"
			b.part(textPart, Block{Line: note.Line}, "text", "")
		}
		b.text = append(b.text, b.Marked(note.printed()))
	}
	b.endText()
}
