package change

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// This file compares the rules of a GM's own: games, fields, formulas, and what is left out.

func (c comparison) addGames(l *list) {
	for old, now := range tree.Pairs(c.before.root.Child("games"), c.after.root.Child("games")) {
		w, id := walker{comparison: c, changes: l}, names.Slug(cmp.Or(now, old).Key)
		if now == nil { // it is told under no game, since none is left to print it
			w.add(Change{Subject: c.Say("change.game", "name", c.before.SystemName(id)), Note: c.Say("change.removed")})
		} else if w.id = id; old == nil {
			w.add(Change{Subject: c.Say("change.game", "name", c.after.SystemName(id)), Note: c.Say("change.new")})
		} else {
			w.group(old, now)
		}
	}
}

// fieldsOf returns the fields and formulas of one of the side's games, or nil.
func (s side) fieldsOf(id string) *field.Set {
	if game := campaign.GameOf(s.Campaign, id); game != nil {
		return game.Fields()
	}
	return nil
}

// addTerm adds a number or formula that has changed. unset is what stands for one that is left out.
func addTerm(change *Change, name string, old, now field.Term, unset string) {
	switch was, is := cmp.Or(old.Words, unset), cmp.Or(now.Words, unset); {
	case old.Same(now):
	case was == is: // the words leave out which table is meant
		change.compare(name, cmp.Or(old.Typed, unset), cmp.Or(now.Typed, unset))
	default:
		change.compare(name, was, is)
	}
}

// formulas gives each replaced figure's old rule and its new one.
func (w walker) formulas() {
	old, now := w.before.fieldsOf(w.id), w.after.fieldsOf(w.id)
	for _, figure := range field.FiguresOf(cmp.Or(now, old)) {
		change := Change{Subject: w.Say("change.formula", "figure", names.Title(w.keyName(figure.ID)))}
		addTerm(&change, "", field.FormulaOf(old, figure.ID), field.FormulaOf(now, figure.ID), figure.Usual)
		w.add(change)
	}
}

// An ownField is a field or a list's column, with all that is known of it.
type ownField struct {
	*field.Field
	field.Terms
	node    *tree.Node
	columns []*ownField
}

func ownFields(set *field.Set, fields []*field.Field, typed *tree.Node) (all []*ownField) {
	for _, f := range fields {
		node := typed.Entry(f.ID)
		all = append(all, &ownField{f, field.TermsOf(set, f), node, ownFields(set, f.Columns, node.Child("columns"))})
	}
	return all
}

func (w walker) fields(old, now *tree.Node) {
	of := func(s side, typed *tree.Node) []*ownField {
		if set := s.fieldsOf(w.id); set != nil {
			return ownFields(set, set.All, typed)
		}
		return nil
	}
	w.fieldList("", of(w.before, old), of(w.after, now))
}

// fieldList compares a sheet's fields, or else the columns of the list with a name.
func (w walker) fieldList(list string, before, after []*ownField) {
	matched := pairs(before, after, func(f *ownField) string { return names.Fold(f.ID) })
	for old, now := range matched {
		either := cmp.Or(now, old)
		name := either.Name
		if list != "" {
			name = w.Series([]string{list, name})
		}
		change := Change{Subject: w.Say("change.field.subject", "name", name)}
		if either.Hidden {
			change.Subject = w.Say("change.field.hidden", "name", name)
		}
		switch {
		case now == nil:
			change.Note = w.Say("change.removed")
		case old == nil:
			change.Note = w.newWith(w.describeField(now))
		default:
			w.compareField(&change, old, now)
		}
		if w.add(change); old != nil && now != nil {
			w.fieldList(name, old.columns, now.columns)
		}
	}
	if reordered(before, matched) {
		w.add(Change{Subject: cmp.Or(list, w.Say("change.field.all")), Note: w.Say("change.reordered")})
	}
}

func (w walker) compareField(change *Change, old, now *ownField) {
	unset := w.Say("change.not_set")
	change.compare(w.keyName("name"), old.Name, now.Name)
	if old.Kind != now.Kind {
		change.compare("", w.kindOf(old), w.kindOf(now))
	} else {
		addTerm(change, "", old.Formula, now.Formula, unset)
	}
	addTerm(change, w.keyName("min"), old.Min, now.Min, unset)
	addTerm(change, w.keyName("max"), old.Max, now.Max, unset)
	addTerm(change, w.keyName("default"), old.Default, now.Default, unset)
	w.addFigures(change, old.node, now.node, "name", "kind", "formula", "min", "max", "default", "warn", "columns", "help", "heading")
	if !old.When.Same(now.When) || old.Warning != now.Warning {
		change.note(cmp.Or(w.warning(now), w.Say("change.field.no_warning")))
	}
	change.note(w.nowReads(old.Help, now.Help))
}

// kindOf says what a field is: "a track to mark", "worked out as Wisdom − Shocks".
func (w walker) kindOf(f *ownField) string {
	if f.Kind == field.Formula {
		return w.Say("change.field.formula", "formula", f.Formula.Words)
	}
	kind := w.Say("change.field.kind." + f.Kind)
	if f.From != "" {
		return w.Say("change.field.from", "kind", kind, "table", f.From)
	}
	return kind
}

func (w walker) warning(f *ownField) string {
	if f.Warning == "" {
		return ""
	}
	return w.Say("change.field.warning", "when", f.When.Words, "text", f.Warning)
}

// describeField says what a player needs to know of a new field.
func (w walker) describeField(f *ownField) string {
	kind := []string{w.kindOf(f)}
	for i, bound := range []field.Term{f.Min, f.Max, f.Default} {
		if bound.Words != "" {
			kind = append(kind, w.keyName([]string{"min", "max", "default"}[i])+" "+bound.Words)
		}
	}
	parts := []string{w.Series(kind), w.quoted(f.Help), w.warning(f)}
	for _, column := range f.columns {
		parts = append(parts, w.Say("change.field.column", "name", column.Name, "details", w.describeField(column)))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

// without tells of each built-in rule that is left out, or is back.
func (w walker) without(old, now *tree.Node) {
	listed := func(n *tree.Node) []*tree.Node {
		if n == nil {
			return nil
		} else if n.Kind != tree.KindList {
			return []*tree.Node{n}
		}
		return n.Children
	}
	for old, now := range pairs(listed(old), listed(now), func(n *tree.Node) string { return names.Fold(n.Text) }) {
		change := Change{Subject: names.Title(w.keyName(cmp.Or(now, old).Text))}
		if old == nil {
			change.Note = w.Say("change.left_out")
		} else if now == nil {
			change.Note = w.Say("change.back_in")
		}
		w.add(change)
	}
}
