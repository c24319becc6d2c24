package field

import (
	"cmp"
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/formula"
)

// A Builtin gives a system's part of one character's sums: a Given by its id, or for a Figure, what the built-in rule makes it.
// That may ask sums for the figures that it Needs.
type Builtin func(sums *Sums, id string) formula.Value

// Sums works out one character's fields and figures, each once, when it is first asked for. fieldform/fields.js does the same.
type Sums struct {
	set     *Set
	builtin Builtin
	top     *place
	figures map[string]formula.Value
	// stated has the figures that the character gives outright, which beats a formula.
	stated []string
}

// A place is where some fields have their values: the top of the sheet, or one row of a list.
type place struct {
	name   string
	typed  edit.Value
	listed *formula.Row // in the list's table
	known  map[*Field]formula.Value
	rows   map[*Field][]*place
}

func newPlace(name string, typed edit.Value, listed *formula.Row) *place {
	return &place{name, typed, listed, map[*Field]formula.Value{}, map[*Field][]*place{}}
}

// NewSums starts on values that [ReadValues] gave. It returns nil for no set, or one with a mistake.
func NewSums(s *Set, values edit.Value, builtin Builtin, stated ...string) *Sums {
	if s == nil || !s.sound {
		return nil
	}
	return &Sums{s, builtin, newPlace("", values, nil), map[string]formula.Value{}, stated}
}

// With returns the same sums with another usual value for one figure, as for CP with the pack dropped.
func (s *Sums) With(figure string, usual formula.Value) *Sums {
	return NewSums(s.set, s.top.typed, func(sums *Sums, id string) formula.Value {
		if id == figure {
			return usual
		}
		return s.builtin(sums, id)
	}, s.stated...)
}

// env is for a formula that stands in a row, or at the top. figure is the one that it replaces, if any.
func (s *Sums) env(at *place, list *Field, figure string) formula.Env {
	return formula.Env{Bonus: s.set.base.Bonus, Words: s.set.words, Leaf: func(op, key string) formula.Value {
		switch op {
		case formula.Column:
			return s.cell(at, list, key)
		case formula.Field:
			return secondhand(s.value(find(s.set.All, key), s.top))
		case formula.TableRef:
			if table := s.set.tables[key]; table != nil {
				return formula.Value{Kind: formula.ManyRows, Rows: table.rows}
			}
			return formula.Value{}
		}
		return s.given(key, figure)
	}}
}

// secondhand is for a value that one formula takes from another, so that a fault is reported only where it arises.
func secondhand(v formula.Value) formula.Value {
	v.Secondhand = v.Kind == formula.Fault
	return v
}

func (s *Sums) given(key, figure string) formula.Value {
	if key == "usual" && figure != "" {
		return s.builtin(s, figure)
	}
	for _, f := range s.set.base.Figures {
		if formula.Key(f.ID) == key && f.Alone == nil {
			return s.Figure(f.ID)
		}
	}
	for _, given := range s.set.base.Givens {
		if keyOf(given.ID) == key {
			return s.builtin(s, given.ID)
		}
	}
	return formula.Value{}
}

// mostFigure is the largest that a built-in figure may be made.
const mostFigure = 1_000_000

// Figure returns a built-in figure, as its formula or else the built-in rule gives it.
func (s *Sums) Figure(id string) formula.Value { return secondhand(s.figure(id)) }

func (s *Sums) figure(id string) formula.Value {
	value, known := s.figures[id]
	if known {
		return value
	}
	if r := s.set.formulas[id]; r == nil || slices.Contains(s.stated, id) {
		value = s.builtin(s, id)
	} else {
		value = s.set.rounded(id, s.env(s.top, nil, id).Eval(r.Node))
	}
	s.figures[id] = value
	return value
}

// rounded makes a formula's result fit to be a figure.
func (s *Set) rounded(id string, v formula.Value) formula.Value {
	switch v = v.Number(); {
	case v.Failed():
		return v
	case v.Floor() < -mostFigure || v.Floor() >= mostFigure:
		return formula.TooLarge
	case slices.ContainsFunc(s.base.Figures, func(f Figure) bool { return f.ID == id && f.Weight }):
		return formula.FromDecimal(v.Decimal())
	}
	return formula.Whole(v.Round())
}

// Working returns the sum behind a figure, or why there is none. It is usual where no formula replaces the figure.
func (s *Sums) Working(id, usual string) string {
	switch value, r := s.Figure(id), s.set.formulas[id]; {
	case value.Kind == formula.Fault:
		return formula.Why(value, s.set.words)
	case value.Failed():
		return ""
	case r == nil || slices.Contains(s.stated, id):
		return usual
	default:
		return s.env(s.top, nil, id).Working(r.Node)
	}
}

