package change

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
)

// tables pairs them by id. A page's table has its heading's, so one that has lost it is known by its first or last row.
func (c comparison) tables() iter.Seq2[*table.Table, *table.Table] {
	id := func(t *table.Table) string { return names.Fold(t.ID) }
	byRow := func(place func(rows int) int) func(*table.Table) string {
		return func(t *table.Table) string {
			if len(t.Rows) == 0 {
				return ""
			}
			row := &t.Rows[place(len(t.Rows))]
			return fmt.Sprint(t.GMOnly, t.At.File, row.Title, wording(row))
		}
	}
	first, last := byRow(func(int) int { return 0 }), byRow(func(rows int) int { return rows - 1 })
	return pairs(c.before.Tables, c.after.Tables, id, first, last)
}

// addTables adds what differs in the tables to rules, and what differs only on their cards to looks.
func (c comparison) addTables(rules, looks *list) {
	for old, now := range c.tables() {
		either, from := cmp.Or(now, old), len(*rules)
		change := Change{System: either.System, Subject: c.Say("change.table", "name", either.Name)}
		if old == nil || now == nil {
			change.Note = c.newOrRemoved(old == nil)
			rules.add(change)
		} else {
			recited := c.recitalOf(c.before.root.Child("tables").Entry(old.ID))
			tablePair{c, old, now, pairColumns(old, now), recited}.compare(change, rules, looks)
		}
		rules.hideFrom(from, either.GMOnly || cmp.Or(old, now).GMOnly)
	}
}

// A tablePair is two versions of one table.
type tablePair struct {
	comparison
	old, now *table.Table
	// columns is nil unless both have several.
	columns []columnPair
	recited recital
}

// A column is one of several in a table.
type column struct {
	index       int
	name, cells string
}

type columnPair struct{ old, now *column }

// pairColumns knows a column by its name; failing that by its cells, or its place.
func pairColumns(before, after *table.Table) (all []columnPair) {
	if len(before.Header) < 2 || len(after.Header) < 2 {
		return nil
	}
	of := func(t *table.Table) (columns []*column) {
		for i, name := range t.Header {
			var cells strings.Builder
			for _, row := range t.Rows {
				cells.WriteString(row.Cells[i].String() + "\x00")
			}
			columns = append(columns, &column{i, name, cells.String()})
		}
		return columns
	}
	name := func(c *column) string { return names.Fold(c.name) }
	cells := func(c *column) string { return c.cells }
	index := func(c *column) string { return strconv.Itoa(c.index) }
	for old, now := range pairs(of(before), of(after), name, cells, index) {
		all = append(all, columnPair{old, now})
	}
	return all
}

func (t tablePair) compare(change Change, rules, looks *list) {
	old, now, none := t.old, t.now, t.Say("change.none")
	cards, art := change, Change{System: now.System, Subject: t.Say("change.table_art", "name", now.Name)}
	change.compare(t.keyName("title"), old.Name, now.Name)
	change.compare(t.keyName("die"), cmp.Or(old.Roll(), none), cmp.Or(now.Roll(), none))
	change.compare(t.keyName("columns"), cmp.Or(t.header(old), none), cmp.Or(t.header(now), none))
	change.compare(t.Say("change.art"), cmp.Or(old.Picture, old.Art, none), cmp.Or(now.Picture, now.Art, none))
	change.compare(t.keyName("audience"), audienceOf(old.GMOnly), audienceOf(now.GMOnly))
	change.compare(t.keyName("system"), cmp.Or(old.System, none), cmp.Or(now.System, none))

	before := pointers(old.Rows)
	matched := pairs(before, pointers(now.Rows), t.rowKeys()...)
	var rows list
	for was, is := range matched {
		rows.add(t.row(was, is))
		if unset := t.Say("change.not_set"); was != nil && is != nil {
			name := cmp.Or(is.Title, is.Faces.Typed(now.Die))
			art.compare(name, cmp.Or(was.Picture, was.Art, unset), cmp.Or(is.Picture, is.Art, unset))
		}
	}
	if rows == nil && reordered(before, matched) {
		change.note(t.Say("change.reordered"))
	}
	rules.add(change)
	*rules = append(*rules, rows...)

	const mostNamed = 8
	if len(art.Figures) > mostNamed {
		art.Note, art.Figures = t.Count("change.rows_changed", len(art.Figures)), nil
	}
	looks.add(art)
	walker{comparison: t.comparison}.addFigures(&cards,
		t.before.root.Child("tables").Entry(old.ID), t.after.root.Child("tables").Entry(now.ID),
		"title", "die", "modifier", "header", "art", "picture", "audience", "system", "rows", "numbered", "part")
	looks.add(cards)
}

func (t tablePair) header(of *table.Table) string {
	return t.Series(slices.DeleteFunc(slices.Clone(of.Header), func(name string) bool { return name == "" }))
}

