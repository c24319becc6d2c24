package merge

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// write returns the file with some changes made. It edits single figures, so that all else stays as the GM typed it.
// Only if the file would then read differently does it write a changed thing afresh.
func (t *target) write(changes []change) ([]byte, error) {
	if len(changes) == 0 {
		return t.file.Data, nil
	}
	fine, err := t.edited(changes, false)
	coarse, coarseErr := t.edited(changes, true)
	if err == nil && (coarseErr != nil || bytes.Equal(campaign.Encoded(t.campaign, fine), campaign.Encoded(t.campaign, coarse))) {
		return fine, nil
	}
	return coarse, coarseErr
}

// A writer makes changes to a character's file.
type writer struct {
	*target
	doc *edit.Document
	// whole has it write each changed thing afresh.
	whole bool
	// ours is the character as they are so far.
	// keys has, for each list, the key of each item in the file, or "" for one that holds nothing.
	ours version
	keys map[*list][]string
}

func (t *target) edited(changes []change, whole bool) ([]byte, error) {
	doc, err := edit.Parse(t.file.Name, t.file.Data)
	none := t.shape.plain(edit.Table())
	w := &writer{target: t, doc: doc, whole: whole, keys: map[*list][]string{}}
	_, _, w.ours = t.shape.align(none, none, t.shape.plain(t.value))
	for i := 0; i < len(changes) && err == nil; i++ {
		err = w.change(changes[i])
	}
	if err != nil {
		return nil, err
	}
	return doc.Bytes(), nil
}

func (w *writer) change(c change) error {
	parent := c.path[:len(c.path)-1]
	switch {
	case c.reorders:
		return w.reorder(w.shape.list(c.path), c.theirs)
	case c.thing.Exists():
		return w.setFigure(parent, c.path[len(c.path)-1], c.thing)
	case w.shape.isThing(c.path):
		return w.setThing(c.path, c.theirs, c.follows)
	}
	return w.put(w.typedPath(c.path, c.ours.Exists()), c.theirs)
}

// put sets a value, or with none removes it.
func (w *writer) put(path edit.Path, value edit.Value) error {
	switch {
	case value.Exists():
		return w.doc.Set(path, value.As(""))
	case w.doc.Get(path).Exists():
		return w.doc.Remove(path)
	}
	return nil
}

// typedPath finds the entry that stands for a key, as "str" does for "strength": the one that can be given that key with no effect.
func (w *writer) typedPath(path edit.Path, isThere bool) edit.Path {
	table, key := path[:len(path)-1], path[len(path)-1]
	if !isThere || w.doc.Get(path).Exists() {
		return path
	}
	before := campaign.Encoded(w.campaign, w.file.Data)
	for _, entry := range w.doc.Get(table).Items {
		trial, _ := edit.Parse(w.file.Name, w.file.Data) // it has been parsed before
		renamed := w.sound && trial.Rename(within(table, entry.Key), key) == nil
		if renamed && bytes.Equal(campaign.Encoded(w.campaign, trial.Bytes()), before) {
			return within(table, entry.Key)
		}
	}
	return path
}

// isKeyed reports whether a list's things are, or are to be, the entries of a table in the file.
func (w *writer) isKeyed(l *list) bool {
	typed := w.doc.Get(l.path)
	return l.keyed && (isTable(typed) || !typed.Exists())
}

// keysOf returns the keys of a list's items in the file. It first puts brackets round a list of one.
func (w *writer) keysOf(l *list) ([]string, error) {
	if keys, known := w.keys[l]; known {
		return keys, nil
	}
	if typed := w.doc.Get(l.path); typed.Exists() && typed.Kind != edit.KindList && !w.isKeyed(l) {
		if err := w.doc.Set(l.path, edit.List(typed.As(""))); err != nil {
			return nil, err
		}
	}
	items, things := w.doc.Get(l.path).Items, get(w.ours.Value, l.path).Items
	keys := make([]string, len(items))
	for i, item := range items {
		isBlank := nameOf(asThing(item)) == "" || l.fixed && len(asThing(item).Items) == 1
		if isBlank && l.fixed {
			keys[i] = nameOf(asThing(item))
		} else if len(things) > 0 && (!isBlank || !w.sound) {
			keys[i], things = things[0].Key, things[1:]
		}
	}
	w.keys[l] = keys
	return keys, nil
}

// place returns where a thing is in the file, or nil.
func (w *writer) place(path edit.Path) (edit.Path, error) {
	l := w.shape.list(path[:len(path)-1])
	if l == nil {
		return w.typedPath(path, get(w.ours.Value, path).Exists()), nil
	}
	keys, err := w.keysOf(l)
	switch i := slices.Index(keys, path[len(path)-1]); {
	case i < 0:
		return nil, err
	case w.isKeyed(l):
		return within(l.path, w.doc.Get(l.path).Items[i].Key), err
	default:
		return within(l.path, strconv.Itoa(i)), err
	}
}

