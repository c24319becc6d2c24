package field

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// A binder checks formulas in the order in which they need one another: asking for a name's type checks its formula first.
// So it meets a circle as a name that is still being checked.
type binder struct {
	*Set
	values *tree.Node
	all    []*table.Table
	// path is the fields and figures that are being checked, and chain how deep each one that is done goes.
	path  []step
	done  map[string]formula.Type
	chain map[string]int
	// known is what each name means in each scope.
	known  map[scopeID]map[string][]formula.Meaning
	work   int
	failed bool
}

type step struct {
	id string
	// deepest is the longest chain among what it has used so far.
	deepest int
	rule    *rule
	// bounded is set while it is a number's bounds that are being checked.
	bounded bool
}

func newBinder(s *Set, values *tree.Node, tables []*table.Table) *binder {
	return &binder{
		Set: s, values: values, all: tables,
		done: map[string]formula.Type{}, chain: map[string]int{}, known: map[scopeID]map[string][]formula.Meaning{},
	}
}

// BindAlone settles the formulas that use no field or table, so that prose may cite their results. values is [values].
func BindAlone(s *Set, values *tree.Node) {
	if s == nil {
		return
	}
	b := newBinder(s, values, nil)
	for _, figure := range s.base.Figures {
		if r := s.formulas[figure.ID]; r != nil && figure.Alone != nil {
			b.figure(figure)
			if fault := figure.Try(); fault != "" {
				b.fail(r.typed, fault, "leave that case out, with if(test, a, b)")
			}
		}
	}
}

// Bind settles every other name, and logs what is wrong. rulesSound is false if the rules have a mistake already.
func Bind(s *Set, values *tree.Node, tables []*table.Table, rulesSound bool) {
	if s == nil {
		return
	}
	b := newBinder(s, values, tables)
	for _, f := range s.All {
		b.settleTable(f)
	}
	for _, f := range s.All {
		b.everyRule(f)
	}
	for _, figure := range s.base.Figures {
		if figure.Alone == nil {
			b.figure(figure)
		}
	}
	s.sound = rulesSound && !b.failed
}

func (b *binder) fail(at tree.Value, message, hint string) {
	b.failed = true
	at.Fail(message, hint)
}

// source returns the table with a key, and says why if it may not be used.
func (b *binder) source(key string) (s *source, refusal string) {
	i := slices.IndexFunc(b.all, func(t *table.Table) bool { return formula.Key(t.ID) == key || keyOf(t.ID) == key })
	if i < 0 {
		i = slices.IndexFunc(b.all, func(t *table.Table) bool { return formula.Key(t.Name) == key })
	}
	switch {
	case i < 0:
		return nil, ""
	case b.all[i].GMOnly:
		return nil, fmt.Sprintf("the table %q is the GM's, so it may not feed a player's sheet", b.all[i].ID)
	case b.tables[key] != nil:
		return b.tables[key], ""
	}
	return newSource(b.all[i], b.words), ""
}

// settleTable gives a choice or a list the table that it is from.
func (b *binder) settleTable(f *Field) {
	for _, column := range f.Columns {
		b.settleTable(column)
	}
	if !f.table.Exists() || f.mistaken {
		return
	}
	t, found := table.Find(f.table, f.table.Text(), names.IndexOf(b.all), "field")
	if !found {
		b.failed, f.mistaken = true, true
		return
	}
	key, refusal := formula.Key(t.ID), ""
	if f.from, refusal = b.source(key); refusal != "" {
		b.fail(f.table, refusal, formula.KeepSecret)
		f.mistaken = true
		return
	}
	b.tables[key], f.Choices = f.from, f.from.choices()
	if f.Fixed && len(f.Choices) > MaxRows {
		message := fmt.Sprintf("a list may have %d rows, and the table %q has %d", MaxRows, t.ID, len(f.Choices))
		b.fail(f.table, message, "leave all = true out")
	} else if f.Fixed {
		f.Rows = len(f.Choices)
	}
	if f.Kind == Choice && f.Filled && f.from.row(f.chosen) == nil {
		b.failed = true
		f.firstChoice.Unknown("row", f.chosen, names.IndexOf(f.Choices).IDs)
	}
	for _, column := range f.Columns {
		b.settleColumn(column, f.from)
	}
}

