package editor

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/override"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/tree"
)

// A Field is a value as it is in effect, after the tweaks. What was typed in a short form is written out:
// the weapon "dagger" is a table with that name, and a lone item is a list of one.
type Field struct {
	// Key is an entry's as typed, a fixed key's as described, or an item's index.
	Key   string    `json:"key"`
	Kind  edit.Kind `json:"kind"`
	Text  string    `json:"text,omitempty"`
	Items []*Field  `json:"items,omitempty"`
	// Means is the id of the choice that its text names, or of its kind, and Place that of the name that its key does.
	Means string `json:"means,omitempty"`
	Place string `json:"place,omitempty"`
	// Ours is what the built-in rules have, if that differs. Added marks an entry that they lack.
	Ours  *string `json:"ours,omitempty"`
	Added bool    `json:"added,omitempty"`
	// Lacks are the built-in entries that a collection no longer has.
	Lacks []Removed `json:"lacks,omitempty"`
	// Usual is, by key, what an entry takes from the rules where it says nothing.
	Usual map[string]string `json:"usual,omitempty"`
	// Result is what a formula comes to for one character.
	Result string `json:"result,omitempty"`
	// Unknown marks a key that no reader asks for.
	Unknown bool `json:"unknown,omitempty"`

	key  *Key
	node *tree.Node
	at   diag.Place
	// short is set if the file has only the first of Items.
	short, byRange bool
}

// A Removed is an entry of the built-in rules that a campaign does without.
type Removed struct {
	Name  string     `json:"name"`
	Value edit.Value `json:"value"`
}

// Get returns a fixed key as described, a collection's entry however it is spelt, or a list's item. It is nil if there is none, or f is.
func (f *Field) Get(key string) *Field {
	if f == nil {
		return nil
	}
	i := slices.IndexFunc(f.Items, func(item *Field) bool { return item.Key == key })
	if i < 0 && f.Kind == edit.KindTable {
		i = slices.IndexFunc(f.Items, func(item *Field) bool { return (item.key == nil || item.key.Name == "*") && names.Same(item.Key, key) })
	}
	if i < 0 {
		return nil
	}
	return f.Items[i]
}

// Name returns what an entry is called: its name or title, or else its key.
func (f *Field) Name() string {
	for _, key := range []string{"name", "title"} {
		if name := f.Get(key); name != nil && strings.TrimSpace(name.Text) != "" {
			return name.Text
		}
	}
	return names.Title(f.Key)
}

var kinds = map[tree.Kind]edit.Kind{tree.KindTable: edit.KindTable, tree.KindList: edit.KindList, tree.KindNumber: edit.KindNumber, tree.KindBool: edit.KindBool}

// newField is given the folded keys that lead to the node. A key that no reader knows has no description.
func newField(n *tree.Node, key *Key, path []string) *Field {
	f := &Field{
		Key: n.Key, Kind: cmp.Or(kinds[n.Kind], edit.KindText), Text: n.Text, Unknown: key == nil,
		key: key, node: n, at: n.At,
	}
	if key != nil && key.Name != "*" {
		f.Key = key.Name
	} else if key != nil && key.Kinds != nil {
		f.Means = kindOf(key, n)
		key = key.Kinds[f.Means]
		f.key, f.Usual = key, map[string]string{"name": names.Title(n.Key)}
	}
	if name, inner := key.shortFor(f.Kind); inner != nil {
		item := newField(n, inner, path)
		f.Kind, f.Text, f.Items, f.short, item.Key = edit.KindTable, "", []*Field{item}, true, name
		if inner == key.Item {
			f.Kind = edit.KindList
		}
		return f
	}
	for i, child := range n.Children {
		if n.Kind == tree.KindList {
			f.Items = append(f.Items, newField(child, cmp.Or(key, new(Key)).Item, append(path, "*")))
			f.Items[i].Key = strconv.Itoa(i)
		} else {
			f.Items = append(f.Items, newField(child, key.child(child.Key), append(path, names.Fold(child.Key))))
		}
	}
	if f.byRange = n.Kind == tree.KindTable && schema.Files.IsByRange(path); f.byRange {
		f.Items = inEffect(f.Items)
	}
	return f
}

