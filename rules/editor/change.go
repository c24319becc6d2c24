package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/schema"
)

var errGone = errors.New("that is no longer there")

func (a Address) parent() Address { return Address{a.Character, a.Path[:len(a.Path)-1]} }
func (a Address) last() string    { return a.Path[len(a.Path)-1] }
func (a Address) with(key string) Address {
	return Address{a.Character, append(slices.Clip(a.Path), key)}
}

// keyAt returns the description of an address, which is empty for a key that no reader knows.
func (e *Editor) keyAt(at Address) (key *Key) {
	trail := e.trail(at)
	if len(trail) > 0 {
		key = trail[len(trail)-1].key
		for i, step := range at.Path[len(trail)-1:] {
			if key != nil && key.Item != nil && (key.Entry == nil || i == 0 && trail[len(trail)-1].Kind == edit.KindList) {
				key = key.Item
			} else {
				key = key.child(step)
			}
		}
	}
	return cmp.Or(key, new(Key))
}

// typedAs returns text as a key takes it. What is not of the key's type stays text, for the readers to explain.
func typedAs(key *Key, text string) edit.Value {
	switch {
	case key.Type == "number" || key.Type == "":
		return edit.Number(text)
	case key.Type == "bool" && (text == "true" || text == "false"):
		return edit.Bool(text == "true")
	}
	return edit.Text(text)
}

// Type gives a key what someone typed for it. A blank removes a key that may be left out.
func (b *Batch) Type(at Address, text string) error {
	if len(at.Path) == 0 {
		return errGone
	}
	key, parent := b.keyAt(at), b.Get(at.parent())
	blank, inList := strings.TrimSpace(text) == "", parent != nil && parent.Kind == edit.KindList
	if parent != nil && parent.short && !inList && parent.Items[0].Key == at.last() { // it stays short
		if blank && b.keyAt(at.parent().parent()).Every {
			return b.Remove(at.parent())
		}
		return b.Set(at.parent(), typedAs(key, text))
	}
	if short := b.keyAt(at.parent()).label.Short; parent == nil && !blank && len(short) > 0 && short[0] == at.last() {
		return b.Set(at.parent(), typedAs(key, text))
	}
	if blank && !key.Needed && !inList && (parent == nil || !parent.byRange) {
		if b.Get(at) == nil {
			return nil
		}
		return b.Remove(at)
	}
	return b.Set(at, typedAs(key, text))
}

// Set gives a key a value in place of all that it held.
func (b *Batch) Set(at Address, value edit.Value) error {
	doc, err := b.reach(at)
	if err != nil {
		return err
	}
	// A tweak's table would be merged with the one below, and would bring back one that it had removed.
	old := b.Get(at)
	layered := old != nil && old.Kind == edit.KindTable && !b.onlyIn(doc, old)
	if layered {
		if doc, err = b.houseRules(old.at.File); err != nil {
			return err
		}
	}
	if value.Kind == edit.KindTable && (layered || doc.Line(at.with("remove").Path)+doc.Line(at.with("replace").Path) > 0) {
		value.Items = append(slices.Clip(value.Items), afresh())
	}
	return doc.Set(at.Path, value)
}

// afresh is the key with which a tweak's table starts afresh.
func afresh() edit.Value { return edit.Bool(true).As("replace") }

// onlyIn reports whether all of a field was typed in one document.
func (b *Batch) onlyIn(doc *edit.Document, f *Field) bool {
	only := true
	f.walk(nil, func(part *Field, _ edit.Path) { only = only && b.open[part.at.File] == doc })
	return only
}

// removeEverywhere deletes a key from each of the campaign's own files.
func (b *Batch) removeEverywhere(at Address) error {
	for _, file := range b.ownFiles(at.Character) {
		doc, err := b.document(file)
		if err == nil {
			err = doc.Remove(at.Path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Add puts a new entry or item last in a collection, and returns its address. The name is what it is called, the rolls
// that a row covers, or the value of an item that is only that. It starts with enough to be sound, and with any values given.
func (b *Batch) Add(to Address, name string, given ...edit.Value) (Address, error) {
	key, collection := b.keyAt(to), cmp.Or(b.Get(to), new(Field))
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
	switch folded := foldAll(to.Path); {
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

func foldAll(path edit.Path) (folded []string) {
	for _, key := range path {
		folded = append(folded, names.Fold(key))
	}
	return folded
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

// Remove deletes an entry, an item or a key. A table takes its decks and the sections that print it with it.
func (b *Batch) Remove(at Address) error {
	f := b.Get(at)
	if f == nil || len(at.Path) == 0 {
		return errGone
	}
	for _, user := range b.usersOf(at) {
		if err := b.Remove(user); err != nil {
			return err
		}
	}
	trail := b.trail(at)
	if slices.ContainsFunc(trail[:len(at.Path)], func(above *Field) bool { return above.Kind == edit.KindList || above.short }) {
		doc, err := b.reach(at)
		if err != nil {
			return err
		}
		return doc.Remove(at.Path)
	}
	holder, err := b.holder(f, at)
	if err != nil {
		return err
	}
	if depth := len(at.Path); holder == nil && depth > 1 && trail[depth-2].byRange { // the keys of a row cannot be removed one by one
		row := trail[depth-1].value(true)
		row.Items = slices.DeleteFunc(row.Items, func(v edit.Value) bool { return v.Key == f.Key })
		return b.Set(at.parent(), row)
	}
	ours, _ := builtin()
	comesBack := at.Character == "" && f.holdsOthers() && !b.hasOwnRules() && ours.Get(at) != nil
	if err := b.removeEverywhere(at); err != nil || holder != nil && !comesBack {
		return err
	}
	tweak, err := b.houseRules(f.at.File)
	if err != nil {
		return err
	}
	return tweak.Set(at.Path, edit.Table(edit.Bool(true).As("remove")))
}

// usersOf returns what is of no use without a table: its decks, its sections, and handouts that have no others.
func (e *Editor) usersOf(table Address) (users []Address) {
	if table.Character != "" || len(table.Path) != 2 || table.Path[0] != "tables" {
		return nil
	}
	users = e.Decks(table.last())
	for _, handout := range cmp.Or(e.root("").Get("handouts"), new(Field)).Items {
		var printing []Address
		at, sections := Address{Path: edit.Path{"handouts", handout.Key}}, cmp.Or(handout.Get("sections"), new(Field)).Items
		for _, section := range sections {
			if shown := section.Get("table"); shown != nil && names.Same(shown.Text, table.last()) {
				printing = append(printing, at.with("sections").with(section.Key))
			}
		}
		if len(printing) > 0 && len(printing) == len(sections) {
			printing = []Address{at}
		}
		users = append(users, printing...)
	}
	return users
}

// Decks returns the decks that are drawn from a table, by its id.
func (e *Editor) Decks(table string) (decks []Address) {
	for _, deck := range cmp.Or(e.root("").Get("decks"), new(Field)).Items {
		if names.Same(cmp.Or(deck.Get("table"), &Field{Text: deck.Key}).Text, table) {
			decks = append(decks, Address{Path: edit.Path{"decks", deck.Key}})
		}
	}
	return decks
}
