package change

import (
	"regexp"
	"slices"
	"sync"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// This file finds the changes that are the GM's alone.

// hideFrom marks the changes from an index on as the GM's, if they are secret.
func (l *list) hideFrom(index int, secret bool) {
	for i := index; secret && i < len(*l); i++ {
		(*l)[i].GMOnly = true
	}
}

// dropSecretRepeats takes out what is said of the GM's copy of a handout, where it is said of the players' too.
func (l *list) dropSecretRepeats() {
	open := map[string]bool{}
	for _, change := range *l {
		if !change.GMOnly {
			open[change.String()] = true
		}
	}
	*l = slices.DeleteFunc(*l, func(change Change) bool { return change.GMOnly && open[change.String()] })
}

// newSecrets returns the sentences and headings that are now on the GM's pages alone. It leaves out those that were
// in a handout of the GM's own before, such as a screen that repeats the players' rules.
func (c comparison) newSecrets() map[string]bool {
	secret := map[string]bool{}
	mark := func(s side, as bool, in func(*handout.Handout) bool) {
		for _, h := range s.Handouts {
			if !in(h) {
				continue
			}
			for _, p := range passagesOf(h, nil) {
				for _, sentence := range append(p.sentences, p.title) {
					secret[sentence] = as
				}
			}
		}
	}
	mark(c.after, true, func(h *handout.Handout) bool { return h.GMOnly })
	mark(c.after, false, func(h *handout.Handout) bool { return !h.GMOnly })
	mark(c.before, false, func(h *handout.Handout) bool {
		isOriginal := func(other *handout.Handout) bool { return !other.GMOnly && other.Name == h.Name }
		return !slices.ContainsFunc(c.before.Handouts, isOriginal)
	})
	return secret
}

func audienceOf(gmOnly bool) string {
	if gmOnly {
		return audience.GM
	}
	return audience.Players
}

// keptFromPlayers reports whether a creature is there, and is the GM's.
func keptFromPlayers(creature *tree.Node) bool {
	return creature != nil && names.Fold(textOf(creature.Child("audience"))) != audience.Players
}

// playersSee reports whether, on each side that has one of the GM's own values, something that players get uses it.
func (c comparison) playersSee(value string) bool {
	return !slices.ContainsFunc([]side{c.before, c.after}, func(s side) bool {
		return s.root.Child("values").Child(value) != nil &&
			!slices.ContainsFunc(s.openParts(), func(n *tree.Node) bool { return uses(n, value) })
	})
}

// openParts returns the parts of the tree that reach the players. Some are nil.
func (s side) openParts() []*tree.Node {
	open := []*tree.Node{s.root.Child("games")}
	for _, id := range campaign.Builtin() {
		for _, part := range s.root.Child(id).Entries() {
			if keyOf(part) != "creatures" {
				open = append(open, part)
			}
		}
	}
	for _, t := range s.Tables {
		if !t.GMOnly {
			open = append(open, s.root.Child("tables").Entry(t.ID))
		}
	}
	tables := names.IndexOf(s.Tables)
	for _, h := range s.Handouts {
		if h.GMOnly {
			continue
		}
		open = append(open, s.handout(h).Child("subtitle"))
		for _, section := range s.handout(h).Child("sections").Entries() {
			if shown, ok := tables.Find(textOf(section.Child("table"))); !ok || !shown.GMOnly {
				open = append(open, section)
			}
		}
	}
	return open
}

// valueUse finds the name of a value in a reference, or else in a formula.
var valueUse = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\{\{[ +]*values *\.([^.}]+)|\bvalues\.([\pL\pN_]+)`)
})

// uses reports whether any text in n cites one of the GM's own values, or has it in a formula.
func uses(n *tree.Node, value string) bool {
	if n == nil {
		return false
	}
	for _, found := range valueUse().FindAllStringSubmatch(n.Text, -1) {
		if names.Same(found[1]+found[2], value) {
			return true
		}
	}
	return slices.ContainsFunc(n.Children, func(child *tree.Node) bool { return uses(child, value) })
}