// shortFor returns the key or index that a value of some kind stands for, if it is a short form.
func (k *Key) shortFor(kind edit.Kind) (string, *Key) {
	if k == nil || kind == edit.KindTable && k.Entry != nil {
		return "", nil
	}
	if k.Item != nil && k.Type == "" && kind != edit.KindList {
		return "0", k.Item
	}
	for _, name := range k.label.Short {
		if inner := k.child(name); kind != edit.KindTable && inner != nil && (inner.Item != nil) == (kind == edit.KindList) {
			return name, inner
		}
	}
	return "", nil
}

// inEffect lays each row over an earlier one with its key, and puts them in the order of their rolls.
func inEffect(typed []*Field) (rows []*Field) {
	index := map[string]int{}
	for _, row := range typed {
		i, again := index[names.Fold(row.Key)]
		// Two rows of a linked file that have one key overlap, and each needs an address at which to mend that.
		for again && row.isLinked() && rows[i] != nil && rows[i].isLinked() {
			row.Key = "0" + row.Key
			i, again = index[names.Fold(row.Key)]
		}
		if !again {
			i, rows = len(rows), append(rows, nil)
			index[names.Fold(row.Key)] = i
		}
		rows[i] = row.over(rows[i])
	}
	rows = slices.DeleteFunc(rows, func(row *Field) bool { return row == nil })
	lows := make(map[*Field]int, len(rows))
	for _, row := range rows {
		faces, err := dice.ParseRange(row.Key, dice.D100)
		if err != nil {
			return rows // they are keyed by labels, or one is mistyped
		}
		lows[row] = faces.Low
	}
	slices.SortStableFunc(rows, func(a, b *Field) int { return cmp.Compare(lows[a], lows[b]) })
	return rows
}

// over returns nil for a row that removes its base.
func (f *Field) over(base *Field) *Field {
	directive := func(key string) bool {
		given := f.Get(key)
		f.Items = slices.DeleteFunc(f.Items, func(item *Field) bool { return item == given })
		return given != nil && truthOf(given.Text) == "true"
	}
	if remove, replace := directive("remove"), directive("replace"); remove {
		return nil
	} else if base != nil {
		if f.at = base.at; !replace && !f.short && !base.short {
			isGiven := func(item *Field) bool { return f.Get(item.Key) != nil }
			f.Items = append(f.Items, slices.DeleteFunc(slices.Clone(base.Items), isGiven)...)
		}
	}
	return f
}

// value returns the field as it is typed, or with writtenOut, in its long form.
func (f *Field) value(writtenOut bool) edit.Value {
	if f.short && !writtenOut {
		return f.Items[0].value(false).As(f.Key)
	}
	v := edit.Value{Key: f.Key, Kind: f.Kind, Text: f.Text}
	for _, item := range f.Items {
		v.Items = append(v.Items, item.value(false))
	}
	return v
}

// truthOf returns "true" or "false" for any way to write those, or else "".
func truthOf(text string) string {
	return map[string]string{"true": "true", "yes": "true", "false": "false", "no": "false"}[strings.ToLower(text)]
}

// text and items are those of a field that may be nil.
func (f *Field) text() string { return cmp.Or(f, new(Field)).Text }

func (f *Field) items() []*Field { return cmp.Or(f, new(Field)).Items }

func (f *Field) isLinked() bool { return override.IsLinked(f.node) }

func (f *Field) holdsOthers() bool { return f.Kind == edit.KindTable || f.Kind == edit.KindList }

// walk visits parents first. The path is only good until visit returns.
func (f *Field) walk(path edit.Path, visit func(*Field, edit.Path)) {
	visit(f, path)
	for _, item := range f.Items {
		item.walk(append(path, item.Key), visit)
	}
}
