package field

import (
	"slices"

	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A scope is what names mean in one formula: that of a field, of a column of a list, or of a built-in figure.
type scope struct {
	*binder
	list   *Field
	figure *Figure
	usual  func() formula.Type
}

// A named is one thing that a formula may name.
type named struct {
	id string
	formula.Meaning
}

func (s scope) alone() bool { return s.figure != nil && s.figure.Alone != nil }

func (s scope) everything() (all []named) {
	add := func(id, op, what string, t func() formula.Type) {
		all = append(all, named{asName(id), formula.Meaning{Op: op, What: what, Type: t}})
	}
	isList := func(is bool) { all[len(all)-1].IsList = is }
	if s.figure != nil {
		add("usual", formula.Given, "the built-in figure", s.usual)
	}
	if s.alone() {
		for _, id := range s.figure.Alone {
			add(id, formula.Given, "", func() formula.Type {
				return s.givenType(Given{Label: s.words.Say("formula.given." + id), Kind: formula.Number})
			})
		}
		return all
	}
	if s.list != nil {
		add("name", formula.Column, "", s.nameColumn)
		for _, column := range s.list.Columns {
			add(column.ID, formula.Column, "", func() formula.Type { return s.field(column) })
		}
	}
	for _, f := range s.All {
		add(f.ID, formula.Field, "your field", func() formula.Type { return s.field(f) })
		isList(f.Kind == List)
	}
	for _, given := range s.base.Givens {
		add(given.ID, formula.Given, "the sheet's own "+given.ID, func() formula.Type { return s.givenType(given) })
		isList(given.Kind == formula.ManyRows)
	}
	for _, figure := range s.base.Figures {
		if figure.Alone == nil {
			add(figure.ID, formula.Given, "the built-in "+figure.ID, func() formula.Type { return s.binder.figure(figure) })
		}
	}
	return all
}

func (s scope) givenType(given Given) formula.Type {
	t := formula.Type{Kind: given.Kind, Label: given.Label, Size: MaxRows}
	t.Columns = map[string]func() formula.Type{"name": s.nameColumn}
	for _, id := range given.Columns {
		t.Columns[id] = func() formula.Type {
			return formula.Type{Kind: formula.Number, Label: s.words.Say("formula.given." + id)}
		}
	}
	return t
}

// Meanings lets a column of this row hide anything else.
func (s scope) Meanings(key string) (meanings []formula.Meaning) {
	id := scopeID{s.list, s.figure}
	if s.known[id] == nil {
		s.known[id] = map[string][]formula.Meaning{}
		for _, n := range s.everything() {
			if earlier := s.known[id][formula.Key(n.id)]; earlier == nil || earlier[0].Op != formula.Column {
				s.known[id][formula.Key(n.id)] = append(earlier, n.Meaning)
			}
		}
	}
	return s.known[id][key]
}

type scopeID struct {
	list   *Field
	figure *Figure
}

// Table notes each table that is asked for, since a sheet must carry it.
func (s scope) Table(key string) (_ formula.Type, refusal string, found bool) {
	table, refusal := s.source(key)
	if table != nil {
		s.tables[key] = table
	}
	return s.rowsOf(table), refusal, table != nil || refusal != ""
}

func (s scope) Value(id string) (formula.Value, bool) {
	value := s.values.Child(id)
	if value == nil || value.Kind == tree.KindTable || value.Kind == tree.KindList {
		return formula.Value{}, false
	}
	if value.Kind == tree.KindBool {
		return formula.Truth(value.Text == "true"), true
	}
	return formula.CellOf(value.Text), true
}

func (s scope) Names(op string) (ids []string) {
	switch op {
	case formula.TableRef:
		for _, t := range s.all {
			ids = append(ids, asName(t.ID))
		}
	case formula.Constant:
		if s.values != nil {
			ids = s.values.Keys()
		}
	default:
		for _, n := range s.everything() {
			if !slices.Contains(ids, n.id) {
				ids = append(ids, n.id)
			}
		}
	}
	return ids
}

func (s scope) IDOf(key string) string {
	fields := s.All
	if s.list != nil {
		fields = slices.Concat(s.list.Columns, fields)
	}
	if at := slices.IndexFunc(fields, func(f *Field) bool { return keyOf(names.Slug(f.Name)) == key }); at >= 0 && !s.alone() {
		return asName(fields[at].ID)
	}
	return ""
}

func (s scope) HasBonus() bool { return s.base.Bonus != nil && !s.alone() }
