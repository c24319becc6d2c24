package tree

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

func (t *Table) reportUnknown() {
	if !t.Exists() || t.skipped {
		return
	}
	where, unknown := t.where(), 0
	for _, child := range t.node.Children {
		if slices.Contains(t.used, child) {
			continue
		}
		message := fmt.Sprintf("unknown key %q%s", child.Key, where)
		if child.Kind != KindTable && t.belongsAtTop(child) {
			t.Log().Error(child.At, message, moveToTop(child.Key))
			continue
		}
		if unknown++; unknown <= diag.MostShown {
			t.reader.noteReported(t.node, names.Closest(child.Key, t.asked))
		}
		t.Log().ErrorFunc(child.At, message, func() string { return t.unknownHint(child) })
	}
}

// unknownHint allows for a key that is right but for the heading left out above it.
func (t *Table) unknownHint(n *Node) string {
	for _, inner := range t.reader.opened {
		if t.parent == nil && inner.parent == &t.Value && inner.takes(n) {
			return fmt.Sprintf("%q belongs%s: put it under that heading, or write %s.%s", n.Key, inner.where(), inner.name, n.Key)
		}
	}
	if t.offer == nil {
		return names.Suggest(n.Key, unique(t.asked))
	}
	home, sure := t.offer(n.Key)
	switch suggestion := names.Suggest(n.Key, unique(t.asked)); {
	case sure:
		return home
	case names.Closest(n.Key, t.asked) != "":
		return suggestion
	default:
		return home + "; or " + suggestion
	}
}

// An Offer says where a key may belong that a table does not take. Unless it is sure, a likely typo comes first.
type Offer func(key string) (hint string, sure bool)

// Offer sets the hint for the table's unknown keys.
func (t *Table) Offer(offer Offer) { t.offer = offer }

// OfferBeside sets the hint for the unknown keys of the table that v was taken from.
func (v Value) OfferBeside(offer Offer) {
	for _, t := range v.reader.opened {
		if &t.Value == v.parent {
			t.offer = offer
		}
	}
}

// takes reports whether the table's reader asked for a key like n's.
func (t *Table) takes(n *Node) bool {
	return slices.ContainsFunc(t.asked, func(asked string) bool { return plain(asked) == n.fold })
}

func unique(keys []string) (once []string) {
	for _, key := range keys {
		if !slices.Contains(once, key) {
			once = append(once, key)
		}
	}
	return once
}

func (t *Table) reportMissing() {
	missing := slices.DeleteFunc(t.missing, func(key string) bool { return t.reader.wasReported(t.node, key) })
	if len(missing) == 0 || t.skipped {
		return
	}
	quoted := make([]string, len(missing))
	for i, key := range missing {
		quoted[i] = strconv.Quote(key)
		t.reader.noteReported(t.node, key)
	}
	verb := "is"
	if len(missing) > 1 {
		verb = "are"
	}
	t.Log().Error(t.Latest(), fmt.Sprintf("%s %s missing%s", strings.Join(quoted, ", "), verb, t.where()), t.missingHint(missing[0]))
}

// missingHint allows for a tweak that meant to change an entry, but mistyped its id and so began a new one.
func (t *Table) missingHint(key string) string {
	hint := fmt.Sprintf("add %s = … there", key)
	if t.step != "*" || t.node.Layer == 0 || len(t.parent.node.Children) > diag.MostShown {
		return hint
	}
	var earlier []string
	for _, sibling := range t.parent.node.Children {
		if sibling.Layer < t.node.Layer {
			earlier = append(earlier, sibling.Key)
		}
	}
	if meant := names.Closest(t.name, earlier); meant != "" {
		return fmt.Sprintf("did you mean %q? For a new entry, %s", meant, hint)
	}
	return hint
}

// belongsAtTop reports whether a key typed under a heading is one that the top of the file takes, and lacks.
func (v Value) belongsAtTop(n *Node) bool {
	top := v.reader.opened[0]
	if there := top.node.child(n.fold); there != nil && there.At.File == n.At.File {
		return false
	}
	if v.parent == nil || !top.takes(n) {
		return false
	}
	v.reader.noteReported(top.node, n.Key)
	return true
}

func moveToTop(key string) string {
	return fmt.Sprintf("a line belongs to the [heading] above it: move %q to the top of the file, before any heading", key)
}

// where names the value's place among the headings, as the end of a sentence.
func (v Value) where() string {
	var keys []string
	for at := &v; at.parent != nil; at = at.parent {
		if at.step != "" {
			keys = append(keys, at.name)
		}
	}
	if len(keys) == 0 {
		return ""
	}
	slices.Reverse(keys)
	return " in [" + strings.Join(keys, ".") + "]"
}

func (v Value) path() string {
	if v.parent == nil {
		return ""
	}
	return strings.Trim(v.parent.path()+"."+v.step, ".")
}
