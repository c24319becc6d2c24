package field

import (
	"maps"
	"slices"

	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
)

// Offered returns what may be typed in a formula, each with what it means. The formula is that of a column of list,
// or replaces figure, or with neither is a field's. The set may have mistakes, as it has while a formula is half typed.
func Offered(s *Set, list *Field, figure *Figure) (all []names.Entry) {
	add := func(id, meaning string) { all = append(all, names.Entry{ID: asName(id), Name: meaning}) }
	given := func(id string) string { return s.words.Say("formula.given." + id) }
	in := scope{binder: &binder{Set: s}, figure: figure}
	if figure != nil {
		add("usual", figure.Usual)
		for _, id := range figure.Alone {
			add(id, given(id))
		}
	}
	if list != nil {
		add("name", list.Name)
		for _, column := range list.Columns {
			add(column.ID, column.Name)
		}
	}
	if !in.alone() {
		for _, f := range s.All {
			add(f.ID, f.Name)
			for _, column := range f.cells() {
				add(f.ID+"."+column.ID, column.Name)
			}
		}
		for _, one := range s.base.Givens {
			add(one.ID, one.Label)
			for _, column := range one.Columns {
				add(one.ID+"."+column, given(column))
			}
		}
		for _, other := range s.base.Figures {
			if other.Alone == nil && (figure == nil || other.ID != figure.ID) {
				add(other.ID, given(other.ID))
			}
		}
	}
	examples := formula.Examples()
	for _, function := range slices.Sorted(maps.Keys(examples)) {
		if function != "bonus" || in.HasBonus() {
			add(function+"(", examples[function])
		}
	}
	return all
}

// cells returns what may follow a field's id and a dot.
func (f *Field) cells() (all []names.Entry) {
	if f.Kind == Choice && f.from != nil {
		return slices.DeleteFunc(slices.Clone(f.from.columns), func(column names.Entry) bool { return column.ID == "" })
	}
	for _, column := range f.Columns {
		all = append(all, column.Entry)
	}
	return all
}
