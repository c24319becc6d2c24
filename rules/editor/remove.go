package editor

import (
	"cmp"
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
)

// Remove deletes an entry, an item or a key. A table takes its decks and the sections that print it with it.
func (b *Batch) Remove(at Address) error {
	f := b.editor.Get(at)
	if f == nil || len(at.Path) == 0 {
		return errGone
	}
	for _, user := range b.editor.usersOf(at) {
		if err := b.Remove(user); err != nil {
			return err
		}
	}
	trail := b.editor.trail(at)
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
	comesBack := at.Character == "" && f.holdsOthers() && !b.editor.hasOwnRules() && ours.Get(at) != nil
	if err := b.removeEverywhere(at); err != nil || holder != nil && !comesBack {
		return err
	}
	tweak, err := b.houseRules(f.at.File)
	if err != nil {
		return err
	}
	return tweak.Set(at.Path, edit.Table(edit.Bool(true).As("remove")))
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
