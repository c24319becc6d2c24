package table

import (
	"cmp"
	"fmt"
	"slices"

	"overcrit/rules/internal/colour"
	"overcrit/rules/internal/emblem"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// A draft is a row as it was typed, before the table's columns are known.
type draft struct {
	Row
	value, next tree.Value
	note        prose.Text
}

// cell returns what one of the row's cells says. A row that is typed as a title and text has none.
func (d draft) cell(column int) string {
	if column >= len(d.Cells) {
		return ""
	}
	return d.Cells[column].String()
}

func (r *Reader) readRows(t *Table, claims []Claim, entry, card *tree.Table) {
	drafts := make([]draft, len(claims))
	read := map[tree.Value]int{} // a tweak may have cut one row into many
	for i, claim := range claims {
		if first, ok := read[claim.Row]; ok {
			drafts[i] = drafts[first]
		} else {
			drafts[i], read[claim.Row] = r.readRow(claim), i
		}
		drafts[i].Faces, drafts[i].label = claim.Faces, claim.key
	}
	t.checkWidths(drafts)
	unprinted := []int{t.readShares(entry.Get("copies"), entry.Get("weights"), drafts), t.readColours(card.Get("colour"), drafts)}
	if roll := entry.Get("roll"); roll.Text() != "" {
		unprinted = append(unprinted, t.readRoll(roll, drafts)...)
	}
	if t.Die.Count > 0 {
		drafts = joinAlike(drafts)
	}
	roles := readRoles(t, card, drafts, unprinted)
	noted := map[string]bool{}
	t.Rows = make([]Row, len(drafts))
	for i, d := range drafts {
		row := roles.apply(t, d.Row)
		if len(d.note) > 0 && row.Cells == nil {
			row.Cells = []prose.Text{row.Text}
		}
		for _, note := range d.note {
			if words := (prose.Text{note}).String(); !noted[words] {
				t.Notes, noted[words] = append(t.Notes, note), true
			}
		}
		if row.Text = append(slices.Clip(row.Text), styled(d.note, false, true)...); d.next.Exists() {
			r.pointers = append(r.pointers, pointer{t, i, d.next, len(d.note)})
		}
		t.Rows[i] = row
	}
}

func (r *Reader) readRow(claim Claim) draft {
	d := draft{Row: Row{At: claim.Row.At()}, value: claim.Row}
	switch {
	case claim.Row.IsList():
		d.Cells = r.readCells(claim.Row)
	case claim.Row.IsTable():
		t := claim.Row.Table()
		title, text := t.Get("title"), t.Get("text")
		d.Title, d.Severity, d.Text = r.Citer.Name(title, ""), t.Get("severity").IntOr(0, 1, MaxSeverity), r.Citer.Read(text)
		d.Art, d.Picture = emblem.Read(t.Get("art")), t.Get("picture").Text()
		d.Cells, d.note, d.next = r.readCells(t.Get("cells")), r.Citer.Read(t.Get("note")), t.Get("table")
		if title.Text() != "" || title.IsList() || text.IsList() || d.next.Exists() ||
			t.Mistyped("title") || t.Mistyped("text") || t.Mistyped("cells") {
			return d
		}
	default:
		d.Text = r.Citer.Read(claim.Row)
	}
	if len(d.Text) == 0 && d.Picture == "" && !slices.ContainsFunc(d.Cells, func(cell prose.Text) bool { return len(cell) > 0 }) {
		hint := `write it as { title = "…", severity = 1, text = "…" }`
		if claim.Row.Linked() {
			hint = "write what happens on that roll, even if it is only a dash"
		}
		claim.Row.Fail(fmt.Sprintf("%s has no title and no text", claim.Label), hint)
	}
	return d
}

func (r *Reader) readCells(list tree.Value) (cells []prose.Text) {
	for _, item := range list.Items(MaxColumns) {
		cells = append(cells, r.Citer.Read(item))
	}
	return cells
}

// readRoll names the ranges of a table that has others in its columns, and returns those columns.
func (t *Table) readRoll(roll tree.Value, drafts []draft) []int {
	if slices.Contains(t.Header, roll.Text()) && len(drafts) > 0 && !drafts[0].value.Linked() {
		roll.Fail("only a table from a file can be rolled on one of its columns", "type those ranges as the keys of its rows")
	}
	others := t.otherRolls(drafts)
	if len(others) == 0 || len(others) == len(t.Header) {
		return nil
	}
	t.rolledOn = roll.Text()
	return others
}

// readColours gives each row the colour in the column that a key names, and returns that column.
func (t *Table) readColours(key tree.Value, drafts []draft) int {
	column := t.column(key)
	for i := 0; i < len(drafts) && column != none; i++ {
		d := &drafts[i]
		if typed, ok := colour.Parse(d.cell(column)); ok {
			d.Colour, d.Coloured = colour.Legible(typed), true
		} else if !IsBlank(d.cell(column)) {
			d.value.Fail(fmt.Sprintf("%q, under %s, is not a colour", d.cell(column), key.Text()),
				`write its name in English, as "green", or its hex, as a colour picker shows it: "#8a1c1c"`)
		}
	}
	return column
}

// checkWidths gives a table with no header as many columns as its first row of cells has, and holds the rest to that.
func (t *Table) checkWidths(drafts []draft) {
	for i, d := range drafts {
		if t.Header == nil && len(d.Cells) > 1 {
			t.Header = make([]string, len(d.Cells))
		}
		if width := cmp.Or(len(t.Header), 1); d.Cells != nil && len(d.Cells) != width {
			d.value.Fail(fmt.Sprintf("every row of this table needs %d cells, and this one has %d", width, len(d.Cells)),
				`write each row as ["first", "second"], with "" for an empty cell, and name each column in header`)
			drafts[i].Cells = nil
		}
	}
	for i, d := range drafts {
		if len(d.Cells) == 1 && len(t.Header) > 1 { // it came before the row that set the width
			drafts[i].Text, drafts[i].Cells = d.Cells[0], nil
		}
	}
}

// styled returns a copy of text in bold, in italics, or both.
func styled(text prose.Text, bold, italic bool) prose.Text {
	text = slices.Clone(text)
	for i := range text {
		text[i].Spans = slices.Clone(text[i].Spans)
		for j := range text[i].Spans {
			span := &text[i].Spans[j]
			span.Bold, span.Italic = span.Bold || bold, span.Italic || italic
		}
	}
	return text
}

func plain(words string) prose.Text { return prose.Text{{Spans: []prose.Span{{Text: words}}}} }
