package change

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// A walker compares one system's part of two trees, or else a part that is no system's.
// Either side of any comparison may be nil.
type walker struct {
	comparison
	system
	changes *list
}

// A place is what is known of a value by where it is.
type place struct {
	// name is what people call it.
	name string
	// unset says what holds if it is left out. If this is "", leaving it out is the same as 0 or false.
	unset    string
	isWeight bool
}

// placeOf is given the keys that lead to a value from its subject.
func (w walker) placeOf(path []string) (p place) {
	if w.place != nil {
		p = w.place(w.comparison, path)
	}
	if p.name == "" {
		parts := make([]string, len(path))
		for i, key := range path {
			parts[i] = w.keyName(key)
		}
		p.name = strings.Join(parts, " ")
	}
	if p.unset == "" && slices.Contains(zeroCounts, names.Fold(path[len(path)-1])) {
		p.unset = w.Say("change.not_set")
	}
	return p
}

// zeroCounts has the folded keys for which 0 or false is not the same as nothing.
var zeroCounts = []string{"min", "max", "default", "maxattackbonus", "margin", "numbered"}

// A difference is one value that is not as it was. The side that lacks it is nil.
type difference struct {
	path     []string
	old, now *tree.Node
}

// differences compares every value in two tables, at any depth, but for those of their own keys that are skipped.
func (w walker) differences(path []string, old, now *tree.Node, skipped ...string) (all []difference) {
	for was, is := range tree.Pairs(old, now) {
		either := cmp.Or(is, was)
		path := append(slices.Clip(path), either.Key)
		if old != nil && now != nil { // a name that is left to its default is still there
			was, is = old.Cited(either.Key), now.Cited(either.Key)
		}
		switch {
		case slices.Contains(skipped, keyOf(either)):
		case isTableOrNil(was) && isTableOrNil(is):
			all = append(all, w.differences(path, was, is)...)
		case w.differs(path, was, is):
			all = append(all, difference{path, was, is})
		}
	}
	return all
}

func isTableOrNil(n *tree.Node) bool { return n == nil || n.Kind == tree.KindTable }

func (w walker) differs(path []string, old, now *tree.Node) bool {
	if (old == nil || now == nil) && w.placeOf(path).unset == "" {
		return !slices.Contains([]string{"", "0", "false"}, contentOf(cmp.Or(old, now)))
	}
	// An id prints as its entry's name, and a new name is that entry's change.
	if old != nil && now != nil && now.Kind != tree.KindNumber && contentOf(old.AsTyped()) == contentOf(now.AsTyped()) {
		return false
	}
	return contentOf(old) != contentOf(now)
}

// addFigures adds what differs in two tables to a change.
func (w walker) addFigures(change *Change, old, now *tree.Node, skipped ...string) {
	for _, d := range w.differences(nil, old, now, skipped...) {
		w.addFigure(change, d)
	}
}

func (w walker) addFigure(change *Change, d difference) {
	change.compare(w.placeOf(d.path).name, w.figure(w.before, d.path, d.old), w.figure(w.after, d.path, d.now))
}

// figure writes one side's value as the pages do: a weight with its unit, and a modifier with its sign.
func (w walker) figure(of side, path []string, n *tree.Node) string {
	number, err := exact.Parse(textOf(n))
	switch p, key := w.placeOf(path), names.Fold(path[len(path)-1]); {
	case contentOf(n) == "":
		return cmp.Or(p.unset, w.Say("change.not_set"))
	case err != nil:
		return w.valueOf(of, n)
	case p.isWeight:
		return w.weight(w.Decimal(number))
	case number >= 0 && (key == "tohit" || key == "damage" || key == "bonus"):
		return "+" + w.Decimal(number)
	}
	return w.Decimal(number)
}

// valueOf writes a value, or a whole table or list of them.
func (c comparison) valueOf(of side, n *tree.Node) string {
	switch text := textOf(n); {
	case text == "true":
		return c.Say("change.yes")
	case text == "false":
		return c.Say("change.no")
	case strings.Contains(text, "{{"):
		return oneLine(of.prose(n).String())
	case n == nil || len(n.Children) == 0:
		return prose.Worded(text, c.Words)
	}
	var parts []string
	for _, child := range n.Children {
		parts = append(parts, strings.TrimSpace(c.keyName(child.Key)+" "+c.valueOf(of, child)))
	}
	return c.Series(parts)
}

func (c comparison) weight(number string) string {
	return c.Say("format.weight", "n", number, "unit", c.Unit())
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

// contentOf is for comparing values, whatever words they are reported in.
func contentOf(n *tree.Node) string {
	var content strings.Builder
	var write func(*tree.Node)
	write = func(n *tree.Node) {
		content.WriteString(textOf(n))
		for _, child := range n.Children {
			if textOf(child) != "" || len(child.Children) > 0 {
				content.WriteString("\x00" + keyOf(child) + "=")
				write(child)
			}
		}
	}
	if n != nil {
		write(n)
	}
	return content.String()
}

func textOf(n *tree.Node) string {
	if n == nil {
		return ""
	}
	return oneLine(n.Text)
}

func keyOf(n *tree.Node) string { return names.Fold(n.Key) }
