package change

import (
	"cmp"
	"slices"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// rules compares the merged trees, so that a key added to the format is reported without being listed here.
func (c comparison) rules() list {
	before, after, changes := c.before, c.after, list{}
	for _, system := range slices.Backward(campaign.Builtin()) {
		old, now := campaign.Tree(before).Child(system), campaign.Tree(after).Child(system)
		w := walker{c, &changes, system}
		if old != nil && now != nil {
			w.group(old, now)
		} else if old != now {
			changes.add(Change{System: system, Subject: c.Say("change.system", "system", system), Note: c.newOrRemoved(old == nil)})
		}
	}
	if before.D20 != nil && after.D20 != nil {
		modifiers := Change{System: "d20", Subject: c.Say("change.modifiers")}
		modifiers.compare("", c.modifiersOf(campaign.D20(before)), c.modifiersOf(campaign.D20(after)))
		changes.add(modifiers)
	}
	c.addValues(&changes, campaign.Tree(before).Child("values"), campaign.Tree(after).Child("values"))
	c.addTables(&changes)
	c.addHandouts(&changes)
	return changes
}

// addValues compares a GM's own figures, whose keys mean nothing to the program.
func (c comparison) addValues(l *list, before, after *tree.Node) {
	pair(childrenOf(before), childrenOf(after), keyOf, func(old, now *tree.Node) {
		change := Change{Subject: names.Title(c.keyName(cmp.Or(now, old).Key)), GMOnly: !c.playersSee(cmp.Or(now, old).Key)}
		change.compare("", cmp.Or(c.valueOf(old), c.Say("change.not_set")), cmp.Or(c.valueOf(now), c.Say("change.not_set")))
		l.add(change)
	})
}

func (c comparison) modifiersOf(s *d20.System) string {
	var bands []string
	for _, m := range s.Modifiers {
		bands = append(bands, c.Range(m.Scores, dice.Dice{})+" "+exact.Signed(m.Value))
	}
	return c.Series(bands)
}

func (c comparison) settings() list {
	changes := list{}
	w := walker{c, &changes, ""}
	pair(campaign.Tree(c.before).Children, campaign.Tree(c.after).Children, keyOf, func(old, now *tree.Node) {
		if !slices.Contains(append(campaign.Builtin(), "values", "tables", "handouts", "tweaks"), keyOf(cmp.Or(now, old))) {
			w.member(old, now)
		}
	})
	return append(changes, c.pictures()...)
}

func keyOf(n *tree.Node) string { return names.Fold(n.Key) }

func childrenOf(n *tree.Node) []*tree.Node {
	if n == nil {
		return nil
	}
	return n.Children
}

// A walker compares one system's part of two trees. Either side of any comparison may be nil.
type walker struct {
	comparison
	changes *list
	system  string
}

func (w walker) group(old, now *tree.Node) { pair(childrenOf(old), childrenOf(now), keyOf, w.member) }

// member compares one key of a system: a figure, a rule with several, or a collection of entries.
func (w walker) member(old, now *tree.Node) {
	either := cmp.Or(now, old)
	change := Change{System: w.system, Subject: names.Title(w.keyName(either.Key))}
	switch _, isCollection := w.entryNames[keyOf(either)]; {
	case w.system == "d20" && keyOf(either) == "modifiers":
		return // they are compared by their ranges
	case w.system == "d100" && keyOf(either) == "example":
		if change.Subject = w.Say("change.example"); contentOf(old) != contentOf(now) {
			change.Note = w.Say("change.changed")
		}
	case isCollection && either.Kind == tree.KindTable:
		pair(childrenOf(old), childrenOf(now), keyOf, func(old, now *tree.Node) { w.entry(keyOf(either), old, now) })
		if reordered(old, now) {
			change.Note, change.GMOnly = w.Say("change.reordered"), keyOf(either) == "creatures"
		}
	case either.Kind == tree.KindTable:
		w.addFigures(&change, old, now)
	case differs(old, now):
		path := []string{either.Key}
		change.compare("", w.withUnit(w.before, path, old), w.withUnit(w.after, path, now))
	}
	w.changes.add(change)
}

// reordered reports whether the keys that both tables have come in a different order.
func reordered(old, now *tree.Node) bool {
	shared := func(table, other *tree.Node) (keys []string) {
		for _, child := range childrenOf(table) {
			if other.Child(child.Key) != nil {
				keys = append(keys, keyOf(child))
			}
		}
		return keys
	}
	return !slices.Equal(shared(old, now), shared(now, old))
}

// entry compares one entry of the collection with a folded key.
func (w walker) entry(collection string, old, now *tree.Node) {
	either := cmp.Or(now, old)
	name := cmp.Or(textOf(either.Child("name")), textOf(either.Child("title")), either.Key)
	change := Change{System: w.system, Subject: w.Say(w.entryNames[collection], "name", names.Title(name))}
	change.GMOnly = collection == "encounters" || collection == "creatures" && (keptFromPlayers(old) || keptFromPlayers(now))
	switch {
	case now == nil:
		change.Note = w.Say("change.removed")
	case old == nil:
		change.Note = w.describeNew(collection, now)
	default:
		w.addFigures(&change, old, now)
		if textOf(now.Child("text")) != textOf(old.Child("text")) {
			change.Note = w.Say("change.now_reads", "text", w.proseOf(collection, now))
		}
	}
	w.changes.add(change)
}

// describeNew gives a new entry's text, or else its figures. One that is simply true goes by its name alone.
func (w walker) describeNew(collection string, entry *tree.Node) string {
	if textOf(entry.Child("text")) != "" {
		return w.Say("change.new_with", "details", w.Say("change.quoted", "text", w.proseOf(collection, entry)))
	}
	var details []string
	for _, d := range differences(nil, nil, entry) {
		switch {
		case keyOf(d.now) == "name":
		case textOf(d.now) == "true":
			details = append(details, w.nameOf(d.path))
		default:
			details = append(details, w.nameOf(d.path)+" "+w.withUnit(w.after, d.path, d.now))
		}
	}
	if details == nil {
		return w.Say("change.new")
	}
	return w.Say("change.new_with", "details", w.Series(details))
}

// proseOf returns an entry's text as it is printed.
func (w walker) proseOf(collection string, entry *tree.Node) string {
	switch collection {
	case "types":
		found, _ := names.IndexOf(campaign.D20(w.after).Types).Find(entry.Key)
		return found.Text.String()
	case "moves":
		found, _ := names.IndexOf(campaign.D20(w.after).Moves).Find(entry.Key)
		return found.Text.String()
	}
	return textOf(entry.Child("text"))
}
