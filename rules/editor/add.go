package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/dice"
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
	if each.Kinds != nil {
		return b.addField(to, name)
	}
	if _, isRows := to.tableOf(); isRows && len(to.Path) == 3 && collection.Kind != "" {
		return b.addRow(to, name)
	}
	if at, done, err := b.addFromRules(to, name, listed); done {
		return at, err
	}
	if to.Character == "" && len(to.Path) == 2 && slices.ContainsFunc(collection.Items, func(f *Field) bool {
		return f.Kind == edit.KindTable && names.Same(f.Name(), name)
	}) {
		return to, fmt.Errorf("%q is there already", name)
	}
	if table := to.parent(); table.isTable() && to.last() == "header" && len(collection.Items) == 0 {
		if width := b.editor.Get(table).width(); width > 1 {
			// Its columns have no headings yet, and the name goes to the first.
			headings := append([]edit.Value{edit.Text(name)}, slices.Repeat([]edit.Value{edit.Text("")}, width-1)...)
			return to.with("0"), b.Set(to, edit.List(headings...))
		} else if b.editor.Source(table) == nil {
			return b.addFirstColumn(to, name)
		}
	} else if len(collection.Items) > 0 {
		if err := b.recolumn(to, func(cells []edit.Value) []edit.Value { return append(cells, edit.Text("")) }); err != nil {
			return to, err
		}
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
	if key.label.SharesD100 {
		rolls, err := b.makeRoomFor(at)
		if err != nil {
			return to, err
		}
		given = append(given, rolls...)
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

// addFromRules adds, by its id, the entry of the rules that some words name, if they name one.
func (b *Batch) addFromRules(to Address, typed string, listed bool) (at Address, done bool, err error) {
	key, collection := b.editor.keyAt(to), b.editor.Get(to)
	each, collections := key.Entry, []string{key.label.Names}
	if listed {
		each = key.Item
		collections = slices.Concat(each.refersTo(), each.child("name").refersTo())
	}
	id, count := b.editor.identify(collections, typed)
	if id == "" || each.label.Printed || count > 0 && each.child("count") == nil {
		return to, false, nil
	}
	at, value := to.with(id), each.blank()
	switch {
	case listed:
		if at, value = to.with(strconv.Itoa(len(collection.items()))), edit.Text(id); count > 1 {
			value = edit.Table(value.As("name"), edit.Number(strconv.Itoa(count)).As("count"))
		}
		if collection == nil {
			return at, true, b.Set(to, edit.List(value))
		}
	case collection.Get(id) != nil:
		return to, true, fmt.Errorf("%q is there already", b.editor.printedName(collection.Get(id), collection))
	case count > 1:
		value = edit.Table(edit.Number(strconv.Itoa(count)).As("count"))
	case !value.Exists():
		return to, false, nil
	}
	return at, true, b.Set(at, value)
}

// makeRoomFor readies the rules for a new hit location, and returns its range: one face, which the widest gives up.
// All that has a figure for each location gets one for it: what a new one starts as, or else its first.
func (b *Batch) makeRoomFor(location Address) (keys []edit.Value, err error) {
	var widest Address
	var faces dice.Range
	for _, other := range b.editor.Get(location.parent()).items() {
		if r, err := dice.ParseRange(other.Get("range").text(), dice.D100); err == nil && r.High-r.Low > faces.High-faces.Low {
			widest, faces = location.parent().with(other.Key).with("range"), r
		}
	}
	if widest.Path != nil {
		keys = []edit.Value{edit.Text(dice.Range{Low: faces.High, High: faces.High}.Typed(dice.D100)).As("range")}
		err = b.Set(widest, edit.Text(dice.Range{Low: faces.Low, High: faces.High - 1}.Typed(dice.D100)))
	}
	count := len(b.editor.Get(location.parent()).items())
	b.editor.root("").walk(nil, func(f *Field, path edit.Path) {
		if f.key == nil || f.key.label.Names != location.parent().Path.String() || len(f.Items) < max(1, count) || err != nil {
			return
		}
		figure := f.key.Entry.blank()
		if !figure.Exists() {
			figure = f.Items[0].value(false)
		}
		if figure.Kind == edit.KindNumber {
			err = b.Set(Address{Path: slices.Clone(path)}.with(location.last()), figure)
		}
	})
	return keys, err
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
