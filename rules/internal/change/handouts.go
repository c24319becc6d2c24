package change

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// addHandouts adds what differs in the handouts' words to rules, and what differs only in their setting to looks.
// A chart that is worked out, or a figure that is cited, is left to the change that moved it.
func (c comparison) addHandouts(rules, looks *list) {
	if contentOf(c.before.root.Child("handouts")) == contentOf(c.after.root.Child("handouts")) {
		return
	}
	printed := names.IndexOf(c.after.Handouts)
	c.before, c.after = c.before.asWritten(), c.after.asWritten()
	h := handouts{
		walker:   walker{comparison: c, changes: rules},
		secret:   c.newSecrets(),
		recited:  c.recitalOf(c.before.root.Child("handouts")),
		printed:  printed,
		tableIDs: map[string]string{},
	}
	for old, now := range c.tables() {
		if old != nil && now != nil {
			h.tableIDs[old.ID] = now.ID
		}
	}
	id := func(h *handout.Handout) string { return names.Fold(h.ID) }
	told := map[string]bool{} // by title, which the GM's copy of a handout shares
	for old, now := range pairs(c.before.Handouts, c.after.Handouts, id) {
		either, from := cmp.Or(now, old), len(*rules)
		h.id = either.System
		h.compare(old, now)
		rules.hideFrom(from, either.GMOnly || cmp.Or(old, now).GMOnly)
		told[either.Name] = told[either.Name] || len(*rules) > from
	}
	rules.dropSecretRepeats()
	for _, now := range c.after.Handouts {
		if slices.ContainsFunc(now.Sections, h.printsRenamedTable) {
			continue // which that table's own change says
		}
		if was, is := c.before.handout(now), c.after.handout(now); !told[now.Name] && contentOf(was) != contentOf(is) {
			looks.add(Change{System: now.System, Subject: c.Say("change.handout", "name", now.Name), Note: c.Say("change.reset")})
		}
	}
}

func (h handouts) printsRenamedTable(s handout.Section) bool {
	return s.Table != nil && h.tableIDs[s.Table.ID] == ""
}

// handout returns a handout's entry in the tree, or nil.
func (s side) handout(h *handout.Handout) *tree.Node { return s.root.Child("handouts").Entry(h.ID) }

// handouts compares the handouts of two campaigns.
type handouts struct {
	walker
	// secret has the sentences and headings that are now on the GM's pages alone.
	secret  map[string]bool
	recited recital
	// printed are the later handouts with their charts. A heading over an empty list is missing from them.
	printed names.Index[*handout.Handout]
	// tableIDs has the later id of each table by its earlier.
	tableIDs map[string]string
}

// A passage is a heading, and all that is written between it and the next.
type passage struct {
	title     string
	sentences []string
	// table is the id of the roll table that it prints, if any. A title that is only the table's own is borrowed.
	table    string
	borrowed bool
	// follows is the heading before its own.
	follows string
}

// passagesOf divides a handout at its headings, and at each step that has a title.
func passagesOf(h *handout.Handout, r recital) []*passage {
	last := &passage{}
	all := []*passage{last}
	for _, s := range h.Sections {
		title := cmp.Or(s.Title, s.Headline)
		if title != "" || s.Table != nil {
			last = &passage{title: r.line(title), follows: last.title}
			all = append(all, last)
		}
		if s.Table != nil {
			last.table, last.borrowed = s.Table.ID, title == "" || title == s.Table.Name
			last.title = cmp.Or(last.title, s.Table.Name)
		}
		if s.Title != "" && s.Headline != "" {
			last.sentences = append(last.sentences, r.line(s.Headline))
		}
		last.add(r, s.Subtitle)
		for _, stat := range s.Stats {
			last.addRow(r.line(stat.Label), r.line(stat.Value))
		}
		last.add(r, s.Text)
		for _, step := range s.Steps {
			in := last
			if step.Title != "" {
				in = &passage{title: r.line(step.Title)}
				all = append(all, in)
			}
			in.add(r, step.Text)
		}
		if s.Chart != nil {
			last.addChart(r, s.Chart)
		}
		last.add(r, s.Note)
	}
	return all
}

func (p *passage) add(r recital, text prose.Text) {
	for i := range text {
		p.sentences = append(p.sentences, sentencesOf(r.words(text[i:i+1]))...)
	}
}

