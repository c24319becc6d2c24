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

func (l *list) addTables(before, after *campaign.Campaign) {
	pair(before.Tables, after.Tables, func(t *table.Table) string { return names.Fold(t.ID) }, func(old, now *table.Table) {
		either := cmp.Or(now, old)
		change := Change{System: either.System, Subject: either.Name + " (table)"}
		if change.Note = arrival(old, now); change.Note == "" {
			change.compare("title", old.Name, now.Name)
			change.compare("die", cmp.Or(old.Die.String(), "none"), cmp.Or(now.Die.String(), "none"))
			change.compare("art", old.Art, now.Art)
			change.compare("system", cmp.Or(old.System, "none"), cmp.Or(now.System, "none"))
			defer l.addRows(old, now)
		}
		l.add(change)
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
	source := func(c *campaign.Campaign, h *handout.Handout) *tree.Node {
		return campaign.Tree(c).Child("handouts").Child(h.ID)
	}
	pair(before.Handouts, after.Handouts, func(h *handout.Handout) string { return names.Fold(h.ID) }, func(old, now *handout.Handout) {
		either := cmp.Or(now, old)
		change := Change{System: either.System, Subject: either.Name + " (handout)"}
		if change.Note = arrival(old, now); change.Note == "" {
			was, is := source(before, old), source(after, now)
			figures(&change, "", was, is)
			if reordered(was.Child("sections"), is.Child("sections")) {
				change.Note = "sections " + inNewOrder
			}
			defer l.addSections(now, was.Child("sections"), is.Child("sections"))
		}
		l.add(change)
	})
}

func (l *list) addSections(h *handout.Handout, before, after *tree.Node) {
	pair(childrenOf(before), childrenOf(after), keyOf, func(old, now *tree.Node) {
		either := cmp.Or(now, old)
		change := Change{System: h.System, Subject: fmt.Sprintf("%s (handout), %s", h.Name, cmp.Or(valueOf(either.Child("title")), names.Title(either.Key)))}
		if change.Note = arrival(old, now); change.Note == "" && valueOf(old) != valueOf(now) {
			change.Note = "reworded"
		}
		l.add(change)
	})
}
