package tree

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// A Reader hands out a tree's values, and remembers which keys were asked for.
type Reader struct {
	Log    *diag.Log
	opened []*Table
}

// NewReader returns a reader that logs to log.
func NewReader(log *diag.Log) *Reader { return &Reader{Log: log} }

// Root returns a node as a value.
func (r *Reader) Root(n *Node) Value { return Value{node: n, reader: r, name: n.Key} }

// Finish logs every key that nothing asked for, and every needed key that is missing.
func (r *Reader) Finish() {
	for _, table := range r.opened {
		table.finish()
	}
}

// Accepted returns the path of every key asked for, with * for an entry's id.
func (r *Reader) Accepted() []string {
	var paths []string
	for _, table := range r.opened {
		for _, key := range table.asked {
			paths = append(paths, strings.TrimPrefix(table.path()+"."+key, "."))
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// A Table is a value whose keys are fixed, as opposed to a collection of entries.
type Table struct {
	Value
	asked, missing []string
	used           []*Node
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
	child := t.node.child(strings.ReplaceAll(key, "_", ""))
	if child != nil {
		t.used = append(t.used, child)
	}
	return Value{node: child, reader: t.reader, parent: &t.Value, name: key, step: key}
}

// Need is Get for a key that must be there.
func (t *Table) Need(key string) Value {
	value := t.Get(key)
	if t.Exists() && !value.Exists() {
		t.missing = append(t.missing, key)
		t.reader.Log.Pending()
	}
	return value
}

// Entry returns the id of a collection's entry, and its name: the one under key, or else made from the id.
func (t *Table) Entry(key string) names.Entry {
	id := names.Slug(t.name)
	if id == "" && t.Exists() {
		t.Fail(fmt.Sprintf("the id %q has no letter or digit", t.name), "give the entry an id such as long-sword")
	}
	return names.Entry{ID: id, Name: t.Get(key).NameOr(names.Title(t.name))}
}

func (t *Table) finish() {
	if !t.Exists() {
		return
	}
	log := t.reader.Log
	for _, child := range t.node.Children {
		if slices.Contains(t.used, child) {
			continue
		}
		hint := ""
		if !log.Crowded() {
			meant := names.Closest(child.Key, t.asked)
			t.missing = slices.DeleteFunc(t.missing, func(key string) bool { return key == meant })
			hint = t.hintFor(child.Key)
		}
		log.Error(child.At, fmt.Sprintf("unknown key %q%s", child.Key, t.where()), hint)
	}
	for _, key := range t.missing {
		log.Error(t.Latest(), fmt.Sprintf("%q is missing%s", key, t.where()), fmt.Sprintf("add %s = … there", key))
	}
}

func (t *Table) hintFor(key string) string {
	if hint := t.misplaced(key); hint != "" {
		return hint
	}
	return names.Suggest(key, t.asked)
}

// misplaced explains a key that belongs at the top of the file but was typed under a heading.
func (v Value) misplaced(key string) string {
	top := v.reader.opened[0]
	if v.parent != nil && slices.ContainsFunc(top.asked, func(asked string) bool { return names.Fold(asked) == names.Fold(key) }) {
		return fmt.Sprintf("a line belongs to the [heading] above it: move %q to the top of the file, before any heading", key)
	}
	return ""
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

// Entries returns a collection's entries in order. Past most, it logs that and returns none.
func (v Value) Entries(most int) []Value {
	if !v.is(KindTable) {
		return nil
	}
	return v.children(most, func(child *Node) (string, string) { return child.Key, "*" })
}

// Each reads every entry of a collection as a table.
func Each[T any](collection Value, most int, read func(*Table) T) []T {
	var all []T
	for _, entry := range collection.Entries(most) {
		if table := entry.Table(); table.Exists() {
			all = append(all, read(table))
		}
	}
	return all
}

// Items returns a list's items. A lone value counts as a list of one.
func (v Value) Items(most int) []Value {
	if !v.Exists() {
		return nil
	}
	if v.node.Kind != KindList {
		return []Value{v}
	}
	return v.children(most, func(*Node) (string, string) { return v.name, "" })
}

func (v Value) children(most int, naming func(*Node) (name, step string)) []Value {
	if len(v.node.Children) > most {
		v.reader.Log.Error(v.node.Children[most].At, fmt.Sprintf("%q has %d entries; the most allowed is %d", v.name, len(v.node.Children), most), "remove some")
		return nil
	}
	children := make([]Value, len(v.node.Children))
	for i, child := range v.node.Children {
		children[i] = Value{node: child, reader: v.reader, parent: &v}
		children[i].name, children[i].step = naming(child)
	}
	return children
}

// Removed reports whether a tweak deleted the entry id from this collection.
func (v Value) Removed(id string) bool {
	return v.Exists() && slices.Contains(v.node.removed, names.Fold(id))
}

// Apart returns the value as the root of a reader whose problems are thrown away.
func (v Value) Apart() Value {
	return Value{node: v.node, reader: NewReader(new(diag.Log)), name: v.name}
}
