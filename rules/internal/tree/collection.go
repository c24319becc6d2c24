package tree

import (
	"fmt"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// Entries returns a collection's entries in order. Past most, it logs that and leaves the rest out.
func (v Value) Entries(most int) []Value {
	v.noteCollection(KindTable)
	if !v.is(KindTable) {
		return nil
	}
	return v.children(most, func(child *Node) (string, string) { return child.Key, "*" })
}

// Child returns a collection's entry for id, which may be absent.
func (v Value) Child(id string) Value {
	return Value{node: v.node.Entry(id), reader: v.reader, parent: &v, name: id, step: "*"}
}

// Each reads every entry of a collection as a table. One that is not a table is logged, and read as
// an absent one, so that what names it is not reported too.
func Each[T any](collection Value, most int, read func(*Table) T) []T {
	var all []T
	for _, entry := range collection.Entries(most) {
		if entry.node.Kind == KindTable || !entry.Misplaced() {
			all = append(all, read(entry.Table()))
		}
	}
	return all
}

// EachListed is Each for entries that may also be typed as a list, in which each needs a name.
func EachListed[T any](collection Value, most int, read func(*Table, names.Entry) T) (all []T) {
	if !collection.IsList() {
		return Each(collection, most, func(t *Table) T { return read(t, t.Entry("name")) })
	}
	for _, item := range collection.Items(most) {
		t := item.Table()
		name := t.Need("name").NameOr("")
		all = append(all, read(t, names.Entry{ID: names.Slug(name), Name: name}))
	}
	return all
}

// Items returns a list's items. A lone value counts as a list of one.
func (v Value) Items(most int) []Value {
	v.noteCollection(KindList)
	if !v.Exists() {
		return nil
	}
	if v.node.Kind != KindList {
		v.loneItem = true
		return []Value{v}
	}
	return v.children(most, func(*Node) (string, string) { return v.name, "" })
}

func (v Value) children(most int, naming func(*Node) (name, step string)) []Value {
	if len(v.node.Children) > most {
		v.reader.Log.Error(v.node.Children[most].At, fmt.Sprintf("%q has %d entries; the most allowed is %d", v.name, len(v.node.Children), most), "remove some")
	}
	children := make([]Value, min(most, len(v.node.Children)))
	for i, child := range v.node.Children[:len(children)] {
		children[i] = Value{node: child, reader: v.reader, parent: &v}
		children[i].name, children[i].step = naming(child)
	}
	return children
}

// Removed reports whether a tweak deleted the entry id from this collection, or the whole collection.
func (v Value) Removed(id string) bool {
	if !v.Exists() {
		return v.parent != nil && v.parent.Removed(v.name)
	}
	_, removed := v.node.RemovedAt(id)
	return removed
}

// IgnoringErrors returns the value as the root of a reader whose problems are thrown away.
func (v Value) IgnoringErrors() Value {
	quiet := NewReader(new(diag.Log))
	quiet.printed, quiet.defaults = v.reader.printed, v.reader.defaults
	v.note(func(k *Key) { quiet.Keys = k })
	return Value{node: v.node, reader: quiet, name: v.name}
}
