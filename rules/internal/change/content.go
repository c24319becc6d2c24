package change

import (
	"cmp"
	"fmt"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// arrival returns the note for a thing that only one side has, or "" if both have it.
func arrival[T any](old, now *T) string {
	switch {
	case old == nil:
		return "new"
	case now == nil:
		return "removed"
	}
	return ""
}

// match adds each thing that only one side has, and leaves those that both have to compare.
// blank returns a thing's change before anything is known to differ.
func match[T any](l *list, before, after []*T, key func(*T) string, blank func(*T) Change, compare func(change Change, old, now *T)) {
	pair(before, after, key, func(old, now *T) {
		change := blank(cmp.Or(now, old))
		if change.Note = arrival(old, now); change.Note != "" {
			l.add(change)
		} else {
			compare(change, old, now)
		}
	})
}

func (l *list) addTables(before, after *campaign.Campaign) {
	key := func(t *table.Table) string { return names.Fold(t.ID) }
	blank := func(t *table.Table) Change { return Change{System: t.System, Subject: t.Name + " (table)"} }
	match(l, before.Tables, after.Tables, key, blank, func(change Change, old, now *table.Table) {
		change.compare("title", old.Name, now.Name)
		change.compare("die", cmp.Or(old.Die.String(), "none"), cmp.Or(now.Die.String(), "none"))
		change.compare("art", old.Art, now.Art)
		change.compare("system", cmp.Or(old.System, "none"), cmp.Or(now.System, "none"))
		l.add(change)
		l.addRows(old, now)
	})
}

// addRows knows a row by its title, or by its faces if it has none.
func (l *list) addRows(before, after *table.Table) {
	pointers := func(t *table.Table) (rows []*table.Row) {
		for i := range t.Rows {
			rows = append(rows, &t.Rows[i])
		}
		return rows
	}
	key := func(row *table.Row) string { return cmp.Or(row.Title, row.Faces.Printed(dice.Dice{})) }
	pair(pointers(before), pointers(after), key, func(old, now *table.Row) {
		if now == nil {
			l.add(Change{System: after.System, Subject: rowName(before, old), Note: "removed"})
			return
		}
		change := Change{System: after.System, Subject: rowName(after, now)}
		if old == nil {
			change.Note = "new, “" + now.Text.String() + "”"
		} else {
			change.compare("roll", old.Faces.Printed(before.Die), now.Faces.Printed(after.Die))
			change.compare("severity", fmt.Sprint(old.Severity), fmt.Sprint(now.Severity))
			if old.Text.String() != now.Text.String() {
				change.Note = "now reads “" + now.Text.String() + "”"
			}
		}
		l.add(change)
	})
}

func rowName(t *table.Table, row *table.Row) string {
	name := t.Name + " " + row.Faces.Printed(t.Die)
	if row.Title != "" {
		name += ", " + row.Title
	}
	return name
}

// addHandouts compares what was typed, not what prints: a cited figure that changed is reported as that figure.
func (l *list) addHandouts(before, after *campaign.Campaign) {
	key := func(h *handout.Handout) string { return names.Fold(h.ID) }
	blank := func(h *handout.Handout) Change { return Change{System: h.System, Subject: h.Name + " (handout)"} }
	match(l, before.Handouts, after.Handouts, key, blank, func(change Change, old, now *handout.Handout) {
		was, is := campaign.Tree(before).Child("handouts").Entry(old.ID), campaign.Tree(after).Child("handouts").Entry(now.ID)
		figures(&change, "", was, is)
		if reordered(was.Child("sections"), is.Child("sections")) {
			change.Note = "sections " + inNewOrder
		}
		l.add(change)
		l.addSections(now, was.Child("sections"), is.Child("sections"))
	})
}

func (l *list) addSections(h *handout.Handout, before, after *tree.Node) {
	blank := func(section *tree.Node) Change {
		return Change{System: h.System, Subject: fmt.Sprintf("%s (handout), %s", h.Name, cmp.Or(valueOf(section.Child("title")), names.Title(section.Key)))}
	}
	match(l, childrenOf(before), childrenOf(after), keyOf, blank, func(change Change, old, now *tree.Node) {
		if valueOf(old) != valueOf(now) {
			change.Note = "reworded"
			l.add(change)
		}
	})
}
