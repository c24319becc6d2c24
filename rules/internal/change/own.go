package change

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// This file compares the rules of a GM's own: games, fields, formulas, and what is left out.

func (c comparison) addGames(l *list) {
	for old, now := range tree.Pairs(c.before.root.Child("games"), c.after.root.Child("games")) {
		either := cmp.Or(now, old)
		w := walker{c, system{id: names.Slug(either.Key)}, l}
		if old != nil && now != nil {
			w.group(old, now)
			continue
		}
		w.add(Change{Subject: c.Say("change.game", "name", nameOf(either)), Note: c.newOrRemoved(old == nil)})
	}
}

func nameOf(entry *tree.Node) string {
	return cmp.Or(textOf(entry.Child("name")), names.Title(entry.Key))
}

// formulas gives each replaced figure's old rule and its new one.
func (w walker) formulas(old, now *tree.Node) {
	for old, now := range tree.Pairs(old, now) {
		change := Change{Subject: w.Say("change.formula", "figure", names.Title(w.keyName(cmp.Or(now, old).Key)))}
		usual := w.Say("change.usual_rule")
		change.compare("", cmp.Or(w.formula(old), usual), cmp.Or(w.formula(now), usual))
		w.add(change)
	}
}

// formula writes one as a page would.
func (w walker) formula(n *tree.Node) string { return textOf(n) }

func (w walker) fields(old, now *tree.Node) {
	for old, now := range tree.Pairs(old, now) {
		w.field(nameOf(cmp.Or(now, old)), old, now)
	}
	if reordered(old.Entries(), tree.Pairs(old, now)) {
		w.add(Change{Subject: w.Say("change.field.all"), Note: w.Say("change.reordered")})
	}
}

// field compares a field, and then each of a list's columns, which are fields too.
func (w walker) field(name string, old, now *tree.Node) {
	change := Change{Subject: w.Say("change.field.subject", "name", name)}
	switch {
	case now == nil:
		change.Note = w.Say("change.removed")
	case old == nil:
		change.Note = w.newWith(w.describeField(now))
	default:
		change.compare(w.keyName("name"), nameOf(old), nameOf(now))
		change.compare("", w.kindOf(old), w.kindOf(now))
		unset := w.Say("change.not_set")
		for _, key := range []string{"min", "max", "default"} {
			change.compare(w.keyName(key), cmp.Or(w.formula(old.Child(key)), unset), cmp.Or(w.formula(now.Child(key)), unset))
		}
		change.compare("", cmp.Or(w.warning(old), w.Say("change.field.no_warning")), cmp.Or(w.warning(now), w.Say("change.field.no_warning")))
		w.addFigures(&change, old, now, "name", "kind", "formula", "min", "max", "default", "warn", "columns", "help")
		change.note(w.nowReads(textOf(old.Child("help")), textOf(now.Child("help"))))
	}
	w.add(change)
	if old != nil && now != nil {
		for old, now := range tree.Pairs(old.Child("columns"), now.Child("columns")) {
			w.field(w.Series([]string{name, nameOf(cmp.Or(now, old))}), old, now)
		}
	}
}

// kindOf says what a field is: "a track to mark", "worked out as wisdom − shocks".
func (w walker) kindOf(field *tree.Node) string {
	if formula := field.Child("formula"); formula != nil {
		return w.Say("change.field.formula", "formula", w.formula(formula))
	}
	return w.Say("change.field.kind." + cmp.Or(names.Fold(textOf(field.Child("kind"))), "number"))
}

func (w walker) warning(field *tree.Node) string {
	warn := field.Child("warn")
	if warn == nil {
		return ""
	}
	return w.Say("change.field.warning", "when", w.formula(warn.Child("when")), "text", textOf(warn.Child("text")))
}

// describeField says what a player needs to know of a new field.
func (w walker) describeField(field *tree.Node) string {
	parts := []string{w.kindOf(field)}
	for _, key := range []string{"min", "max", "default"} {
		if bound := field.Child(key); bound != nil {
			parts = append(parts, w.keyName(key)+" "+w.formula(bound))
		}
	}
	sentences := []string{w.Series(parts), w.quoted(textOf(field.Child("help"))), w.warning(field)}
	for _, column := range field.Child("columns").Entries() {
		sentences = append(sentences, w.Say("change.field.column", "name", nameOf(column), "details", w.describeField(column)))
	}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), "; ")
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