// rowKeys know a row by all that it says, then by its title or first cell, and only then by its roll.
// So a row that is put in or taken out is never a change to the words of those that follow it.
func (t tablePair) rowKeys() []func(*table.Row) string {
	faces := func(row *table.Row) string { return fmt.Sprint(row.Faces) }
	said := func(row *table.Row) string { return row.Title + "\x00" + wording(row) }
	if t.columns != nil {
		said = func(row *table.Row) string { return cellsOf(row.Cells) }
	}
	return []func(*table.Row) string{
		func(row *table.Row) string { return faces(row) + said(row) },
		said,
		func(row *table.Row) string { return faces(row) + "\x00" + titleOf(row) },
		titleOf,
		wording,
		faces,
	}
}

func titleOf(row *table.Row) string {
	if row.Title == "" && len(row.Cells) > 1 {
		return row.Cells[0].String()
	}
	return row.Title
}

// wording returns all that a row's card says but its title.
func wording(row *table.Row) string { return oneLine(slices.Concat(row.Stats, row.Text).String()) }

func cellsOf(cells []prose.Text) string {
	var all []string
	for _, cell := range cells {
		all = append(all, oneLine(cell.String()))
	}
	return strings.Join(all, " | ")
}

func (t tablePair) row(old, now *table.Row) Change {
	change := Change{System: t.now.System, Subject: t.Say("change.table", "name", t.now.Name)}
	if now == nil {
		change.Subject, change.Note = rowName(t.old, old, true), t.Say("change.removed")
		return change
	}
	if !isNameless(t.now, now) {
		change.Subject = rowName(t.now, now, false)
	} else if old == nil {
		change.Note = t.Say("change.adds", "text", wording(now))
		return change
	}
	if old == nil {
		change.Note = t.newWith(t.describe(now))
		return change
	}
	none := t.Say("change.none")
	change.compare(t.Say("change.roll"), cmp.Or(t.old.Key(*old), none), cmp.Or(t.now.Key(*now), none))
	change.compare(t.Say("change.severity"), strconv.Itoa(old.Severity), strconv.Itoa(now.Severity))
	if t.columns == nil {
		change.compare(t.keyName("title"), cmp.Or(t.recited.line(old.Title), none), cmp.Or(now.Title, none))
		if was, is := t.recited.words(slices.Concat(old.Stats, old.Text)), wording(now); was == is {
			change.Subject = rowName(t.now, now, true)
		} else if change.Note = t.nowReads(was, is); isNameless(t.now, now) && is != "" {
			change.Note = t.Say("change.replaces", "text", is, "old", was)
		}
		return change
	}
	for _, pair := range t.columns {
		if pair.now == nil {
			continue // the table's own change says so
		}
		was, is := "", oneLine(now.Cells[pair.now.index].String())
		if pair.old != nil {
			was = t.recited.words(old.Cells[pair.old.index])
		}
		change.compare(pair.now.name, cmp.Or(was, none), cmp.Or(is, none))
	}
	change.compare(t.keyName("note"), cmp.Or(noteOf(t.old, old), none), cmp.Or(noteOf(t.now, now), none))
	return change
}

// describe gives all that a new row says beyond its title.
func (t tablePair) describe(row *table.Row) string {
	if len(t.now.Header) < 2 {
		return t.quoted(wording(row))
	}
	var cells []string
	for i, cell := range row.Cells {
		if text := oneLine(cell.String()); text != "" && text != row.Title {
			cells = append(cells, strings.TrimSpace(t.now.Header[i]+" "+text))
		}
	}
	if note := noteOf(t.now, row); note != "" {
		cells = append(cells, t.quoted(note))
	}
	return t.Series(cells)
}

// noteOf returns a row's footnote, which is in none of its cells.
func noteOf(t *table.Table, row *table.Row) string {
	return oneLine(slices.DeleteFunc(slices.Clone(row.Text), func(p prose.Paragraph) bool {
		words := prose.Text{p}.String()
		return !slices.ContainsFunc(t.Notes, func(note prose.Paragraph) bool { return prose.Text{note}.String() == words })
	}).String())
}

// isNameless reports whether a row has nothing to go by but its words.
func isNameless(t *table.Table, row *table.Row) bool { return titleOf(row) == "" && t.Key(*row) == "" }

// rowName is "Loot 1–2, Ring". A row with no title may go by its first words.
func rowName(t *table.Table, row *table.Row, byWords bool) string {
	const mostWords = 6
	name, title := strings.TrimSpace(t.Name+" "+t.Key(*row)), row.Title
	if title == "" && (byWords || len(row.Cells) > 1) {
		words := strings.Fields(cmp.Or(titleOf(row), wording(row)))
		if title = strings.Join(words[:min(len(words), mostWords)], " "); len(words) > mostWords {
			title += "…"
		}
	}
	if title == "" {
		return name
	}
	return name + ", " + title
}