// settleColumn lets a list's table fill in a column. One that states no kind is text if the table's is.
func (b *binder) settleColumn(f *Field, from *source) {
	column := from.column(f.heading)
	if column == nil {
		if f.headed.Exists() {
			f.headed.Unknown("heading", f.headed.Text(), func() []string { return from.table.Header })
		}
		return
	}
	f.Filled, b.cited[f.heading] = true, true
	if !f.typed.Child("name").Exists() {
		f.Name = column.Name
	}
	saysNumber := f.kindStated || f.usual != nil || f.min != nil || f.max != nil || f.roll.Count > 0
	if !saysNumber && from.columnType(*column).Kind != formula.Number {
		f.Kind = Text
	}
}

// everyRule checks all of a field's formulas. Those that its value does not need may use anything, itself too.
func (b *binder) everyRule(f *Field) {
	b.field(f)
	for _, column := range f.Columns {
		b.everyRule(column)
	}
	others := []*rule{f.warning}
	if !f.needsBounds() {
		others = append(others, f.min, f.max)
	}
	for _, r := range others {
		b.check(r, scope{binder: b, list: f.list}, true)
	}
	if f.min != nil && f.max != nil && isConstant(f.min) && isConstant(f.max) && formula.Below(*f.max.Value, *f.min.Value) {
		b.fail(f.max.typed, fmt.Sprintf("the max of %q is below its min", f.ID), "swap them")
	}
	const usualSquares, likelySquares = 10, 20
	if f.Kind == Track {
		f.Squares, f.MostSquares = usualSquares, likelySquares
		if f.max != nil && isConstant(f.max) && f.max.Value.Kind == formula.Number {
			f.Squares = min(max(0, f.max.Value.Floor()), maxSquares)
			f.MostSquares = f.Squares
		}
	}
	if shown := cmp.Or(f.formula, f.usual); !b.failed && !isConstant(shown) {
		f.Rule = formula.InWords(shown.Node, b.words)
	}
}

// needsBounds reports whether the field, when it is empty, is 0 or unknown by its bounds.
func (f *Field) needsBounds() bool { return f.Kind == Number && f.usual == nil }

// visit returns the type of a field or a figure, which work gives the first time that it is asked for.
func (b *binder) visit(id string, work func() formula.Type) formula.Type {
	if at := slices.IndexFunc(b.path, func(s step) bool { return s.id == id }); at >= 0 {
		b.circle(b.path[at:])
		return formula.Type{Kind: formula.Fault}
	}
	t, done := b.done[id]
	if !done {
		b.path = append(b.path, step{id: id})
		t = work()
		last := b.path[len(b.path)-1]
		b.path, b.done[id], b.chain[id] = b.path[:len(b.path)-1], t, last.deepest
		if last.rule != nil {
			if b.chain[id] += last.rule.Depth(); b.chain[id] > maxChain && !b.failed {
				message := fmt.Sprintf("this formula rests on others more than %d steps deep", maxChain)
				b.fail(last.rule.typed, message, "let fewer of them build on one another")
			}
		}
	}
	if user := len(b.path) - 1; user >= 0 {
		b.path[user].deepest = max(b.path[user].deepest, b.chain[id])
	}
	return t
}

func (b *binder) circle(steps []step) {
	var ids []string
	var last *rule
	for _, s := range steps {
		ids, last = append(ids, strings.TrimPrefix(s.id, " ")), cmp.Or(s.rule, last)
	}
	hint := "one of them must be worked out without the others"
	if len(steps) == 1 && strings.HasPrefix(steps[0].id, " ") {
		hint = "for the figure as the built-in rule gives it, write usual"
	}
	if i := slices.IndexFunc(steps, func(s step) bool { return s.bounded }); i >= 0 {
		hint = fmt.Sprintf("give %q a default, so that its value does not rest on its bounds", ids[i])
	}
	at := -1 // of the name that closes it
	last.Walk(func(n *formula.Node) {
		isNamed := func(id string) bool { return keyOf(id[strings.LastIndex(id, ".")+1:]) == keyOf(n.Name) }
		if at < 0 && slices.ContainsFunc(ids, isNamed) {
			at = n.At
		}
	})
	b.failed = true
	message := "these go round in a circle: " + strings.Join(append(ids, ids[0]), " needs ")
	last.fail(&formula.Mistake{At: max(0, at), Message: message, Hint: hint})
}

