package tree

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/names"
)

// A Table is a value whose keys are fixed, as opposed to a collection of entries.
type Table struct {
	Value
	asked, missing []string
	used           []*Node
	skipped        bool
	offer          Offer
}

// Table opens the value as a table. An absent value gives a table in which every key is absent and none is needed.
func (v Value) Table() *Table {
	table := &Table{Value: v}
	if !v.is(KindTable) {
		table.node = nil
	}
	v.reader.opened = append(v.reader.opened, table)
	return table
}

// Get returns the value of an optional key, which must be given in the manual's spelling.
func (t *Table) Get(key string) Value {
	t.asked = append(t.asked, key)
	child := t.node.child(plain(key))
	if child != nil {
		t.used = append(t.used, child)
	}
	value := Value{node: child, reader: t.reader, parent: &t.Value, name: key, step: key}
	value.noteType(NoType)
	return value
}

// Need is Get for a key that must be there.
func (t *Table) Need(key string) Value {
	value := t.Get(key)
	value.note(func(k *Key) { k.Needed = true })
	if t.Exists() && !value.Exists() {
		t.missing = append(t.missing, key)
		t.reader.Log.Pending()
	}
	return value
}

// unsigned ends the id of "Sword 1" when "Sword +1" has come before it.
const unsigned = "-unsigned"

// Entry returns the id of a collection's entry, and its name: the one under key, or else made from the id.
func (t *Table) Entry(key string) names.Entry {
	id := names.Slug(t.name)
	if id == "" && t.Exists() {
		t.Fail(fmt.Sprintf("the id %q has no letter or digit", t.name), "give the entry an id such as long-sword")
	}
	if t.Exists() && t.parent != nil && id != "" {
		key := childKey{t.parent.node, names.Fold(id)}
		if first := t.reader.ids[key]; first != nil && names.Fold(names.SignedSlug(first.Key)) != names.Fold(names.SignedSlug(t.name)) {
			// "Sword +1" and "Sword -1" are different things. The first keeps the id that it would have alone.
			if id = names.SignedSlug(t.name); names.Fold(id) == key.key {
				id += unsigned
			}
			key.key = names.Fold(id)
		}
		if first := t.reader.ids[key]; first != nil {
			t.Fail(fmt.Sprintf("%q has the same id as %q at %s", t.name, first.Key, first.At), "only letters and digits count in an id: rename one")
		}
		t.reader.ids[key] = t.node
	}
	return names.Entry{ID: id, Name: t.Get(key).NameOr(names.Title(t.name))}
}

// Lacks logs a mistake that comes of having none of keys, unless one of them is there but mistyped.
func (t *Table) Lacks(message string, hint func() string, keys ...string) {
	if t.Exists() {
		t.Unless(t.node, keys, func() { t.Log().ErrorFunc(t.At(), message, hint) })
	}
}

// Mistyped reports whether the table has, in place of a key that was asked for, something very like it.
func (t *Table) Mistyped(key string) bool {
	return t.Exists() && t.node.Child(key) == nil && slices.ContainsFunc(t.node.Children, func(child *Node) bool {
		return !slices.Contains(t.used, child) && names.Closest(child.Key, t.asked) == key
	})
}

// Skip leaves the rest of the table unread, and unchecked.
func (t *Table) Skip() { t.skipped = true }

// plain folds a key that is in the manual's spelling.
func plain(key string) string { return strings.ReplaceAll(key, "_", "") }
