package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/schema"
)

// Add puts a new entry or item last in a collection, and returns its address. The name is what it is called, the rolls
// that a row covers, or the value of an item that is only that. It starts with enough to be sound, and with any values given.
func (b *Batch) Add(to Address, name string, given ...edit.Value) (Address, error) {
	key, collection := b.editor.keyAt(to), cmp.Or(b.editor.Get(to), new(Field))
	listed := collection.Kind == edit.KindList || key.Entry == nil
	each := key.Entry
	if listed {
		each = key.Item
	}
	if name = strings.TrimSpace(name); name == "" || each == nil {
		return to, fmt.Errorf("type the %s first", cmp.Or(key.One, "name"))
	}
	value, at := each.blank(), to.with(strconv.Itoa(len(collection.Items)))
	naming := cmp.Or(each.child("name"), each.child("title"))
	switch folded := names.FoldAll(to.Path); {
	case listed && each.Keys == nil, listed && !value.Exists() && len(each.label.Short) > 0:
		value, naming = typedAs(each, name), nil
	case listed:
	case schema.Files.IsByRange(folded) || schema.Files.IsVerbatim(folded) || each.Keys == nil:
		if at, naming = to.with(name), nil; collection.Get(name) != nil {
			return to, fmt.Errorf("%q is there already", name)
		}
	default:
		at = to.with(freeID(collection, name))
	}
	if naming != nil {
		usual := slices.DeleteFunc(value.Items, func(v edit.Value) bool { return edit.Table(given...).Get(v.Key).Exists() })
		value = edit.Table(slices.Concat([]edit.Value{edit.Text(name).As(naming.Name)}, given, usual)...)
	} else if !value.Exists() {
		value = edit.Text("")
	}
	if listed && collection.Kind == "" {
		return at, b.Set(to, edit.List(value))
	}
	return at, b.Set(at, value)
}

// blank returns what a new one starts as, or the zero Value.
func (k *Key) blank() edit.Value {
	doc, err := edit.Parse("", []byte("new = "+k.label.New))
	if err != nil {
		return edit.Value{}
	}
	return doc.Get(edit.Path{"new"})
}

func freeID(collection *Field, name string) string {
	const longest = 40
	letters := []rune(names.Slug(name))
	stem := cmp.Or(strings.Trim(string(letters[:min(len(letters), longest)]), "-"), "new")
	for n, id := 2, stem; ; n, id = n+1, stem+"-"+strconv.Itoa(n) {
		if collection.Get(id) == nil && !slices.Contains([]string{"remove", "replace", "after", specimenID}, id) {
			return id
		}
	}
}
