package change

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// rules compares the merged trees, so that a key added to the format is reported without being listed here.
func rules(before, after *campaign.Campaign) list {
	changes := list{}
	for _, system := range []string{"d20", "d100"} {
		old, now := campaign.Tree(before).Child(system), campaign.Tree(after).Child(system)
		w := walker{changes: &changes, system: system, after: after}
		switch {
		case old != nil && now != nil:
			w.group(old, now)
		case old != nil:
			changes.add(Change{System: system, Subject: "The " + system + " rules", Note: "removed"})
		case now != nil:
			changes.add(Change{System: system, Subject: "The " + system + " rules", Note: "new"})
		}
	}
	if before.D20 != nil && after.D20 != nil {
		modifiers := Change{System: "d20", Subject: "Ability modifiers"}
		modifiers.compare("", modifiersOf(campaign.D20(before)), modifiersOf(campaign.D20(after)))
		changes.add(modifiers)
	}
	changes.addValues(campaign.Tree(before).Child("values"), campaign.Tree(after).Child("values"))
	changes.addTables(before, after)
	changes.addHandouts(before, after)
	return changes
}

// addValues compares a GM's own figures, whose keys mean nothing to the program.
func (l *list) addValues(before, after *tree.Node) {
	pair(childrenOf(before), childrenOf(after), keyOf, func(old, now *tree.Node) {
		change := Change{Subject: names.Title(word(cmp.Or(now, old).Key))}
		change.compare("", cmp.Or(valueOf(old), "not set"), cmp.Or(valueOf(now), "not set"))
		l.add(change)
	})
}

func modifiersOf(s *d20.System) string {
	var bands []string
	for _, m := range s.Modifiers {
		bands = append(bands, m.Scores.Printed(dice.Dice{})+" "+exact.Signed(m.Value))
	}
	return strings.Join(bands, ", ")
}

func settings(before, after *campaign.Campaign) list {
	changes := list{}
	w := walker{changes: &changes, after: after}
	pair(campaign.Tree(before).Children, campaign.Tree(after).Children, keyOf, func(old, now *tree.Node) {
		if !slices.Contains([]string{"d20", "d100", "values", "tables", "handouts", "tweaks"}, keyOf(cmp.Or(now, old))) {
			w.member(old, now)
		}
	})
	return changes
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
	changes *list
	system  string
	after   *campaign.Campaign
}

func (w walker) group(old, now *tree.Node) { pair(childrenOf(old), childrenOf(now), keyOf, w.member) }

// member compares one key of a system: a figure, a rule with several, or a collection of entries.
func (w walker) member(old, now *tree.Node) {
	either := cmp.Or(now, old)
	change := Change{System: w.system, Subject: names.Title(word(either.Key))}
	switch noun, isCollection := entryNouns[keyOf(either)]; {
	case w.system == "d20" && keyOf(either) == "modifiers":
		return // they are compared by their ranges
	case w.system == "d100" && keyOf(either) == "example":
		if change.Subject = "The worked example"; valueOf(old) != valueOf(now) {
			change.Note = "changed"
		}
	case isCollection && either.Kind == tree.KindTable:
		pair(childrenOf(old), childrenOf(now), keyOf, func(old, now *tree.Node) { w.entry(noun, old, now) })
		if reordered(old, now) {
			change.Note = inNewOrder
		}
	case either.Kind == tree.KindTable:
		figures(&change, "", old, now)
	default:
		figure(&change, "", old, now)
	}
	w.changes.add(change)
}

const inNewOrder = "in a new order"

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

func (w walker) entry(noun string, old, now *tree.Node) {
	either := cmp.Or(now, old)
	name := cmp.Or(valueOf(either.Child("name")), valueOf(either.Child("title")), names.Title(either.Key))
	change := Change{System: w.system, Subject: names.Title(name) + " (" + noun + ")"}
	if now == nil {
		change.Note = "removed"
	} else {
		figures(&change, "", old, now)
	}
	if now != nil && valueOf(now.Child("text")) != valueOf(old.Child("text")) {
		change.Note = "now reads “" + w.proseOf(noun, now.Key) + "”"
	}
	if old == nil {
		change = asNew(change)
	}
	w.changes.add(change)
}

// asNew turns a comparison with nothing into a description.
func asNew(change Change) Change {
	var parts []string
	for _, f := range change.Figures {
		if f.Name != "name" {
			parts = append(parts, strings.TrimSuffix(f.Name+" "+f.After, " yes"))
		}
	}
	if text, ok := strings.CutPrefix(change.Note, "now reads "); ok {
		parts = []string{text}
	}
	change.Figures, change.Note = nil, strings.Join(append([]string{"new"}, parts...), ", ")
	return change
}

// proseOf returns the text of a weapon type or a move as it is printed.
func (w walker) proseOf(noun, key string) string {
	if noun == entryNouns["types"] {
		found, _ := names.IndexOf(campaign.D20(w.after).Types).Find(key)
		return found.Text.String()
	}
	found, _ := names.IndexOf(campaign.D20(w.after).Moves).Find(key)
	return found.Text.String()
}
