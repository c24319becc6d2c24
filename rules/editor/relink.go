package editor

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/link"
	"overcrit/rules/internal/names"
)

// handoutsOf returns the handouts that are read from a file.
func (e *Editor) handoutsOf(path string) (all []Address) {
	for _, handout := range e.root("").Get("handouts").items() {
		if file := handout.Get("file"); file != nil && e.pathOf(file.Text) == path {
			all = append(all, Address{Path: edit.Path{"handouts", handout.Key}})
		}
	}
	return all
}

// Link copies a spreadsheet or a list into the campaign as a table, and returns that table. Its rows may have mistakes,
// which are then mended on its form. It fails if no rows can be read from the file.
func (b *Batch) Link(file rules.File) (Address, error) {
	stem := cmp.Or(names.Slug(link.Stem(file.Name)), "table")
	table, path := Address{Path: edit.Path{"tables", stem}}, b.freeName(filepath.Join("tables", stem), filepath.Ext(file.Name))
	if b.editor.Get(table) != nil {
		return table, fmt.Errorf("%q is there already", stem)
	}
	b.linked[path] = file.Data
	if err := b.Set(table, edit.Table(edit.Text("tables/"+filepath.Base(path)).As("file"))); err != nil {
		return table, err
	}
	if b.preview().Source(table) == nil {
		return table, fmt.Errorf("no table was found in %s", file.Name)
	}
	return table, nil
}

// Rewrite replaces the whole of a linked file. A page's table has the id of its heading,
// so where that changes, all that names the table follows it.
func (b *Batch) Rewrite(path string, data []byte) error {
	i := slices.IndexFunc(b.editor.Files.Linked, func(file rules.File) bool { return b.editor.pathOf(file.Name) == path })
	if i < 0 || !b.editor.MayWrite(path) {
		return errGone
	}
	b.linked[path], b.was[path] = data, b.editor.Files.Linked[i].Data
	before := b.editor.read(path)
	if len(before) == 0 {
		return nil
	}
	after := b.preview().read(path)
	for _, old := range slices.Sorted(maps.Keys(before)) {
		for _, key := range slices.Sorted(maps.Keys(after)) {
			if after[old] == nil && before[key] == nil && slices.EqualFunc(before[old], after[key], sameRow) {
				delete(after, key)
				if err := b.moveTable(Address{Path: edit.Path{"tables", old}}, key); err != nil {
					return err
				}
				break
			}
		}
	}
	return nil
}

// moveTable has all that TOML says of a table go by another id.
func (b *Batch) moveTable(table Address, id string) error {
	var naming []Address
	for _, deck := range b.editor.Decks(table.last()) {
		if b.editor.Get(deck.with("table")) == nil {
			naming = append(naming, deck.with("table"))
		}
	}
	for _, r := range b.editor.referencesTo(table) {
		naming = append(naming, r.at)
	}
	for _, at := range naming {
		if err := b.Set(at, edit.Text(id)); err != nil {
			return err
		}
	}
	for _, file := range b.ownFiles("") {
		if doc, err := b.document(file); err == nil && doc.Line(table.Path) > 0 {
			if err := doc.Rename(table.Path, id); err != nil {
				return err
			}
		}
	}
	return nil
}
