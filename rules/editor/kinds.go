package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"overcrit/rules/edit"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// This file is the GM's own fields as entries of the rules. Each kind takes other keys, so each has a description.

var fieldKey = sync.OnceValue(func() *Key { return describeKinds("fields") })

// describeKinds shows the reader one field, or one column, of each kind that it takes there.
func describeKinds(collection string) *Key {
	ask := func(entry edit.Value) *tree.Key {
		entry.Items = append(entry.Items, edit.Table().As("warn"))
		if collection == "columns" {
			entry = edit.Table(edit.Text(field.List).As("kind"), edit.Table(entry.As("a")).As(collection))
		}
		log := new(diag.Log)
		reader := tree.NewReader(log)
		reader.Keys = new(tree.Key)
		field.Read(reader.Root(tree.Parse("", []byte("fields.a = "+entry.String()), log)).Table(), nil, nil)
		if collection == "columns" {
			return reader.Keys.Child("fields").Each.Child(collection).Each
		}
		return reader.Keys.Child("fields").Each
	}
	choices := choicesOf(nil, *labelFor("own.kind"))
	allowed := ask(edit.Table()).Child("kind").Choices
	choices = slices.DeleteFunc(choices, func(c Choice) bool {
		return c.ID != field.Formula && !slices.Contains(allowed, names.Entry{ID: c.ID})
	})
	kinds := map[string]*Key{}
	for _, kind := range choices {
		path := kind.ID + ".own"
		k := newKey(ask((&Key{label: *labelFor(path)}).blank()), nil, path)
		if columns := k.child("columns"); columns != nil {
			columns.Entry = describeKinds("columns")
		}
		k.Name, k.child("kind").Choices, k.child("kind").Default = "*", choices, kind.ID
		k.child("formula").Needed, k.child("formula").label.Hidden = true, kind.ID != field.Formula
		kinds[kind.ID] = k
	}
	each := *kinds[field.Text] // which has only the keys that all have
	each.Kinds, each.label.New = kinds, ""
	return &each
}

// kindOf returns which of its key's Kinds an entry is. One that is mistyped counts as a number.
func kindOf(key *Key, n *tree.Node) string {
	stated := names.Fold(cmp.Or(n.Child("kind"), new(tree.Node)).Text)
	switch {
	case n.Child("formula") != nil:
		return field.Formula
	case key.Kinds[stated] != nil && stated != field.Formula:
		return stated
	}
	return field.Number
}

// isField reports whether an address is that of a GM's field, or of a column of one.
func (e *Editor) isField(at Address) bool {
	return len(at.Path) > 0 && e.Get(at) != nil && cmp.Or(e.keyAt(at.parent()).Entry, new(Key)).Kinds != nil
}

// valuesOf returns what the characters have in a field or a column.
func (e *Editor) valuesOf(at Address) (values []Address) {
	game := e.GameOf(at)
	path := at.Path[len(game.At.Path):] // fields and an id, and for a column two more
	top := e.Get(game.At.with(path[0]).with(path[1]))
	for _, file := range e.Files.Characters {
		own := e.root(file.Name).Get("fields")
		if own == nil || e.systemOf(file.Name) != game.ID {
			continue
		}
		for _, value := range own.Items {
			here := Address{file.Name, edit.Path{"fields", value.Key}}
			if !names.Same(value.Key, top.Key) && (value.Unknown || !names.Same(value.key.Label, top.Name()) ||
				e.Get(game.At.with("fields").with(value.Key)) != nil) {
				continue
			}
			if len(path) == 2 {
				values = append(values, here)
				continue
			}
			for _, row := range value.Items {
				if cell := row.Get(names.Slug(at.last())); cell != nil {
					values = append(values, here.with(row.Key).with(cell.Key))
				}
			}
		}
	}
	return values
}

