package change

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// newOrRemoved returns the note for a thing that only one side has.
func (c comparison) newOrRemoved(isNew bool) string {
	if isNew {
		return c.Say("change.new")
	}
	return c.Say("change.removed")
}

// match adds each thing that only one side has, and leaves those that both have to compare.
// blank returns a thing's change before anything is known to differ.
// All that differs in a thing is the GM's if it is so on either side.
func match[T any](c comparison, l *list, before, after []*T, key func(*T) string, blank func(*T) Change, compare func(change Change, old, now *T)) {
	pair(before, after, key, func(old, now *T) {
		change, from := blank(cmp.Or(now, old)), len(*l)
		defer l.hideFrom(from, change.GMOnly || blank(cmp.Or(old, now)).GMOnly)
		if old == nil || now == nil {
			change.Note = c.newOrRemoved(old == nil)
			l.add(change)
		} else {
			compare(change, old, now)
		}
	})
}

func (c comparison) addTables(l *list) {
	none := c.Say("change.none")
	key := func(t *table.Table) string { return names.Fold(t.ID) }
	blank := func(t *table.Table) Change {
		return Change{System: t.System, Subject: c.Say("change.table", "name", t.Name), GMOnly: t.GMOnly}
	}
	match(c, l, c.before.Tables, c.after.Tables, key, blank, func(change Change, old, now *table.Table) {
		change.compare(c.keyName("title"), old.Name, now.Name)
		change.compare(c.keyName("die"), cmp.Or(old.Roll(), none), cmp.Or(now.Roll(), none))
		change.compare(c.Say("change.art"), cmp.Or(old.Picture, old.Art, none), cmp.Or(now.Picture, now.Art, none))
		change.compare(c.keyName("audience"), audienceOf(old.GMOnly), audienceOf(now.GMOnly))
		change.compare(c.keyName("system"), cmp.Or(old.System, none), cmp.Or(now.System, none))
		l.add(change)
		c.addRows(l, old, now)
	})
}

// addRows knows a row by its title, or by its faces if it has none.
func (c comparison) addRows(l *list, before, after *table.Table) {
	pointers := func(t *table.Table) (rows []*table.Row) {
		for i := range t.Rows {
			rows = append(rows, &t.Rows[i])
		}
		return rows
	}
	key := func(row *table.Row) string { return cmp.Or(row.Title, row.Faces.Printed(dice.Dice{})) }
	pair(pointers(before), pointers(after), key, func(old, now *table.Row) {
		if now == nil {
			l.add(Change{System: after.System, Subject: c.rowName(before, old), Note: c.Say("change.removed")})
			return
		}
		change := Change{System: after.System, Subject: c.rowName(after, now)}
		if old == nil {
			change.Note = c.Say("change.new_with", "details", c.Say("change.quoted", "text", wording(now)))
		} else {
			change.compare(c.Say("change.roll"), before.Key(*old), after.Key(*now))
			change.compare(c.Say("change.severity"), fmt.Sprint(old.Severity), fmt.Sprint(now.Severity))
			if wording(old) != wording(now) {
				change.Note = c.Say("change.now_reads", "text", wording(now))
			}
		}
		l.add(change)
	})
}

// wording returns all that a row says but its title.
func wording(row *table.Row) string { return slices.Concat(row.Stats, row.Text).String() }

func (c comparison) rowName(t *table.Table, row *table.Row) string {
	name := strings.TrimSpace(t.Name + " " + t.Key(*row))
	if row.Title != "" {
		name += ", " + row.Title
	}
	return name
}

// addHandouts compares what was typed, not what prints: a cited figure that changed is reported as that figure.
func (c comparison) addHandouts(l *list) {
	before, after := c.before, c.after
	key := func(h *handout.Handout) string { return names.Fold(h.ID) }
	blank := func(h *handout.Handout) Change {
		return Change{System: h.System, Subject: c.Say("change.handout", "name", h.Name), GMOnly: h.GMOnly}
	}
	match(c, l, before.Handouts, after.Handouts, key, blank, func(change Change, old, now *handout.Handout) {
		was, is := campaign.Tree(before).Child("handouts").Entry(old.ID), campaign.Tree(after).Child("handouts").Entry(now.ID)
		c.addFigures(&change, was, is)
		if reordered(was.Child("sections"), is.Child("sections")) {
			change.Note = c.Say("change.sections_reordered")
		}
		l.add(change)
		c.addSections(l, now, was.Child("sections"), is.Child("sections"))
	})
}

func (c comparison) addSections(l *list, h *handout.Handout, before, after *tree.Node) {
	blank := func(section *tree.Node) Change {
		return Change{System: h.System, Subject: c.Say("change.section", "handout", h.Name, "section", cmp.Or(textOf(section.Child("title")), names.Title(section.Key))), GMOnly: c.printsSecretTable(section)}
	}
	match(c, l, childrenOf(before), childrenOf(after), keyOf, blank, func(change Change, old, now *tree.Node) {
		if contentOf(old) != contentOf(now) {
			change.Note = c.Say("change.reworded")
			l.add(change)
		}
	})
}
