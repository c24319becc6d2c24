package merge

import (
	"fmt"
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/field"
)

// A shape says which keys of a character hold tables, and which hold things. A thing has a name, and perhaps figures.
// Every version is given all of them, so that having no gear is the same as an empty [gear].
type shape struct {
	tables []string
	lists  []list
}

// A list is where some things are.
type list struct {
	path edit.Path
	// keyed is set if the program writes them as a table, as it does d100 gear.
	keyed bool
	// fixed is set if every character has every row, though a file holds only those with a figure.
	fixed bool
}

func shapeOf(fields *field.Set, versions ...edit.Value) (s shape) {
	add := func(l list) {
		if s.list(l.path) == nil {
			s.lists = append(s.lists, l)
		}
	}
	for _, version := range versions {
		for _, v := range version.Items {
			switch {
			case v.Key == "gear" || v.Key == "weapons":
				add(list{path: edit.Path{v.Key}, keyed: v.Key == "gear" && isTable(v)})
			case isTable(v) && !slices.Contains(s.tables, v.Key):
				s.tables = append(s.tables, v.Key)
			}
		}
	}
	for i := 0; fields != nil && slices.Contains(s.tables, "fields") && i < len(fields.All); i++ {
		if f := fields.All[i]; f.Kind == field.List {
			add(list{path: edit.Path{"fields", f.ID}, fixed: f.Fixed})
		}
	}
	return s
}

// list returns the one at a path, or nil.
func (s shape) list(path edit.Path) *list {
	if i := slices.IndexFunc(s.lists, func(l list) bool { return slices.Equal(l.path, path) }); i >= 0 {
		return &s.lists[i]
	}
	return nil
}

// isThing reports whether a path leads to one in a list, or to a piece of armour.
func (s shape) isThing(path edit.Path) bool {
	return len(path) > 1 && (s.list(path[:len(path)-1]) != nil || len(path) == 2 && path[0] == "armour")
}

// A version is a character in plain values, in which each list is a table of things.
type version struct{ edit.Value }

// plain returns a character as a version whose things have no keys yet. What is empty is left out, and so is the id.
func (s shape) plain(character edit.Value) version {
	v := version{edit.Table(slices.DeleteFunc(slices.Clone(character.Items), func(v edit.Value) bool {
		return v.Key == "id" || v.Kind == edit.KindText && v.Text == ""
	})...)}
	for _, key := range s.tables {
		entries := slices.Clone(character.Get(key).Items)
		seen := map[string]bool{}
		for i, entry := range entries {
			if entries[i].Key = freeKey(entry.Key, seen); s.isThing(edit.Path{key, entry.Key}) {
				entries[i] = asThing(entry.As("")).As(entry.Key)
			}
		}
		v.set(edit.Path{key}, edit.Table(entries...))
	}
	for _, l := range s.lists {
		things, typed := edit.Table(), get(character, l.path)
		if typed.Exists() && typed.Kind != edit.KindList && !(isTable(typed) && l.path[0] == "gear") {
			typed = edit.List(typed.As("")) // a list of one needs no brackets
		}
		for _, item := range typed.Items {
			things.Items = append(things.Items, asThing(item))
		}
		v.set(l.path, things)
	}
	return v
}

// asThing returns a table with a name, from a name alone, or an entry of [gear] with its weight or figures.
func asThing(v edit.Value) edit.Value {
	figures := slices.DeleteFunc(slices.Clone(v.Items), func(figure edit.Value) bool {
		return figure.Key == "name" || v.Key != "" && figure.Key == "count" && figure.Text == "1"
	})
	name := v.Get("name").Text
	switch {
	case isTable(v):
	case v.Key == "":
		name = v.Text
	default:
		figures = []edit.Value{v.As("weight")}
	}
	if name == "" {
		name = v.Key
	}
	return edit.Table(append([]edit.Value{edit.Text(name).As("name")}, figures...)...)
}

func nameOf(thing edit.Value) string { return thing.Get("name").Text }

// brief returns a thing that has nothing but a name as just that.
func brief(thing edit.Value) edit.Value {
	if isTable(thing) && len(thing.Items) == 1 && thing.Items[0].Key == "name" {
		return thing.Items[0].As(thing.Key)
	}
	return thing
}

