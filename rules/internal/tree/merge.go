package tree

import (
	"fmt"
	"slices"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// Merge adds a file to the tree. Layer 0 is the rule set itself, in which nothing may be defined twice.
// A higher layer is a tweak: its tables merge by key, and its values and lists replace.
func Merge(into, file *Node, layer int, log *diag.Log) {
	file.Walk(func(n *Node) { n.Layer = layer })
	merger{NewReader(log)}.tables(into, file, 0)
}

type merger struct{ *Reader }

func (m merger) tables(into, from *Node, depth int) {
	for _, entry := range from.Children {
		if into.keyedByRange() {
			// Rows overlap by their faces, not by their keys, and only their reader knows the dice.
			into.insert(len(into.Children), entry)
		} else {
			m.entry(into, entry, depth+1)
		}
	}
}

func (n *Node) keyedByRange() bool { return n.fold == "rows" || n.fold == "modifiers" }

func (m merger) entry(into, entry *Node, depth int) {
	remove, replace, after := m.directive(entry, "remove").Bool(), m.directive(entry, "replace").Bool(), m.directive(entry, "after")
	old, at := into.child(entry.fold), len(into.Children)
	switch {
	case remove && old == nil && entry.Layer > 0 && into.fold != "decks": // the usual decks are in no file
		m.Root(entry).Unknown("entry to remove", entry.Key, into.Keys)
		return
	case remove:
		if old != nil {
			into.drop(old)
		}
		into.removed = append(into.removed, entry.fold)
		return
	case old != nil && entry.Layer == 0 && definesAgain(old, entry, depth):
		m.Log.Error(entry.At, fmt.Sprintf("%q is already defined at %s", entry.Key, old.At),
			"keep one of the two, or make this file a tweak: a tweak may change what the rules define")
		return
	case old != nil && (replace || old.Kind != KindTable || entry.Kind != KindTable):
		entry.Key, at, old = old.Key, into.drop(old), nil
	}
	if old == nil {
		old = entry
		if entry.Kind == KindTable {
			// A new table is merged into an empty one, so that the directives inside it are obeyed too.
			old = &Node{Key: entry.Key, At: entry.At, Layer: entry.Layer, fold: entry.fold}
		}
		into.insert(at, old)
	}
	if entry.Kind == KindTable {
		m.tables(old, entry, depth)
	}
	if after.Exists() {
		m.move(into, old, after)
	}
}

// definesAgain reports whether two files both give a value, or both give keys of one entry.
func definesAgain(old, entry *Node, depth int) bool {
	hasValues := func(n *Node) bool {
		return slices.ContainsFunc(n.Children, func(child *Node) bool { return child.Kind != KindTable })
	}
	if old.Kind != KindTable || entry.Kind != KindTable {
		return true
	}
	return depth > 1 && !entry.keyedByRange() && hasValues(old) && hasValues(entry)
}

// directive takes remove, replace or after out of an entry.
func (m merger) directive(entry *Node, key string) Value {
	directive := entry.child(key)
	if directive == nil || directive.Kind == KindTable {
		return Value{}
	}
	entry.drop(directive)
	return m.Root(directive)
}

func (m merger) move(into, entry *Node, after Value) {
	id := after.Text()
	anchor := into.Child(id)
	if anchor == nil || anchor == entry {
		after.Unknown("entry to go after", id, func() []string {
			return slices.DeleteFunc(into.Keys(), func(key string) bool { return names.Fold(key) == entry.fold })
		})
		return
	}
	into.drop(entry)
	into.insert(slices.Index(into.Children, anchor)+1, entry)
}

// Over returns a tweak's row laid over the row that it has the same faces as.
func (v Value) Over(base Value) Value {
	if !v.IsTable() || !base.IsTable() {
		return v
	}
	merged := *v.node
	merged.Children, merged.index = slices.Clone(v.node.Children), nil
	for _, child := range base.node.Children {
		if v.node.child(child.fold) == nil {
			merged.Children = append(merged.Children, child)
		}
	}
	v.node = &merged
	return v
}

// Directive takes remove or replace out of a row, which merging leaves to the row's reader.
func (v Value) Directive(key string) bool { return merger{v.reader}.directive(v.node, key).Bool() }
