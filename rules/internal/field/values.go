package field

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"overcrit/rules/edit"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// mostNumber is the largest that a character may hold.
const mostNumber = 99_999_999

// ReadValues reads a character's [fields] into their plain form: a table by id, in the order of the rules, that lacks
// what is empty. A choice is the name of its row. A list's rows are tables, each with its name.
func ReadValues(s *Set, typed tree.Value) edit.Value {
	if s == nil {
		s = &Set{}
	}
	typed.OfferBeside(func(key string) (string, bool) {
		if findTyped(s.All, key) != nil {
			return "it is one of the GM's own fields, so put it under the heading [fields]", true
		}
		return "for a box of your own, add it to the game's fields in the rules, and put its value under [fields]", false
	})
	given := map[*Field]tree.Value{}
	for _, entry := range typed.Entries(2 * maxFields) {
		switch f := findTyped(s.All, entry.Key()); {
		case f != nil && given[f].Exists():
			entry.Fail(fmt.Sprintf("%s is given twice", f.Name), "keep one of the two")
		case f != nil:
			given[f] = entry
		case entry.Misplaced():
		default:
			hint := "add it to the fields of this character's game, or delete this line"
			if meant := names.Closest(entry.Key(), idsOf(s.All)); meant != "" && !typed.Child(meant).Exists() {
				hint = fmt.Sprintf("did you mean %q?", meant)
			}
			entry.Log().Warn(entry.At(), fmt.Sprintf("the rules have no field %q, so it does not count", entry.Key()), hint)
		}
	}
	if values := readAll(s.All, func(f *Field) tree.Value { return given[f] }); len(values.Items) > 0 {
		return values
	}
	return edit.Value{} // so that a character with none equals one made in Go
}

func idsOf(fields []*Field) (ids []string) {
	for _, f := range fields {
		ids = append(ids, f.ID)
	}
	return ids
}

// findTyped goes by id, or else by name.
func findTyped(fields []*Field, typed string) *Field {
	if f := find(fields, keyOf(typed)); f != nil {
		return f
	}
	if i := slices.IndexFunc(fields, func(f *Field) bool { return names.Same(f.Name, typed) }); i >= 0 {
		return fields[i]
	}
	return nil
}

func readAll(fields []*Field, typed func(*Field) tree.Value) edit.Value {
	values := edit.Table()
	for _, f := range fields {
		if v := typed(f); v.Exists() {
			if value := f.readValue(v); value.Exists() {
				values.Items = append(values.Items, value.As(f.ID))
			}
		}
	}
	return values
}

func (f *Field) readValue(v tree.Value) (value edit.Value) {
	if f.mistaken {
		return value
	}
	switch f.Kind {
	case Formula:
		v.Log().Warn(v.At(), fmt.Sprintf("%s is worked out by its formula, so this does not count", f.Name), "delete it")
	case List:
		return f.readRows(v)
	case Tick:
		if v.Text() == "1" || v.Text() != "0" && v.Bool() {
			return edit.Bool(true)
		}
	case Track:
		if marks := v.Count(0, mostNumber); marks > 0 {
			return edit.Number(exact.Figure(marks))
		}
	case Number:
		if v.Text() != "" {
			low, high := f.Bounds()
			return edit.Number(v.DecimalOr(max(low, 0), low, high, "%").String())
		}
	case Notes:
		value = edit.Text(v.Text())
	case Text:
		value = edit.Text(v.NameOr(""))
	case Choice:
		if v.Text() != "" && f.from != nil {
			row, _ := tree.Find(v, strings.ToLower(f.Name), v.Text(), names.IndexOf(f.Choices))
			value = edit.Text(row.Name)
		}
	}
	if value.Text == "" {
		return edit.Value{}
	}
	return value
}

// Bounds returns what a number may never pass. A bound that is a formula moves in play, so passing that is only noted.
func (f *Field) Bounds() (low, high exact.Decimal) {
	bound := func(r *rule, otherwise int) exact.Decimal {
		if f.Kind == Number && r != nil && isConstant(r) && r.Value.Kind == formula.Number {
			return r.Value.Decimal()
		}
		return exact.Whole(otherwise)
	}
	if f.Kind == Track {
		return 0, exact.Whole(mostNumber)
	}
	return bound(f.min, -mostNumber), bound(f.max, mostNumber)
}

// warnOfTypo is for a row that states nothing, and is all but one of the table's. "Lantern oil" is no typo for "Lantern".
func (f *Field) warnOfTypo(at tree.Value, name string) {
	meant := names.Closest(name, names.IndexOf(f.Choices).IDs())
	const lettersToASlip = 8
	slips := levenshtein.ComputeDistance(names.Fold(name), names.Fold(meant))
	if meant != "" && slips <= 1+len(meant)/lettersToASlip && len(f.Columns) > 0 {
		at.Log().Warn(at.At(), fmt.Sprintf("%q is not in the table %q, so that fills nothing in", name, f.from.table.ID),
			fmt.Sprintf("did you mean %q? If not, give it a figure of its own", meant))
	}
}

func (f *Field) readRows(list tree.Value) edit.Value {
	if list.IsTable() && !list.Empty() && !list.Child("name").Exists() {
		example := fmt.Sprintf("%q", list.Entries(tree.MaxEntries)[0].Key())
		if i := slices.IndexFunc(f.Columns, func(column *Field) bool { return column.Kind == Number }); i >= 0 {
			example = fmt.Sprintf("{ name = %s, %s = 1 }", example, asName(f.Columns[i].ID))
		}
		list.Fail(fmt.Sprintf("%s is a list of rows", f.Name), fmt.Sprintf("under [fields], write %s = [%s]", asName(f.ID), example))
		return edit.Value{}
	}
	rows := edit.List()
	for _, item := range list.Items(MaxRows) {
		named, row := item, edit.Table()
		if item.IsTable() {
			t := item.Table()
			named = t.Need("name")
			row = readAll(f.Columns, func(column *Field) tree.Value { return t.Get(names.Fold(column.ID)) })
		}
		name := named.NameOr("")
		if listed := f.from.row(name); listed != nil {
			name = listed.Name
		} else if f.Fixed && f.from != nil && name != "" {
			named.Unknown("row", name, names.IndexOf(f.Choices).IDs)
		} else if len(row.Items) == 0 {
			f.warnOfTypo(named, name)
		}
		if f.Fixed && slices.ContainsFunc(rows.Items, func(other edit.Value) bool { return other.Get("name").Text == name }) {
			named.Fail(fmt.Sprintf("%s is given twice", name), "keep one of the two")
		}
		if name != "" && (!f.Fixed || len(row.Items) > 0) {
			rows.Items = append(rows.Items, edit.Table(append([]edit.Value{edit.Text(name).As("name")}, row.Items...)...))
		}
	}
	if len(rows.Items) == 0 {
		return edit.Value{}
	}
	return rows
}
