package editor

import (
	"cmp"
	"slices"
	"strconv"

	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
)

// Remove deletes an entry, an item or a key, and with it its [Editor.Users]. A column takes its cells.
func (b *Batch) Remove(at Address) error {
	if b.editor.Get(at) == nil || len(at.Path) == 0 {
		return errGone
	}
	if done, err := b.removeFromFile(at); done {
		return err
	}
	for _, user := range slices.Backward(b.editor.Users(at)) { // so that the items of a list keep their places
		if err := b.remove(user); err != nil {
			return err
		}
	}
	if err := cmp.Or(b.releaseTables(at), b.passSection(at)); err != nil {
		return err
	}
	if column, err := strconv.Atoi(at.last()); err == nil && len(b.editor.Get(at.parent()).Items) > 1 {
		if err := b.recolumn(at.parent(), func(cells []edit.Value) []edit.Value {
			return slices.Delete(cells, column, column+1)
		}); err != nil {
			return err
		}
	} else if at.Character == "" && len(at.Path) == 4 && at.Path[0] == "tables" && at.Path[2] == "header" {
		at = at.parent() // an empty header is not the same as none
	}
	return b.remove(at)
}

func (b *Batch) remove(at Address) error {
	f := b.editor.Get(at)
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

// Users returns what is of no use without an entry of the rules: the pieces of an armour that characters wear,
// what they have in a field, a creature's places in fights, a table's decks,
// and the like. What must name something is not among them.
func (e *Editor) Users(entry Address) (users []Address) {
	switch {
	case e.isField(entry):
		return e.valuesOf(entry)
	case entry.Character != "" || len(entry.Path) < 2 || len(entry.Path) > 3:
		return nil
	case entry.isTable():
		return e.printersOf(entry)
	case len(entry.Path) == 2 && entry.Path[0] == "games":
		for _, system := range e.Get(Address{Path: edit.Path{"systems"}}).items() {
			if names.Same(system.Text, entry.last()) {
				users = append(users, Address{Path: edit.Path{"systems", system.Key}})
			}
		}
		return users
	}
	going, _ := e.tablesIn(entry)
	for _, table := range going {
		for _, user := range e.printersOf(table) {
			isWithin := slices.Equal(user.Path[:2], entry.Path)
			if !isWithin && !slices.ContainsFunc(users, func(other Address) bool { return slices.Equal(other.Path, user.Path) }) {
				users = append(users, user)
			}
		}
	}
	for _, r := range e.referencesTo(entry) {
		if key := e.keyAt(r.owner); !key.Needed && r.owner.last() != "size" {
			users = append(users, r.owner)
		}
	}
	return users
}

// tablesIn returns the tables that a handout's file gives: those that go with that handout, and those that another link keeps.
func (e *Editor) tablesIn(handout Address) (going, staying []Address) {
	file := e.Get(handout.with("file"))
	if handout.Character != "" || handout.Path[0] != "handouts" || file == nil {
		return nil, nil
	}
	path := e.pathOf(file.Text)
	for _, table := range e.root("").Get("tables").items() {
		at := Address{Path: edit.Path{"tables", table.Key}}
		switch source := e.Source(at); {
		case source == nil || source.path != path:
		case table.Get("file") == nil && len(e.handoutsOf(path)) == 1:
			going = append(going, at)
		default:
			staying = append(staying, at)
		}
	}
	return going, staying
}

// releaseTables readies the tables of a handout that is being removed. One that stays keeps the audience that it took from it.
func (b *Batch) releaseTables(handout Address) (err error) {
	going, staying := b.editor.tablesIn(handout)
	for _, table := range going {
		err = cmp.Or(err, b.removeEverywhere(table))
	}
	for _, table := range staying {
		if audience := b.editor.Get(table.with("audience")); audience != nil && audience.isLinked() {
			err = cmp.Or(err, b.Set(table.with("audience"), audience.value(false)))
		}
	}
	return err
}

// printersOf returns a table's decks, its sections, and the handouts that have no others.
func (e *Editor) printersOf(table Address) (users []Address) {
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
