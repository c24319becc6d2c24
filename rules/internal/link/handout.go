package link

import (
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/markdown"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// handout gives an entry of [handouts] a file's title and sections, and the rules its roll tables.
// Sections that the entry has are laid over the file's, as a tweak's would be.
func (l *linker) handout(file int, entry *tree.Node, d *document) {
	whole := diag.Place{File: d.Name, Line: 1}
	sections := tree.NewTable("sections", whole)
	if d.page != nil {
		sections.Children = l.pageSections(file, entry, d)
	} else {
		sections.Children = l.sheetSections(file, entry, d)
	}
	if len(sections.Children) == 0 && d.page != nil {
		l.log.Error(diag.Place{File: d.Name}, "the page has nothing to print", "write something under its title")
	} else if len(sections.Children) == 0 {
		l.failEmpty(d)
	}
	entry.Default(tree.NewText("title", d.title(), whole))
	if typed := entry.Take("sections"); typed != nil {
		schema.Files.Merge(sections, typed, 1, l.log)
	}
	entry.Default(sections)
	l.dropEarlier(file, "handouts", entry.Key, "sections")
	l.links = append(l.links, Link{File: d.Name, ID: names.Slug(entry.Key), Handout: true, At: whole})
}

func (l *linker) sheetSections(file int, entry *tree.Node, d *document) (sections []*tree.Node) {
	headings, open := map[string][]*tree.Node{}, map[string]bool{} // by sheet
	for _, p := range d.parts {
		wanted := p.ID
		if len(d.parts) == 1 {
			wanted = entry.Key
		}
		id := l.define(file, entry, d, p, wanted)
		for _, table := range slices.Backward(l.entries(id, 0, len(l.files))) {
			if title := table.Child("title"); title != nil && len(d.parts) == 1 {
				entry.Default(tree.NewText("title", title.Text, title.At))
			}
		}
		if heading := p.table.Heading; heading != nil {
			if p == d.parts[0] && p.table.At.File == d.parts[len(d.parts)-1].table.At.File {
				entry.Default(tree.NewText("title", heading[0].Text(), p.table.At))
				heading = heading[1:]
			}
			if len(heading) > 0 {
				sections = append(sections, tree.NewTable(p.ID+"-heading", p.table.At))
				addLines(sections[len(sections)-1], "text", heading)
				headings[p.table.At.File] = append(headings[p.table.At.File], sections[len(sections)-1])
			}
		}
		section := tree.NewTable(p.ID, p.table.At, tree.NewText("table", id, p.table.At))
		addLines(section, "text", p.table.Before)
		addLines(section, "note", p.table.After)
		sections = append(sections, section)
		open[p.table.At.File] = open[p.table.At.File] || !l.isGMs(id)
	}
	for sheet, above := range headings {
		for i := 0; i < len(above) && !open[sheet]; i++ {
			above[i].Default(tree.NewText("secret", "true", above[i].At))
		}
	}
	return sections
}

// addLines gives a section the lines that stand round its table.
func addLines(section *tree.Node, key string, lines []grid.Row) {
	var texts []string
	for _, line := range lines {
		texts = append(texts, withBreaks(line.Text()))
	}
	if texts != nil {
		section.Default(tree.NewText(key, strings.Join(texts, "\n\n"), diag.Place{File: section.At.File, Line: lines[0].Line}))
	}
}

func (l *linker) pageSections(file int, entry *tree.Node, d *document) []*tree.Node {
	l.log.Absorb(&d.pageLog)
	for _, key := range []string{"title", "subtitle", "audience", "pages", "columns", "landscape", "min_size", "max_size"} {
		if value, ok := d.page.Matter[key]; ok {
			entry.Default(tree.NewText(key, d.page.Marked(value.Text), diag.Place{File: d.Name, Line: value.Line}))
		}
	}
	// A block prints as roll tables only if all in it are sound. Otherwise it prints as it was typed.
	rolled, asTyped := map[int][]string{}, map[int]bool{}
	for _, p := range d.parts {
		ok := l.isRolled(file, d, p)
		for _, block := range p.blocks {
			asTyped[block] = asTyped[block] || !ok || p.reading.Crossed || p.table.Title != "" ||
				len(p.table.Before)+len(p.table.After) > 0
			if _, seen := rolled[block]; !seen {
				rolled[block] = nil // a table's later blocks print nothing
			}
		}
		if ok {
			rolled[p.blocks[0]] = append(rolled[p.blocks[0]], l.define(file, entry, d, p, p.ID))
		}
	}
	for _, p := range d.parts {
		if slices.ContainsFunc(p.blocks, func(block int) bool { return asTyped[block] }) {
			for _, block := range p.blocks {
				delete(rolled, block)
			}
		}
	}
	tables := markdown.Tables{IDs: rolled, GMOnly: map[int]bool{}}
	for _, p := range d.parts {
		for i := 0; i < len(p.blocks) && p.entry != ""; i++ {
			tables.GMOnly[p.blocks[i]] = tables.GMOnly[p.blocks[i]] || l.isGMs(p.entry)
		}
	}
	return d.page.Sections(tables, func(picture markdown.Value) string {
		at := diag.Place{File: d.Name, Line: picture.Line}
		if markdown.IsNote(picture.Text) {
			l.log.Warn(at, "this embedded note is not followed, and is left out", "copy its words here, or add it as a page of its own")
			return ""
		}
		return d.picture(picture.Text, at, l.log)
	})
}

// isRolled reports whether a page's table is one to roll on. The flaws of one that is meant to be are only warnings, since it still prints.
func (l *linker) isRolled(file int, d *document, p *part) bool {
	if p.entry != "" || l.adopted(file, p.ID) != nil {
		return true
	}
	if p.isPlainList() {
		return false
	}
	flaws := d.flaws(p)
	if p.reading.Die == "" && flaws == nil {
		l.log.Absorb(&p.reading.Log)
	}
	for _, flaw := range flaws {
		l.log.Warn(diag.Place{File: flaw.File, Line: flaw.Line}, flaw.Message+", so this table prints as it is typed, and cannot be a deck", flaw.Hint)
	}
	return p.reading.Die != "" && flaws == nil
}

// flaws returns the first few mistakes that a part would have as a table.
func (d *document) flaws(p *part) diag.Problems {
	const most = 3
	if p.checked {
		return p.flaws
	}
	var log diag.Log
	if log.Absorb(&p.reading.Log); p.reading.Die != "" && log.Errors() == 0 {
		entry := tree.NewTable(p.ID, p.table.At)
		(&document{Source: d.Source}).fill(entry, "", p.reading, new(diag.Log))
		table.Check(tree.NewReader(&log).Root(entry).Table())
	}
	if p.checked = true; log.Errors() > 0 {
		p.flaws = log.Problems()[:min(most, log.Errors(), len(log.Problems()))]
	}
	return p.flaws
}

// define returns the id of the table that a part is, and adds one to the rules if need be.
func (l *linker) define(file int, handout *tree.Node, d *document, p *part, wanted string) string {
	defer func() { l.inherit(l.entries(p.entry, 0, len(l.files)), handout.Key) }()
	if p.entry != "" {
		return p.entry
	}
	id := wanted
	for n := 1; l.isTaken(file, id); n++ {
		if id = handout.Key + "-" + p.ID; n > 1 {
			id += "-" + strconv.Itoa(n)
		}
	}
	entry := l.adopted(file, id)
	if entry == nil {
		entry = tree.NewTable(id, p.table.At)
		l.files[file].Default(tree.NewTable("tables", handout.At))
		l.files[file].Child("tables").Default(entry)
	}
	if l.fill(file, entry, d, p); p.secret {
		d.giveAudience(entry, p)
	}
	return p.entry
}

// inherit gives a table the audience and system that its handout has once all tweaks are in, unless it states its own.
func (l *linker) inherit(table []*tree.Node, handout string) {
	for _, file := range slices.Backward(l.files) {
		for _, key := range []string{"audience", "system"} {
			if value := file.Child("handouts").Child(handout).Child(key); value != nil && len(table) > 0 {
				table[0].Default(tree.NewText(key, value.Text, value.At))
			}
		}
	}
}

// layer returns the files that are merged together with one: all the rules, or that tweak alone.
func (l *linker) layer(file int) (from, to int) {
	if file < l.bases {
		return 0, l.bases
	}
	return file, file + 1
}

func hasRows(entry *tree.Node) bool { return entry.Child("rows") != nil || entry.Child("file") != nil }

func (l *linker) isTaken(file int, id string) bool {
	_, to := l.layer(file)
	return slices.ContainsFunc(l.entries(id, 0, to), hasRows)
}

// adopted returns an entry that has no rows of its own, and so can only be there to say more of a linked table with its id.
func (l *linker) adopted(file int, id string) *tree.Node {
	from, to := l.layer(file)
	if entries := l.entries(id, from, to); len(entries) > 0 && !l.isTaken(file, id) {
		return entries[0]
	}
	return nil
}
