package change

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// A difference is one value that is not as it was. path is the keys that lead to it from its subject,
// and the side that lacks it is nil.
type difference struct {
	path     []string
	old, now *tree.Node
}

// differences compares every value in a table, at any depth.
func differences(path []string, old, now *tree.Node) (all []difference) {
	pair(childrenOf(old), childrenOf(now), keyOf, func(old, now *tree.Node) {
		either := cmp.Or(now, old)
		path := append(slices.Clip(path), either.Key)
		switch {
		case keyOf(either) == "text", keyOf(either) == "sections": // prose is reported in words, not figures
		case either.Kind == tree.KindTable && (old == nil || old.Kind == tree.KindTable):
			all = append(all, differences(path, old, now)...)
		case differs(old, now):
			all = append(all, difference{path, old, now})
		}
	})
	return all
}

// differs knows that a key left out means none, so that stating that is no change.
func differs(old, now *tree.Node) bool {
	if old == nil || now == nil {
		return !slices.Contains([]string{"", "0", "false"}, contentOf(cmp.Or(old, now)))
	}
	return contentOf(old) != contentOf(now)
}

// contentOf is for comparing values, whatever words they are reported in.
func contentOf(n *tree.Node) string {
	if n == nil {
		return ""
	}
	content := textOf(n)
	for _, child := range n.Children {
		if inner := contentOf(child); inner != "" {
			content += "\x00" + keyOf(child) + "=" + inner
		}
	}
	return content
}

func textOf(n *tree.Node) string {
	if n == nil {
		return ""
	}
	return strings.Join(strings.Fields(n.Text), " ")
}

// addFigures adds what differs in two tables to a change.
func (c comparison) addFigures(change *Change, old, now *tree.Node) {
	for _, d := range differences(nil, old, now) {
		change.compare(c.nameOf(d.path), c.withUnit(c.before, d.path, d.old), c.withUnit(c.after, d.path, d.now))
	}
}

// valueOf writes a value, or a whole table or list of them.
func (c comparison) valueOf(n *tree.Node) string {
	switch text := textOf(n); {
	case text == "true":
		return c.Say("change.yes")
	case text == "false":
		return c.Say("change.no")
	case len(childrenOf(n)) == 0:
		return prose.Worded(text, c.Words)
	}
	var parts []string
	for _, child := range n.Children {
		parts = append(parts, strings.TrimSpace(c.keyName(child.Key)+" "+c.valueOf(child)))
	}
	return c.Series(parts)
}

// keyName turns a key into words: "max_spare_notches" gives "max spare Notches".
func (c comparison) keyName(key string) string {
	if number, err := exact.Parse(key); err == nil {
		return c.Decimal(number)
	}
	if phrase, ok := c.keyNames[names.Fold(key)]; ok {
		return c.Say(phrase)
	}
	parts := strings.Split(names.Slug(key), "-")
	for i, part := range parts {
		if phrase, ok := c.keyNames[part]; ok && strings.EqualFold(c.Say(phrase), part) {
			parts[i] = c.Say(phrase) // for its capitals
		}
	}
	return strings.Join(parts, " ")
}

// nameOf names a value as people say it: "torso weight", "AC 4, roll 10".
func (c comparison) nameOf(path []string) string {
	switch inner := names.Fold(path[0]); {
	case isCell(path):
		return c.Say("change.cell", "ac", strings.TrimPrefix(names.Fold(path[1]), "ac"), "roll", c.keyName(path[2]))
	case len(path) == 2 && inner == "weights":
		return c.Say("change.location_weight", "location", c.locationName(path[1]))
	case len(path) == 2 && inner == "ac":
		return c.Say("change.location_ac", "location", c.locationName(path[1]))
	}
	parts := make([]string, len(path))
	for i, key := range path {
		parts[i] = c.keyName(key)
	}
	return strings.Join(parts, " ")
}

func isCell(path []string) bool { return len(path) == 3 && names.Fold(path[0]) == "cells" }

func (c comparison) locationName(key string) string {
	for _, side := range []*campaign.Campaign{c.after, c.before} {
		if side.D100 == nil {
			continue
		}
		if location, ok := names.IndexOf(side.D100.Locations).Find(key); ok {
			return c.Inline(location.Name)
		}
	}
	return c.keyName(key)
}

// withUnit writes one side's value as the pages do: a weight with its unit, and a modifier with its sign.
func (c comparison) withUnit(side *campaign.Campaign, path []string, n *tree.Node) string {
	number, err := exact.Parse(textOf(n))
	switch key := names.Fold(path[len(path)-1]); {
	case contentOf(n) == "" && isCell(path):
		return c.Say("change.by_formula")
	case contentOf(n) == "":
		return c.Say("change.not_set")
	case err != nil:
		return c.valueOf(n)
	case strings.Contains(names.Fold(path[0]), "weight") || strings.Contains(key, "allowance"):
		return c.weight(side, number)
	case number >= 0 && (key == "tohit" || key == "damage" || key == "bonus"):
		return "+" + c.Decimal(number)
	}
	return c.Decimal(number)
}

// weight is in the unit of its own side, which may be the very thing that changed.
func (c comparison) weight(side *campaign.Campaign, weight exact.Decimal) string {
	return c.Say("format.weight", "n", c.Decimal(weight), "unit", c.unitOf(side))
}

func (c comparison) unitOf(side *campaign.Campaign) string {
	if unit := side.Words.English().Unit(); unit != c.English().Unit() {
		return unit
	}
	return c.Unit()
}
