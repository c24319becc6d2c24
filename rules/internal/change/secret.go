package change

import (
	"slices"
	"strings"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/campaign"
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

// printsSecretTable reports whether a section has been moved out of its handout, on either side.
func (c comparison) printsSecretTable(section *tree.Node) bool {
	return slices.ContainsFunc([]*campaign.Campaign{c.before, c.after}, func(side *campaign.Campaign) bool {
		shown, ok := names.IndexOf(side.Tables).Find(textOf(section.Child("table")))
		return ok && shown.GMOnly
	})
}

// playersSee reports whether, on each side that has one of the GM's own values, text that players get cites it.
func (c comparison) playersSee(value string) bool {
	reference := names.Fold("values." + value)
	return !slices.ContainsFunc([]*campaign.Campaign{c.before, c.after}, func(side *campaign.Campaign) bool {
		root := campaign.Tree(side)
		if root.Child("values").Child(value) == nil {
			return false
		}
		open := []*tree.Node{root.Child("d20").Child("types"), root.Child("d20").Child("moves")}
		for _, t := range side.Tables {
			if !t.GMOnly {
				open = append(open, root.Child("tables").Entry(t.ID))
			}
		}
		for _, h := range side.Handouts {
			if entry := root.Child("handouts").Entry(h.ID); !h.GMOnly {
				open = append(open, entry.Child("subtitle"))
				open = append(open, slices.DeleteFunc(slices.Clone(childrenOf(entry.Child("sections"))), c.printsSecretTable)...)
			}
		}
		return !slices.ContainsFunc(open, func(n *tree.Node) bool { return cites(n, reference) })
	})
}

// cites reports whether any text in n has a reference to a folded path, or to something inside it.
func cites(n *tree.Node, path string) bool {
	if n == nil {
		return false
	}
	if strings.Contains(n.Text, "{{") {
		text := names.Fold(n.Text)
		return strings.Contains(text, path+"}}") || strings.Contains(text, path+".")
	}
	return slices.ContainsFunc(n.Children, func(child *tree.Node) bool { return cites(child, path) })
}
