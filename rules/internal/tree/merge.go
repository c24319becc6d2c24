package tree

import (
	"cmp"
	"fmt"
	"slices"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// Merge adds a file to the tree. Layer 0 is the rule set itself, in which nothing may be defined twice.
// A higher layer is a tweak: its tables merge by key, and its values and lists replace.
func (s Schema) Merge(into, file *Node, layer int, log *diag.Log) {
	file.Walk(func(n *Node) { n.Layer = layer })
	m := merger{Reader: NewReader(log), schema: s}
	m.tables(into, file, nil)
	m.reportRepeats()
}

type merger struct {
	*Reader
	schema  Schema
	repeats []repeat
}

// A repeat is an entry that has been defined before.
type repeat struct{ old, entry *Node }

// tables merges two tables. path is the folded keys that lead to them.
func (m *merger) tables(into, from *Node, path []string) {
	into.byRange = m.schema.IsByRange(path)
	for _, entry := range from.Children {
		if into.byRange {
			into.insert(len(into.Children), entry) // only their reader knows the dice
		} else {
			m.entry(into, entry, append(path, entry.fold))
		}
	}
}

// directives takes remove, replace and after out of an entry.
func (m *merger) directives(entry *Node, path []string) (remove, replace bool, after Value) {
	if entry.Kind != KindTable {
		return false, false, Value{}
	}
	free := m.schema.IsFree(path)
	flag := func(key string) bool {
		if given := entry.child(key); free && given != nil {
			if _, isBool := parseBool(given.Text); !isBool {
				return false
			}
		}
		return m.directive(entry, key).Bool()
	}
	if !free {
		after = m.directive(entry, "after")
	}
	return flag("remove"), flag("replace"), after
}

func (m *merger) entry(into, entry *Node, path []string) {
	remove, replace, after := m.directives(entry, path)
	old, fresh := into.find(entry.Key, entry.fold), entry
	if m.schema.Merging != nil && !remove && !replace {
		m.schema.Merging(path, old, entry, m.Log)
	}
	if entry.Kind == KindTable {
		// A new table is merged into an empty one, so that the directives inside it are obeyed too.
		fresh = &Node{Key: entry.Key, At: entry.At, Layer: entry.Layer, fold: entry.fold}
	}
	switch {
	case remove:
		m.remove(into, old, entry)
		return
	case old == nil:
		old = fresh
		into.insert(len(into.Children), old)
	case entry.Layer == 0 && definesAgain(old, entry, len(path)):
		m.repeats = append(m.repeats, repeat{old, entry})
		return
	case replace || old.Kind != KindTable || entry.Kind != KindTable:
		fresh.Key, fresh.fold, fresh.removed = old.Key, old.fold, old.removed
		for _, child := range old.Children {
			fresh.noteRemoval(child.fold, entry)
		}
		*old = *fresh
	}
	if entry.Kind == KindTable {
		m.tables(old, entry, path)
	}
	if after.Exists() {
		m.move(into, old, after)
	}
}

func (m *merger) remove(into, old, entry *Node) {
	_, gone := into.removed[entry.fold]
	switch {
	case old != nil:
		into.drop(old)
	case entry.Layer > 0 && !gone:
		m.Root(entry).Unknown("entry to remove", entry.Key, into.Keys)
		return
	}
	into.noteRemoval(entry.fold, entry)
}

func (n *Node) noteRemoval(fold string, by *Node) {
	if n.removed == nil {
		n.removed = map[string]diag.Place{}
	}
	n.removed[fold], n.lastRemoval = by.At, by
}

// definesAgain reports whether two files both give a value, or both give keys of one entry.
func definesAgain(old, entry *Node, depth int) bool {
	if old.Kind != KindTable || entry.Kind != KindTable {
		return true
	}
	return depth > 1 && !old.byRange && entry.hasValues() && old.hasValues()
}

// reportRepeats takes a file that repeats much for a stray copy, which is one mistake.
func (m *merger) reportRepeats() {
	const mostListed = 5
	if len(m.repeats) > mostListed {
		first := m.repeats[0]
		m.Log.Error(first.entry.At, fmt.Sprintf("%q is already defined at %s, and this file repeats %d more", first.entry.Key, first.old.At, len(m.repeats)-1),
			"if it is a spare copy, move it out of rules/; to change what the rules define, make it a tweak")
		return
	}
	for _, r := range m.repeats {
		m.Log.Error(r.entry.At, fmt.Sprintf("%q is already defined at %s", r.entry.Key, r.old.At),
			"keep one of the two, or put this in a tweak: a tweak may change what the rules define")
	}
}

// directive takes remove, replace or after out of an entry.
func (r *Reader) directive(entry *Node, key string) Value {
	directive := entry.child(key)
	if directive == nil || directive.Kind == KindTable {
		return Value{}
	}
	entry.drop(directive)
	return r.Root(directive)
}

func (m *merger) move(into, entry *Node, after Value) {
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

// LastRemoval returns the line that most recently deleted one of a collection's entries. It may be absent.
func (v Value) LastRemoval() Value {
	return Value{node: cmp.Or(v.reader.removedRows[v.node], v.node.lastRemoval), reader: v.reader}
}
