package fieldform

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/sheets/internal/boxes"
)

// Read returns a character's fields in their plain form. It keeps what was typed for one that the rules have since lost.
func (p *Part) Read(r *boxes.Reader) edit.Value {
	values, read := edit.Value{}, map[string]bool{}
	if p != nil {
		d := decoder{p, r, map[*rules.Field]bool{}, read}
		p.each(func(path string, f *rules.Field) {
			d.onSheet[f] = f.Kind != "formula" && slices.Contains(r.Fields, path)
		})
		if items := d.values(p.fields.All, 0); len(items) > 0 {
			values = edit.Table(items...)
		}
	}
	for _, box := range slices.Sorted(maps.Keys(r.Values)) {
		// A row's name is always remembered. Any other box that is, was filled in by the sheet.
		typed := r.Text(box)
		isOwn := typed != r.Text(boxes.SeenName(box)) || typed != "" && strings.HasSuffix(box, "_name")
		if !read[box] && typed != "Off" && isOwn && wasTyped(r.Fields, box) {
			r.KeepRow(boxes.GoneFromRules, box)
		}
	}
	return values
}

// wasTyped reports whether a box is that of a field with one of some paths.
func wasTyped(paths []string, box string) bool {
	return strings.HasPrefix(box, "field_") && slices.ContainsFunc(paths, func(path string) bool {
		list, column, _ := strings.Cut(path, ".")
		rest, ours := strings.CutPrefix(box, "field_"+list)
		row, cell, _ := strings.Cut(strings.TrimPrefix(rest, "_"), "_")
		inRow := row != "" && strings.Trim(row, "0123456789") == "" && cell == cmp.Or(column, "name")
		return ours && (rest == "" && column == "" || inRow)
	})
}

// A decoder reads the fields of one sheet, as fields.js does.
type decoder struct {
	*Part
	*boxes.Reader
	// onSheet marks the fields that the player could type in, and read the boxes that are dealt with.
	onSheet map[*rules.Field]bool
	read    map[string]bool
}

func (d decoder) values(fields []*rules.Field, row int) (values []edit.Value) {
	for _, f := range fields {
		if !d.onSheet[f] {
			continue
		}
		if value := d.value(f, row); value.Exists() {
			values = append(values, value.As(f.ID))
		}
	}
	return values
}

func (d decoder) value(f *rules.Field, row int) (none edit.Value) {
	if f.Kind == "list" {
		return d.rows(f)
	}
	box := f.Box(row)
	d.read[box] = true
	switch typed := d.Text(box); {
	case f.Kind == "tick" && typed == boxes.Ticked:
		return edit.Bool(true)
	case f.Kind == "tick", typed == "", typed == d.Text(boxes.SeenName(box)):
		return none
	case f.Kind == "notes":
		return edit.Text(d.Paragraphs(box))
	case f.Kind == "text":
		return edit.Text(d.Name(box))
	case f.Kind == "choice":
		if name := d.listed(f, typed); name != "" {
			return edit.Text(name)
		}
		d.KeepRow("it is not in the rules", box)
		return none
	}
	low, high := f.Bounds()
	if f.Kind == "track" {
		if marks, _ := d.Whole(box, 0, high.Round()); marks > 0 {
			return edit.Number(rules.Figure(marks))
		}
	} else if n, ok := d.Decimal(box, low, high); ok {
		return edit.Number(n.String())
	}
	return none
}

// listed returns the name of the row that some words mean, or "".
func (d decoder) listed(f *rules.Field, typed string) string {
	list := d.lists[f]
	if list == nil {
		return ""
	}
	if i := slices.IndexFunc(f.Choices, func(e rules.Entry) bool { return rules.Fold(e.Name) == rules.Fold(typed) }); i >= 0 {
		return f.Choices[i].Name
	}
	if i := list.Find(typed); i >= 0 {
		return list.IDs[i]
	}
	return ""
}

func (d decoder) rows(f *rules.Field) edit.Value {
	rows := edit.List()
	for n := 1; d.Has(f.Box(n)); n++ {
		box := f.Box(n)
		d.read[box] = true
		name, cells := d.Name(box), d.values(f.Columns, n)
		if name != d.Text(boxes.SeenName(box)) && name != "" || f.Fixed {
			name = cmp.Or(d.listed(f, name), name)
		}
		switch row := edit.Table(append([]edit.Value{edit.Text(name).As("name")}, cells...)...); {
		case cells == nil && (name == "" || f.Fixed):
		case name == "":
			d.Keep(box, edit.Table(cells...).String(), "it has no name")
		case f.Fixed && d.listed(f, name) == "":
			d.Keep(box, row.String(), boxes.GoneFromRules)
		default:
			rows.Items = append(rows.Items, row)
		}
	}
	if rows.Items == nil {
		return edit.Value{}
	}
	return rows
}