func (p *passage) addChart(r recital, chart *handout.Chart) {
	var header []string
	for _, column := range chart.Columns {
		header = append(header, r.line(column.Title))
	}
	p.addRow(header...)
	for _, row := range chart.Rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, r.words(prose.Text{{Spans: cell}}))
		}
		p.addRow(cells...)
	}
}

// addRow makes one sentence of some cells: "Pie: 2, hot."
func (p *passage) addRow(cells ...string) {
	if cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" }); len(cells) > 0 {
		row := strings.TrimSuffix(cells[0]+": "+strings.Join(cells[1:], ", "), ": ")
		p.sentences = append(p.sentences, strings.TrimSuffix(row, ".")+".")
	}
}

// toldKeys are those of a handout that are more than its layout.
var toldKeys = []string{"title", "subtitle", "audience", "system"}

func (h handouts) compare(old, now *handout.Handout) {
	change := Change{Subject: h.Say("change.handout", "name", cmp.Or(now, old).Name)}
	if old == nil || now == nil {
		if change.Note = h.Say("change.removed"); old == nil {
			change.Note = h.newWith(h.quoted(wordsIfShort(now)))
		}
		h.add(change)
		return
	}
	was, is := h.before.handout(old), h.after.handout(now)
	for _, d := range h.differences(nil, was, is, "sections") {
		if slices.Contains(toldKeys, names.Fold(d.path[0])) {
			h.addFigure(&change, d)
		}
	}
	for old, now := range tree.Pairs(was.Child("sections"), is.Child("sections")) {
		if none := h.Say("change.none"); old != nil && now != nil {
			change.compare(h.keyName("chart"), cmp.Or(textOf(old.Child("chart")), none), cmp.Or(textOf(now.Child("chart")), none))
		}
	}
	before := passagesOf(old, h.recited)
	for _, p := range before {
		p.table = cmp.Or(h.tableIDs[p.table], p.table)
	}
	matched := pairs(before, passagesOf(now, nil), passageKeys...)
	if reordered(before, matched) {
		change.Note = h.Say("change.sections_reordered")
	}
	h.add(change)
	titles := map[string]bool{}
	if printed, ok := h.printed.Find(now.ID); ok {
		for _, p := range passagesOf(printed, nil) {
			titles[p.title] = true
		}
	}
	for old, is := range matched {
		change := h.passage(now, old, is)
		change.GMOnly = change.GMOnly || is != nil && !titles[is.title]
		h.add(change)
	}
}

// passageKeys know a passage by its table, by its heading and words, by either, and last by how it starts.
// One with no words, as over a chart that is worked out, goes by its place.
var passageKeys = []func(*passage) string{
	func(p *passage) string { return p.table },
	func(p *passage) string { return p.title + "\x00" + strings.Join(p.sentences, " ") },
	func(p *passage) string { return "#" + p.title },
	func(p *passage) string { return strings.Join(p.sentences, " ") },
	func(p *passage) string {
		if p.sentences == nil {
			return "#" + p.follows
		}
		return p.sentences[0]
	},
}

func (h handouts) passage(in *handout.Handout, old, now *passage) Change {
	change := Change{Subject: h.Say("change.handout", "name", in.Name)}
	if title := cmp.Or(now, old).title; title != "" {
		change.Subject = h.Say("change.section", "handout", in.Name, "section", title)
	}
	switch secret := h.secret; {
	case now == nil:
		change.Note, change.GMOnly = h.Say("change.removed"), secret[old.title]
	case old == nil:
		change.Note = h.newWith(h.quoted(strings.Join(now.sentences, " ")))
	default:
		if in.GMOnly {
			secret = nil
		}
		if !old.borrowed || !now.borrowed {
			change.compare(h.keyName("title"), old.title, now.title)
		}
		if old.table != now.table {
			change.Note = h.Say("change.other_table")
		}
		change.GMOnly = old.title != now.title && secret[old.title]
		change.note(h.reworded(old.sentences, now.sentences, secret))
	}
	return change
}

// wordsIfShort returns all that a handout says, if that is little enough to quote.
func wordsIfShort(h *handout.Handout) string {
	const longest = 600
	var all []string
	for _, p := range passagesOf(h, nil) {
		if p.title != "" && p.title != h.Name && p.sentences != nil {
			all = append(all, p.title+":")
		}
		all = slices.Concat(all, p.sentences)
	}
	if words := strings.Join(all, " "); len(words) <= longest {
		return words
	}
	return ""
}