// check checks one formula, if there is one.
func (b *binder) check(r *rule, in scope, numeric bool) (t formula.Type) {
	if r == nil {
		return t
	} else if r.mistaken || b.work > maxWork {
		return formula.Type{Kind: formula.Fault}
	}
	if len(b.path) > 0 {
		b.path[len(b.path)-1].rule = r
	}
	var work int
	var mistake *formula.Mistake
	if numeric {
		work, mistake = formula.CheckNumber(r.Node, in)
	} else {
		t, work, mistake = formula.Check(r.Node, in)
	}
	if r.bound = true; in.list != nil {
		work *= MaxRows
	}
	if b.work += work; mistake != nil {
		b.failed = true
		r.fail(mistake)
		r.Node = formula.Of(formula.Value{})
	} else if b.work > maxWork && !b.failed {
		message := fmt.Sprintf("with this formula, a sheet could take more than %d steps", maxWork)
		b.fail(r.typed, message, "in a list's columns, look up less and sum less")
	}
	return t
}

func (b *binder) field(f *Field) formula.Type {
	id := f.ID
	if f.list != nil {
		id = f.list.ID + "." + id
	}
	return b.visit(id, func() formula.Type {
		t, in := formula.Type{Kind: formula.Number}, scope{binder: b, list: f.list}
		switch f.Kind {
		case Formula:
			t = b.check(f.formula, in, false)
			f.Wordy = t.Kind == formula.Text
		case Number:
			if b.check(f.usual, in, true); f.needsBounds() {
				b.path[len(b.path)-1].bounded = true
				b.check(f.min, in, true)
				b.check(f.max, in, true)
			}
		case Text, Notes:
			t.Kind = formula.Text
			if f.Filled {
				t.Texts = f.list.from.columnType(*f.list.from.column(f.heading)).Texts
			}
		case Choice:
			t = b.rowsOf(f.from)
			t.Kind = formula.OneRow
		case List:
			t = b.listType(f)
		}
		if t.Label = f.Name; f.mistaken || f.list != nil && f.list.mistaken {
			t.Kind = formula.Fault
		}
		return t
	})
}

// figure checks a built-in figure. Its id starts with a space here, to keep it apart from a field's.
func (b *binder) figure(figure Figure) formula.Type {
	return b.visit(" "+figure.ID, func() formula.Type {
		r, usual := b.formulas[figure.ID], func() formula.Type {
			for _, other := range b.base.Figures {
				if slices.Contains(figure.Needs, other.ID) {
					b.figure(other)
				}
			}
			return formula.Type{Kind: formula.Number, Label: figure.Usual}
		}
		if b.check(r, scope{binder: b, figure: &figure, usual: usual}, true); r == nil {
			usual()
		}
		return formula.Type{Kind: formula.Number, Label: b.words.Say("formula.given." + figure.ID)}
	})
}

func (b *binder) listType(f *Field) formula.Type {
	t := formula.Type{Kind: formula.ManyRows, Size: MaxRows, Columns: map[string]func() formula.Type{"name": b.nameColumn}}
	for _, column := range f.Columns {
		t.Columns[asName(column.ID)] = func() formula.Type { return b.field(column) }
	}
	return t
}

func (b *binder) nameColumn() formula.Type {
	return formula.Type{Kind: formula.Text, Label: b.words.Say("formula.note.name")}
}

// rowsOf returns the type of a table, which is nil if it has been reported as missing.
func (b *binder) rowsOf(s *source) formula.Type {
	t := formula.Type{Kind: formula.ManyRows, Columns: map[string]func() formula.Type{}}
	if s == nil {
		return t
	}
	t.Label, t.Size = s.table.Name, len(s.rows)
	for _, row := range s.rows {
		t.Texts = append(t.Texts, row.Name)
	}
	for _, column := range s.columns {
		if column.ID != "" {
			t.Columns[column.ID] = func() formula.Type {
				b.cited[formula.Key(column.ID)] = true
				return s.columnType(column)
			}
		}
	}
	return t
}

// keyOf returns the key by which a formula finds an id. In level-1-2 the second hyphen is no sign.
func keyOf(id string) string { return formula.Key(asName(id)) }

// asName returns an id as a formula has it.
func asName(id string) string { return strings.ReplaceAll(id, "-", "_") }
