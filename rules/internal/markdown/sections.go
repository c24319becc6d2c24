package markdown

import (
	"cmp"
	"math"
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

// Tables says what has been made of a page's tables. Its keys count through Blocks and on through Secrets.
type Tables struct {
	// IDs holds the roll tables that a block prints as. Other blocks print as they are typed.
	IDs map[int][]string
	// GMOnly holds, for each block that has become a table of the rules, whether that is the GM's.
	GMOnly map[int]bool
}

// A builder starts a new section whenever a block could not follow what the last one holds.
type builder struct {
	*Page
	tables   Tables
	picture  func(Value) string
	sections []*tree.Node
	// text gathers the last section's prose, and reached is its last part so far.
	text         []string
	reached, box int
	newPage      bool
	// heading gives sections their ids, which ids counts.
	heading string
	ids     map[string]int
	levels  []int
	// secret is set while the sections are the GM's, and citedOpenly says of each note whether any that cites it is not.
	secret      bool
	citedOpenly map[*footnote]bool
}

// Sections returns the page as the entries of a handout's [sections], with the key "secret" in those that are the GM's.
// picture gives a picture's path from the campaign's folder, or "" to leave it out.
func (p *Page) Sections(tables Tables, picture func(Value) string) []*tree.Node {
	b := &builder{
		Page: p, tables: tables, picture: picture, reached: chartPart,
		ids: map[string]int{}, levels: p.headingLevels(), citedOpenly: map[*footnote]bool{},
	}
	withheld, told := p.withGMsTables(tables), 0
	addSecrets := func(before int) {
		heading := b.heading
		for told < len(p.Secrets) && p.Secrets[told].Line < before {
			b.setSecret(true)
			told += b.add(p.Secrets[told:], len(p.Blocks)+told)
		}
		b.heading = heading
	}
	for i := 0; i < len(p.Blocks); {
		addSecrets(p.Blocks[i].Line)
		b.setSecret(withheld[i])
		end := i + 1
		for mayStartEntry(p.Blocks[i], i) && end < min(len(p.Blocks), i+longestEntry) && withheld[end] == withheld[i] {
			end++
		}
		i += b.add(p.Blocks[i:end], i)
	}
	addSecrets(math.MaxInt)
	b.notes(len(p.Secrets) > 0 || slices.Contains(withheld, true))
	return b.sections
}

// longestEntry bounds the blocks that are looked at under each heading.
const longestEntry = 100

// withGMsTables marks the blocks that go with a table of the GM's: its heading and all under that, short of a table
// that is the players' and of that one's own heading.
func (p *Page) withGMsTables(tables Tables) (withheld []bool) {
	withheld = make([]bool, len(p.Blocks))
	isOpen := func(i int) bool { gmOnly, isTable := tables.GMOnly[i]; return isTable && !gmOnly }
	isHeading := func(i int) bool { return p.Blocks[i].Kind == Heading && p.Blocks[i].box == 0 }
	for i := range p.Blocks {
		if !tables.GMOnly[i] || withheld[i] {
			continue
		}
		start, level := i, math.MaxInt
		for start > 0 && !isHeading(start) && !isOpen(start-1) {
			start--
		}
		if isHeading(start) {
			level = p.Blocks[start].Level
		}
		end, lastHeading := i+1, 0
		for ; end < len(p.Blocks) && !isOpen(end) && (!isHeading(end) || p.Blocks[end].Level > level); end++ {
			if isHeading(end) {
				lastHeading = end
			}
		}
		if isOpen(end) {
			end = cmp.Or(lastHeading, end)
		}
		for j := start; j < end; j++ {
			withheld[j] = true
		}
	}
	return withheld
}

func (b *builder) setSecret(secret bool) {
	if secret != b.secret {
		b.endText()
		b.secret, b.reached = secret, chartPart
	}
}

// add adds the first of some blocks, which has an index in the page, and returns how many of them it has used.
func (b *builder) add(blocks []Block, index int) (used int) {
	block := blocks[0]
	if used := b.entry(blocks, index); used > 0 {
		return used
	}
	switch ids, rolled := b.tables.IDs[index]; {
	case rolled:
		for _, id := range ids {
			b.part(chartPart, block, "table", id).Default(tree.NewText("title", "", b.at(block.Line)))
		}
	case block.Kind == Heading:
		b.heading = grid.WithoutDice(block.Text)
		section := b.part(titlePart, block, "title", b.cited(block.Text))
		if level := slices.Index(b.levels, block.Level) + 1; level > 1 {
			section.Default(tree.NewText("level", strconv.Itoa(min(level, 3)), section.At))
		}
	case block.Kind == Prose:
		if b.text == nil || block.box != b.box {
			b.part(textPart, block, "text", "")
		}
		b.text = append(b.text, b.cited(block.Text))
	case block.Kind == Table:
		b.chart(block)
	case block.Kind == PageBreak:
		b.endText()
		b.reached, b.newPage = chartPart, b.sections != nil
	default:
		if path := b.picture(Value{block.Text, block.Line}); path != "" {
			b.part(picturePart, block, "picture", path)
		}
	}
	return 1
}

// entry adds the stat block that blocks start with, if they do, and returns how many of them it takes.
// On a page about one creature, whose name is the title, the stat block has no name of its own.
func (b *builder) entry(blocks []Block, index int) (used int) {
	heading, used := blocks[0], 1
	if !b.isFile || !mayStartEntry(heading, index) {
		return 0
	}
	if heading.Kind == Picture && len(blocks) > 1 && blocks[1].Kind == Heading {
		blocks[1].declared = blocks[1].declared || heading.declared && heading.box == blocks[1].box
		return 0
	}
	if heading.Kind != Heading {
		heading, used = Block{Line: heading.Line, Level: math.MaxInt, box: heading.box}, 0
	}
	end := used
	for ; end < min(len(blocks), longestEntry); end++ {
		if _, rolled := b.tables.IDs[index+end]; rolled {
			break
		}
	}
	e, ok := entryUnder(heading, blocks[used:end], blocks[0].declared)
	if !ok {
		return 0
	}
	at := b.at(heading.Line)
	stats := tree.NewList("stats", nil, at)
	for _, s := range e.stats {
		stats.Children = append(stats.Children, tree.NewList("", []string{s.label, b.cited(s.value)}, at))
	}
	b.heading = cmp.Or(heading.Text, b.heading)
	section := b.part(titlePart, heading, "title", b.cited(heading.Text))
	section.Default(stats)
	section.Default(tree.NewText("text", b.cited(strings.Join(e.text, "\n\n")), at))
	b.reached = chartPart
	for _, picture := range e.pictures {
		picture.box = 0
		b.add([]Block{picture}, math.MaxInt)
	}
	return used + e.length
}

func mayStartEntry(b Block, index int) bool { return b.Kind == Heading || b.declared || index == 0 }

// cited returns text with its footnotes' numbers.
func (b *builder) cited(text string) string {
	return b.footnotes.marked(b.withTableNames(text), func(note *footnote) {
		b.citedOpenly[note] = b.citedOpenly[note] || !b.secret
	})
}

// headingLevels returns the levels of heading in use, from the top.
func (p *Page) headingLevels() (levels []int) {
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
		if b.secret && block.box != 0 {
			id = "secret" // so that one more does not renumber the sections that a tweak names
		}
		if b.ids[names.Fold(id)]++; b.ids[names.Fold(id)] > 1 {
			id += "-part-" + strconv.Itoa(b.ids[names.Fold(id)])
		}
		section := tree.NewTable(id, value.At)
		if block.box != 0 {
			section.Default(tree.NewText("box", "true", value.At))
		}
		if b.secret {
			section.Default(tree.NewText("secret", "true", value.At))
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
			cells[i] = b.cited(cell)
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
// On a page with secrets, the players get only those that they see cited.
func (b *builder) notes(hasSecrets bool) {
	b.endText()
	for _, note := range b.footnotes.all {
		openly, cited := b.citedOpenly[note]
		if note.inTable && !note.inPage && !cited || prose.Plain(note.Text) == "" {
			continue
		}
		if b.setSecret(hasSecrets && !openly); b.text == nil {
			b.reached, b.heading = chartPart, "footnotes"
			b.part(textPart, Block{Line: note.Line}, "text", "")
		}
		b.text = append(b.text, b.cited(note.printed()))
	}
	b.endText()
}
