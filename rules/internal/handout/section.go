package handout

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/internal/emblem"
	"overcrit/rules/internal/markdown"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

const maxLevel = 3

// readSection reads one entry of [sections]. It gives several if its text has Markdown's headings, tables or quotations,
// and none if all that it had to print is a list that has been emptied.
func readSection(t *tree.Table, shown *table.Table, columns int, rules Rules) []Section {
	text, title := t.Get("text"), t.Get("title")
	section := Section{
		Table:    shown,
		Headline: rules.Citer.Read(t.Get("headline")).String(),
		Subtitle: rules.Citer.Read(t.Get("subtitle")),
		NewPage:  t.Get("new_page").Bool(),
		Columns:  t.Get("columns").CountOr(columns, 1, maxColumns),
		Box:      t.Get("box").Bool(),
		GMOnly:   isSecret(t),
		Title:    rules.Citer.Read(title).String(),
		Level:    t.Get("level").CountOr(0, 1, maxLevel),
		Stats:    readStats(t, rules.Citer),
		Steps:    readSteps(t.Get("steps"), rules.Citer),
		Chart:    readTyped(t.Get("header"), t.Get("cells"), rules.Citer),
		Note:     rules.Citer.Read(t.Get("note")),
		At:       t.Latest(),
		Art:      emblem.Read(t.Get("art")),
		Picture:  t.Get("picture").Text(),
		untitled: !title.Exists(),
	}
	var parts []Section
	if !text.Linked() && markdown.HasBlocks(text.Text()) {
		parts = readBlocks(t, text, section, rules)
	} else {
		section.Text = rules.Citer.Read(text)
	}
	if chart := t.Get("chart"); chart.Exists() && section.Chart != nil {
		chart.Fail("a section cannot have both a chart and cells", "move one of them to a section of its own")
	} else if chart.Exists() {
		listed := addComputed(&section, chart, rules)
		system, list, _ := strings.Cut(chart.Text(), ".")
		section.At = tree.Latest(t.Value, rules.Root.Child(system).Child(list))
		if !keepCreatures(section, chart, rules) || !listed && parts == nil && !withoutList(&section) {
			return nil
		}
	}
	if parts == nil {
		return []Section{section}
	}
	top := section
	top.Text, top.Steps, top.Chart, top.Table, top.Note = nil, nil, nil, nil, nil
	foot := Section{
		Columns: section.Columns, Box: section.Box, GMOnly: section.GMOnly, At: section.At,
		Text: section.Text, Steps: section.Steps, Chart: section.Chart, Table: shown, Note: section.Note,
	}
	if first := parts[0]; first.Title == "" && first.Picture == "" && first.Box == top.Box && first.GMOnly == top.GMOnly {
		top.Text, top.Chart, parts = first.Text, first.Chart, parts[1:]
	}
	return slices.DeleteFunc(slices.Concat([]Section{top}, parts, []Section{foot}), isEmpty)
}

// isSecret and readStats read keys that only package markdown writes. They are no part of the TOML.
func isSecret(t *tree.Table) bool { return t.Child("secret").Linked() && t.Get("secret").Bool() }

func readStats(t *tree.Table, citer *prose.Citer) (stats []BlockStat) {
	if !t.Child("stats").Linked() {
		return nil
	}
	for _, stat := range t.Get("stats").Items(table.MaxRows) {
		if pair := stat.Items(2); len(pair) == 2 {
			stats = append(stats, BlockStat{citer.Read(pair[0]).String(), citer.Read(pair[1]).String()})
		}
	}
	return stats
}

func isEmpty(s Section) bool {
	return s.Headline+s.Title+s.Art+s.Picture == "" && !s.NewPage && s.Chart == nil && s.Table == nil &&
		len(s.Text)+len(s.Stats)+len(s.Steps)+len(s.Note) == 0
}

// withoutList takes the heading and its note from a section that says nothing but for an emptied list. It reports whether anything is left.
func withoutList(s *Section) bool {
	if s.Chart = nil; len(s.Text)+len(s.Steps) == 0 && s.Table == nil && s.Title != "" {
		s.Title, s.Note, s.Art, s.Picture = "", nil, "", ""
	}
	return !isEmpty(*s)
}

// readBlocks reads a section's text as a page of its own.
func readBlocks(t *tree.Table, text tree.Value, whole Section, rules Rules) (parts []Section) {
	firstLine, _, _ := strings.Cut(text.Text(), "\n")
	page := markdown.Read(text.Log().Near(text.At(), firstLine), text.Indented(), text.Log())
	for _, node := range page.Sections(markdown.Tables{}, func(picture markdown.Value) string { return picture.Text }) {
		for _, part := range readSection(t.Beside(node).Table(), nil, whole.Columns, rules) {
			part.GMOnly = part.GMOnly || whole.GMOnly
			if part.Box = part.Box || whole.Box; whole.Title != "" {
				part.Level = min(maxLevel, max(1, part.Level)+max(1, whole.Level))
			}
			parts = append(parts, part)
		}
	}
	return parts
}

// addOnward follows each table with those that its rows point to, unless the handout prints them anyway.
func (h *Handout) addOnward() {
	printed := map[*table.Table]bool{}
	for _, section := range h.Sections {
		printed[section.Table] = true
	}
	var all []Section
	for _, section := range h.Sections {
		if all = append(all, section); section.Table == nil {
			continue
		}
		for _, next := range section.Table.Onward() {
			if !printed[next] {
				printed[next] = true
				all = append(all, Section{Table: next, Title: next.Name, Columns: section.Columns, At: next.At})
			}
		}
	}
	h.Sections = all
}

// headTables heads each table with its own title, unless a title or headline stands over it already.
func (h *Handout) headTables() {
	for i, section := range h.Sections {
		if section.Table == nil || !section.untitled || section.Headline != "" || i == 0 &&
			names.Fold(section.Table.Name) == names.Fold(h.Name) {
			continue
		}
		if i == 0 || section.NewPage || !endsInHeading(h.Sections[i-1]) {
			h.Sections[i].Title = section.Table.Name
		}
	}
}

func endsInHeading(s Section) bool {
	return cmp.Or(s.Title, s.Headline) != "" && s.Chart == nil && s.Table == nil &&
		len(s.Text)+len(s.Stats)+len(s.Steps)+len(s.Note) == 0
}

// readSteps reads a list or keyed entries. Each is a text, or a table that may have a title too.
func readSteps(value tree.Value, citer *prose.Citer) (steps []Step) {
	titled := func(t *tree.Table) Step { return Step{citer.Read(t.Get("title")).String(), citer.Read(t.Need("text"))} }
	if value.IsTable() {
		return tree.Each(value, maxSteps, titled)
	}
	for _, item := range value.Items(maxSteps) {
		if item.IsTable() {
			steps = append(steps, titled(item.Table()))
		} else {
			steps = append(steps, Step{Text: citer.Read(item)})
		}
	}
	return steps
}
