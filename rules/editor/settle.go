package editor

import (
	"slices"

	"overcrit/rules/edit"
)

// Settle ends what TOML says of one row of a linked table. With keep, that is first written into the table's file.
func (b *Batch) Settle(row Address, keep bool) error {
	t := b.linkedAt(row)
	if t == nil || len(row.Path) != 4 {
		return errGone
	}
	if err := b.removeEverywhere(row); err != nil {
		return err
	}
	if err := b.removeSpentRows(row.parent()); err != nil || !keep {
		return err
	}
	f, i := b.editor.Get(row), t.indexOf(row.last())
	switch {
	case f == nil && i < 0:
		return nil
	case f == nil && len(t.Overridden) > 1 && t.field.isList():
		return t.mayShift()
	case f == nil:
		return t.remove(i)
	case i < 0:
		if err := t.add(f.Key, newRowText); err != nil {
			return err
		}
		i = slices.IndexFunc(t.rows(), func(r fileRow) bool { return r.values[keySlot] == f.Key })
		if i < 0 || t.field.isList() {
			i = len(t.rows()) - 1
		}
	}
	var err error
	f.walk(nil, func(part *Field, path edit.Path) {
		if slot := slotAt(path); slot != "" && err == nil {
			err = t.set(i, slot, part.Text)
		}
	})
	return err
}

// removeSpentRows takes away the headings that the last row of a table leaves behind in a tweak.
func (b *Batch) removeSpentRows(rows Address) error {
	for _, file := range b.editor.Files.Tweaks {
		for _, path := range []edit.Path{rows.Path, rows.Path[:2], rows.Path[:1]} {
			if doc := b.open[file.Name]; doc != nil && doc.Get(path).Equal(edit.Table()) {
				if err := doc.Remove(path); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