// indexOf finds a key as it is spelt, since two things may differ in nothing else.
func indexOf(table edit.Value, key string) int {
	return slices.IndexFunc(table.Items, func(v edit.Value) bool { return v.Key == key })
}

func get(table edit.Value, path edit.Path) edit.Value {
	for _, key := range path {
		i := indexOf(table, key)
		if i < 0 {
			return edit.Value{}
		}
		table = table.Items[i]
	}
	return table
}

// set copies each table on the way, since versions share them.
func (v *version) set(path edit.Path, value edit.Value) {
	inner := version{get(v.Value, path[:1])}
	if len(path) > 1 {
		inner.set(path[1:], value)
		value = inner.Value
	}
	v.Kind, v.Items = edit.KindTable, slices.Clone(v.Items)
	switch i := indexOf(v.Value, path[0]); {
	case i >= 0 && value.Exists():
		v.Items[i] = value.As(path[0])
	case i >= 0:
		v.Items = slices.Delete(v.Items, i, i+1)
	case value.Exists():
		v.Items = append(v.Items, value.As(path[0]))
	}
}

// freeKey numbers a name that is taken, and takes the result.
func freeKey(name string, taken map[string]bool) string {
	key := name
	for n := 2; taken[key]; n++ {
		key = fmt.Sprint(name, " #", n)
	}
	taken[key] = true
	return key
}

// align gives the same thing the same key in each version. Ours go by their names. A thing of the base's is the one of
// ours with its name that is most like it, and theirs follow the base in the same way. What both have added is one thing
// only if it is just the same.
func (s shape) align(base, theirs, ours version) (_, _, _ version) {
	for _, l := range s.lists {
		lists := [3][]edit.Value{}
		for i, v := range []version{base, theirs, ours} {
			lists[i] = slices.Clone(get(v.Value, l.path).Items)
		}
		if l.fixed {
			lists = withEveryRow(lists)
		}
		was, sent, ourThings := lists[0], lists[1], lists[2]
		taken := map[string]bool{}
		keyRest := func(things []edit.Value) {
			for i := range things {
				if things[i].Key == "" {
					things[i].Key = freeKey(nameOf(things[i]), taken)
				}
			}
		}
		keyRest(ourThings)
		added := slices.DeleteFunc(match(was, ourThings, true), func(v edit.Value) bool { return !v.Exists() })
		keyRest(was)
		match(sent, was, true)
		match(sent, added, false)
		keyRest(sent)
		base.set(l.path, edit.Table(was...))
		theirs.set(l.path, edit.Table(sent...))
		ours.set(l.path, edit.Table(ourThings...))
	}
	return base, theirs, ours
}

// withEveryRow adds to each list, with no figures, the rows that only the others have.
func withEveryRow(lists [3][]edit.Value) [3][]edit.Value {
	for _, row := range slices.Concat(lists[:]...) {
		for i := range lists {
			if !slices.ContainsFunc(lists[i], func(other edit.Value) bool { return nameOf(other) == nameOf(row) }) {
				lists[i] = append(lists[i], edit.Table(row.Get("name")))
			}
		}
	}
	return lists
}

// match gives things that have no key those of their namesakes among known: first the equal ones, and then, if loosely,
// the pairs with the fewest differences. It returns known, with a zero Value for each that is used.
func match(things, known []edit.Value, loosely bool) (left []edit.Value) {
	left = slices.Clone(known)
	namesakes := map[string][]int{}
	for i, thing := range known {
		namesakes[nameOf(thing)] = append(namesakes[nameOf(thing)], i)
	}
	for most, more := 0, true; more; most++ {
		more = false
		for i, thing := range things {
			for _, j := range namesakes[nameOf(thing)] {
				switch {
				case things[i].Key != "" || !left[j].Exists():
				case differing(thing, left[j]) <= most:
					things[i].Key, left[j] = left[j].Key, edit.Value{}
				default:
					more = loosely
				}
			}
		}
	}
	return left
}

// differing counts the figures in which two things differ.
func differing(a, b edit.Value) (count int) {
	for _, figure := range a.Items {
		if !figure.Equal(b.Get(figure.Key)) {
			count++
		}
	}
	for _, figure := range b.Items {
		if !a.Get(figure.Key).Exists() {
			count++
		}
	}
	return count
}