// addField gives a new field an id that a formula can use, and that means nothing else there.
func (b *Batch) addField(to Address, name string) (Address, error) {
	collection := b.editor.Get(to)
	if slices.ContainsFunc(collection.items(), func(f *Field) bool { return names.Same(f.Name(), name) }) {
		return to, fmt.Errorf("%q is there already", name)
	}
	id, taken := freeID(collection, name), []string{"and", "or", "not", "name", "usual", "values"}
	if set := b.editor.termsOf(b.editor.GameOf(to).ID, b.editor.reread); set != nil && to.last() == "fields" {
		for _, offered := range field.Offered(set, nil, nil) {
			taken = append(taken, strings.TrimSuffix(offered.ID, "("))
		}
	}
	if unicode.IsDigit(rune(id[0])) || slices.ContainsFunc(taken, func(other string) bool { return names.Same(other, id) }) {
		id = freeID(collection, "own "+name)
	}
	return to.with(id), b.putLast(to, edit.Table(edit.Text(name).As("name")).As(id))
}

// putLast adds fields after all the others, some of which may have headings of their own further down the file.
func (b *Batch) putLast(to Address, fields ...edit.Value) error {
	last := ""
	if others := b.editor.Get(to).items(); others != nil {
		last = others[len(others)-1].Key
	}
	for _, value := range fields {
		at := to.with(value.Key)
		doc, err := b.reach(at)
		if err == nil {
			err = doc.Set(at.Path, value)
		}
		if err == nil && last != "" && doc.Line(to.with(last).Path) > doc.Line(at.Path) {
			err = doc.MoveAfter(at.Path, last)
		}
		if last = value.Key; err != nil {
			return err
		}
	}
	return nil
}

// rekind makes a field another kind. It keeps the keys that mean the same for both, and the values that still make sense.
func (b *Batch) rekind(at Address, kind string) error {
	f, next := b.editor.Get(at), b.editor.keyAt(at.parent()).Entry.Kinds[kind]
	if next == nil {
		return fmt.Errorf("there is no kind %q here", kind)
	} else if f.Means == kind {
		return nil
	}
	kept := map[string]bool{}
	for _, item := range f.Items {
		inner := next.child(item.Key)
		kept[item.Key] = inner != nil && item.key != nil && inner.Type == item.key.Type && item.Key != "kind" && item.Key != "formula"
	}
	start := next.blank().Items
	if from := next.child("from"); from != nil && from.Needed && !kept["from"] {
		table := b.editor.tableFor(f.Name())
		if table == "" {
			return errors.New("a choice is a row of a table, and players can see none yet: make one under Tables first")
		}
		start = append(start, edit.Text(table).As("from"))
	}
	// What is new comes first, since a field that is left with no keys could lose its place.
	for _, value := range start {
		if !kept[value.Key] {
			if err := b.Set(at.with(value.Key), value); err != nil {
				return err
			}
		}
		kept[value.Key] = true
	}
	var going []Address
	for _, item := range f.Items {
		if !kept[item.Key] {
			going = append(going, at.with(item.Key))
		}
	}
	was, now := boxTypes[f.Means], boxTypes[kind]
	if stays := was != "" && (was == now || was != "bool" && (now == "line" || now == "text")); !stays {
		going = append(going, b.editor.valuesOf(at)...)
	}
	for _, gone := range going {
		if err := b.remove(gone); err != nil {
			return err
		}
	}
	return nil
}

// tableFor returns the table that a new choice starts from: the one of its name, or else the last that players may see.
func (e *Editor) tableFor(name string) (id string) {
	for _, table := range e.root("").Get("tables").items() {
		if names.Same(table.Get("audience").text(), "gm") {
			continue
		}
		if id = names.Slug(table.Key); strings.HasPrefix(names.Fold(table.Name()), names.Fold(name)) {
			break
		}
	}
	return id
}

// keepValues has the characters who go by a field's name go by its id, before that name changes.
func (b *Batch) keepValues(at Address) error {
	for _, value := range b.editor.valuesOf(at) {
		if !names.Same(value.last(), at.last()) {
			if err := b.Rename(value, at.last()); err != nil {
				return err
			}
		}
	}
	return nil
}

// passSection gives the section that a field starts to the one after it, which is about to take its place.
func (b *Batch) passSection(at Address) error {
	if !b.editor.isField(at) {
		return nil
	}
	f, all := b.editor.Get(at), b.editor.Get(at.parent()).Items
	next := slices.Index(all, f) + 1
	if f.Get("section") == nil || next == len(all) || all[next].Get("section") != nil {
		return nil
	}
	if err := b.Set(at.parent().with(all[next].Key).with("section"), f.Get("section").value(false)); err != nil {
		return err
	}
	return b.remove(at.with("section"))
}