// Alone returns the formula of a figure that is Alone, as a function of its names and usual, or nil if it has none.
func Alone(s *Set, id string) func(names map[string]int) formula.Value {
	if s == nil || s.formulas[id] == nil {
		return nil
	}
	r := s.formulas[id]
	return func(names map[string]int) formula.Value {
		if !r.bound {
			return formula.Value{}
		}
		env := formula.Env{Words: s.words, Leaf: func(_, key string) formula.Value { return formula.Whole(names[key]) }}
		return s.rounded(id, env.Eval(r.Node))
	}
}

func (s *Sums) cell(at *place, list *Field, key string) formula.Value {
	if key == "name" {
		return formula.TextOf(at.name)
	}
	return secondhand(s.value(find(list.Columns, key), at))
}

func (s *Sums) value(f *Field, at *place) formula.Value {
	value, known := at.known[f]
	if !known {
		value = s.workOut(f, at)
		at.known[f] = value
	}
	return value
}

func (s *Sums) eval(r *rule, f *Field, at *place) formula.Value {
	return s.env(at, f.list, "").Eval(r.Node)
}

func (s *Sums) workOut(f *Field, at *place) formula.Value {
	typed := at.typed.Get(f.ID)
	switch f.Kind {
	case Formula:
		value := s.eval(f.formula, f, at)
		if value.Kind == formula.OneRow {
			return formula.TextOf(value.Text)
		}
		return value
	case List:
		all := formula.Value{Kind: formula.ManyRows}
		for _, row := range s.rowsOf(f) {
			all.Rows = append(all.Rows, formula.Row{
				Name: row.name, Keys: []string{formula.Key(row.name)},
				Cell: func(key string) formula.Value { return s.cell(row, f, key) },
			})
		}
		return all
	case Tick:
		return formula.Truth(typed.Exists())
	case Choice:
		if row := f.from.row(cmp.Or(typed.Text, f.chosen)); row != nil && cmp.Or(typed.Text, f.chosen) != "" {
			return row.Value()
		}
		return formula.Value{}
	case Text, Notes:
		if cell, ok := f.listedIn(at); ok && !typed.Exists() {
			return formula.TextOf(cell.Text)
		}
		return formula.TextOf(typed.Text)
	}
	if number, ok := formula.ParseNumber(typed.Text); ok {
		return number
	}
	return s.empty(f, at)
}

// listedIn returns what a list's table fills in for a column.
func (f *Field) listedIn(at *place) (formula.Value, bool) {
	if at.listed == nil || f.list.from.column(f.heading) == nil {
		return formula.Value{}, false
	}
	return at.listed.Cell(f.heading), true
}

// empty returns what a number is when nothing is typed: its table's, its default, or else 0 if its bounds allow that.
func (s *Sums) empty(f *Field, at *place) formula.Value {
	zero := formula.Whole(0)
	switch cell, listed := f.listedIn(at); {
	case f.Kind == Track:
		return zero
	case listed:
		return cell.Number()
	case f.usual != nil:
		return s.eval(f.usual, f, at).Number()
	case f.min != nil && formula.Below(zero, s.eval(f.min, f, at)), f.max != nil && formula.Below(s.eval(f.max, f, at), zero):
		return formula.Value{}
	}
	return zero
}

func (s *Sums) rowsOf(list *Field) []*place {
	rows, known := s.top.rows[list]
	if known {
		return rows
	}
	typed := s.top.typed.Get(list.ID).Items
	if list.Fixed {
		for _, choice := range list.Choices {
			row := newPlace(choice.Name, edit.Value{}, list.from.row(choice.Name))
			if i := slices.IndexFunc(typed, func(v edit.Value) bool { return v.Get("name").Text == choice.Name }); i >= 0 {
				row.typed = typed[i]
			}
			rows = append(rows, row)
		}
	} else {
		for _, row := range typed {
			rows = append(rows, newPlace(row.Get("name").Text, row, list.from.row(row.Get("name").Text)))
		}
	}
	s.top.rows[list] = rows
	return rows
}

// Things returns a built-in list for formulas. Each thing has a name, an id or "", and a number for each column.
func Things(columns []string, count int, thing func(i int) (name, id string, cells []formula.Value)) formula.Value {
	all := formula.Value{Kind: formula.ManyRows}
	for i := range count {
		name, id, cells := thing(i)
		all.Rows = append(all.Rows, formula.Row{
			Name: name, Keys: []string{formula.Key(name), formula.Key(cmp.Or(id, name))},
			Cell: func(key string) formula.Value {
				if at := slices.IndexFunc(columns, func(id string) bool { return formula.Key(id) == key }); at >= 0 {
					return cells[at]
				}
				return formula.TextOf(name)
			},
		})
	}
	return all
}