// setFigure gives a thing one figure of theirs.
func (w *writer) setFigure(path edit.Path, figure string, theirs edit.Value) error {
	figures, thing := []string{figure}, version{get(w.ours.Value, path)}
	if figure == "weight" {
		figures = []string{"listed", "weight"}
	}
	if !thing.Exists() {
		thing.Value = edit.Table(theirs.Get("name"))
	}
	for _, key := range figures {
		thing.set(edit.Path{key}, theirs.Get(key))
	}
	at, err := w.place(path)
	if err != nil || at == nil || w.whole {
		return errors.Join(err, w.setThing(path, thing.Value, atTheEnd))
	}
	w.ours.set(path, thing.Value)
	typed, l := w.doc.Get(at), w.shape.list(path[:len(path)-1])
	if isTable(typed) {
		for _, key := range figures {
			err = errors.Join(err, w.put(within(at, key), w.inUnit(path, thing.Get(key))))
		}
		return err
	}
	// It was typed as its name alone, or in [gear] as its weight.
	isWeight := l != nil && w.isKeyed(l)
	if isWeight && figure == "weight" && theirs.Get("weight").Exists() {
		return w.put(at, w.inUnit(path, theirs.Get("weight")))
	}
	grown := version{edit.Table(typed.As(map[bool]string{false: "name", true: "weight"}[isWeight]))}
	for _, key := range figures {
		grown.set(edit.Path{key}, w.inUnit(path, thing.Get(key)))
	}
	return w.put(at, brief(grown.Value))
}

// inUnit says that a plain weight is in pounds, in a file that has another unit.
func (w *writer) inUnit(thing edit.Path, figure edit.Value) edit.Value {
	unit := w.doc.Get(edit.Path{"weight_unit"})
	isPlainWeight := thing[0] != "fields" && figure.Key == "weight" && figure.Kind == edit.KindNumber
	if isPlainWeight && unit.Exists() && !names.Same(unit.Text, tree.Pounds) {
		return edit.Text(figure.Text + " " + tree.Pounds).As(figure.Key)
	}
	return figure
}

// setThing adds, replaces or, with no thing, removes one. A new one comes after the one that it follows.
func (w *writer) setThing(path edit.Path, thing edit.Value, follows string) error {
	at, err := w.place(path)
	if err != nil {
		return err
	}
	w.ours.set(path, thing)
	l, key := w.shape.list(path[:len(path)-1]), path[len(path)-1]
	thing.Items = slices.Clone(thing.Items)
	for i, figure := range thing.Items {
		thing.Items[i] = w.inUnit(path, figure)
	}
	switch {
	case l == nil:
		return w.put(at, brief(thing))
	case !thing.Exists() && at != nil:
		w.keys[l] = slices.DeleteFunc(w.keys[l], func(other string) bool { return other == key })
		return w.doc.Remove(at)
	case !thing.Exists():
		return nil
	case at != nil:
		return w.put(at, w.spelt(l, thing, at[len(at)-1]))
	}
	place := slices.Index(w.keys[l], follows) + 1
	if follows == "" {
		place = 0
	} else if place == 0 {
		place = len(w.keys[l])
	}
	if w.isKeyed(l) {
		place = len(w.keys[l])
		at = within(l.path, w.freeEntry(l, nameOf(thing)))
		err = w.put(at, w.spelt(l, thing, at[len(at)-1]))
	} else {
		err = w.doc.Insert(within(l.path, strconv.Itoa(place)), w.spelt(l, thing, "").As(""))
	}
	w.keys[l] = slices.Insert(w.keys[l], place, key)
	return err
}

func (w *writer) freeEntry(l *list, name string) string {
	key := name
	for n := 2; w.doc.Get(within(l.path, key)).Exists(); n++ {
		key = name + " " + strconv.Itoa(n)
	}
	return key
}

// spelt returns a thing as its list's neighbours are typed. In [gear], it goes under key.
func (w *writer) spelt(l *list, thing edit.Value, key string) edit.Value {
	if !w.isKeyed(l) {
		// A list of [[headings]] can hold nothing but tables.
		if items := w.doc.Get(l.path).Items; len(items) > 0 && !slices.ContainsFunc(items, func(v edit.Value) bool { return !isTable(v) }) {
			return thing
		}
		return brief(thing)
	}
	if nameOf(thing) == key {
		thing.Items = thing.Items[1:]
	}
	switch {
	case len(thing.Items) == 0:
		return edit.Table(edit.Number("1").As("count"))
	case len(thing.Items) == 1 && thing.Items[0].Key == "weight" && !w.whole:
		return thing.Items[0]
	}
	return thing
}

// reorder has the things with some keys change places, to be in that order. The rest stay put.
func (w *writer) reorder(l *list, order edit.Value) error {
	keys, err := w.keysOf(l)
	wanted := slices.Clone(keys)
	next := slices.DeleteFunc(slices.Clone(order.Items), func(key edit.Value) bool { return !slices.Contains(keys, key.Text) })
	for i, key := range keys {
		if slices.ContainsFunc(order.Items, func(other edit.Value) bool { return other.Text == key }) {
			wanted[i], next = next[0].Text, next[1:]
		}
	}
	for i := 0; i < len(keys) && err == nil; i++ {
		if from := i + slices.Index(keys[i:], wanted[i]); from != i {
			err = w.doc.MoveBefore(within(l.path, strconv.Itoa(from)), strconv.Itoa(i))
			keys = slices.Insert(slices.Delete(keys, from, from+1), i, wanted[i])
		}
	}
	w.keys[l] = keys
	return err
}
