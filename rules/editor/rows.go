package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"overcrit/rules/edit"
	"overcrit/rules/internal/dice"
)

// newRowText is what a row says until it is written: enough to be sound, and harmless if it is printed.
const newRowText = "–"

// isList reports whether a table's rows go by their order, and not by rolls.
func (f *Field) isList() bool {
	numbered, rows := f.Get("numbered"), f.Get("rows")
	return numbered != nil && truthOf(numbered.Text) == "false" || rows != nil && rows.Kind == edit.KindList
}

// width counts a table's columns.
func (f *Field) width() int {
	width := len(f.Get("header").items())
	for _, row := range f.Get("rows").items() {
		width = cmp.Or(width, len(row.Get("cells").items()))
	}
	return width
}

// typeInFile makes a change to a row in the table's linked file, unless that value is not the file's.
func (b *Batch) typeInFile(at Address, text string) (done bool, err error) {
	t := b.linkedAt(at)
	if t == nil || len(at.Path) < 5 {
		return false, nil
	}
	f, i, slot := b.editor.Get(at), t.indexOf(at.Path[3]), slotAt(at.Path[4:])
	if _, overridden := t.Overridden[at.Path[3]]; overridden && (f == nil || !f.isLinked()) {
		return false, nil
	} else if i < 0 || slot == "" {
		return true, errGone
	}
	return true, t.set(i, slot, text)
}

// addRow is given the rolls that the row covers, or in a list, its text.
func (b *Batch) addRow(rows Address, typed string) (Address, error) {
	table, all := b.editor.Get(rows.parent()), b.editor.Get(rows)
	key, text := typed, newRowText
	switch {
	case all.Kind == edit.KindList:
		key, text = strconv.Itoa(len(all.Items)), typed
	case table.isList():
		last := 0
		for _, row := range all.Items {
			faces, _ := dice.ParseRange(row.Key, dice.D100)
			last = max(last, faces.High)
		}
		key, text = strconv.Itoa(last+1), typed
	case all.Get(key) != nil:
		return rows, fmt.Errorf("%q is there already", key)
	}
	if t := b.linkedAt(rows); t != nil {
		if err := cmp.Or(t.mayShift(), checkRolls(key)); err != nil {
			return rows, err
		}
		return rows.with(key), t.add(key, text)
	}
	value := edit.Text(text)
	if width := table.width(); width > 1 {
		value = edit.List(append([]edit.Value{value}, slices.Repeat([]edit.Value{edit.Text("")}, width-1)...)...)
	}
	return rows.with(key), b.Set(rows.with(key), value)
}

// addFirstColumn makes columns of the rows' titles and text too, so that the new one takes the place of neither.
func (b *Batch) addFirstColumn(header Address, name string) (Address, error) {
	typed := b.editor.Get(header.parent().with("rows"))
	var keys []string
	var headings []edit.Value
	for _, column := range [][2]string{{"title", "Name"}, {"text", "Text"}} {
		if slices.ContainsFunc(typed.items(), func(row *Field) bool { return row.value(true).Get(column[0]).Text != "" }) {
			keys, headings = append(keys, column[0]), append(headings, edit.Text(column[1]))
		}
	}
	added := header.with(strconv.Itoa(len(headings)))
	if err := b.Set(header, edit.List(append(headings, edit.Text(name))...)); err != nil || keys == nil {
		return added, err
	}
	rows := typed.value(false)
	for i, f := range typed.Items {
		row := f.value(true)
		var cells []edit.Value
		for _, key := range keys {
			cells = append(cells, edit.Text(row.Get(key).Text))
		}
		rows.Items[i] = withCells(row, append(cells, edit.Text("")), keys...).As(f.Key)
	}
	return added, b.Set(header.parent().with("rows"), rows)
}

// withCells returns a row, in its shortest form, with some cells in place of its own and of some other keys.
func withCells(row edit.Value, cells []edit.Value, replaced ...string) edit.Value {
	words := edit.List(cells...).As("cells")
	if len(cells) == 1 {
		words = cells[0].As("text")
	}
	others := slices.DeleteFunc(row.Items, func(v edit.Value) bool { return v.Key == "cells" || slices.Contains(replaced, v.Key) })
	if len(others) > 0 {
		return edit.Table(append(others, words)...)
	}
	return words
}

func checkRolls(key string) error {
	if _, err := dice.ParseRange(key, dice.D100); err != nil {
		return fmt.Errorf("%q is not a roll: type one number, or a range such as 11-15", key)
	}
	return nil
}

// removeFromFile removes a row, or empties a key of it, in the table's linked file, unless only TOML has that.
func (b *Batch) removeFromFile(at Address) (done bool, err error) {
	t := b.linkedAt(at)
	if t == nil || len(at.Path) != 4 {
		return b.typeInFile(at, "")
	}
	i := t.indexOf(at.last())
	if i < 0 {
		return true, b.Settle(at, false)
	}
	if _, overridden := t.Overridden[at.last()]; overridden {
		delete(t.Overridden, at.last())
		err = b.Settle(at, false)
	}
	if err = cmp.Or(err, t.mayShift()); err != nil {
		return true, err
	}
	return true, t.remove(i)
}

// renameInFile gives a row of a linked file other rolls.
func (b *Batch) renameInFile(at Address, key string) (done bool, err error) {
	t := b.linkedAt(at)
	if t == nil || len(at.Path) != 4 || t.indexOf(at.last()) < 0 {
		return false, nil
	}
	if _, overridden := t.Overridden[at.last()]; overridden {
		return true, fmt.Errorf("this row is changed outside %s: settle that first", t.File)
	}
	if err := checkRolls(key); err != nil {
		return true, err
	}
	return true, t.set(t.indexOf(at.last()), keySlot, key)
}

// swapRows changes the places of two neighbours in a list whose rows are keyed by their places.
func (b *Batch) swapRows(rows Address, first, second *Field) error {
	if !b.editor.Get(rows.parent()).isList() {
		return errors.New("these rows are in the order of their rolls")
	}
	if t := b.linkedAt(rows); t != nil {
		if err := t.mayShift(); err != nil {
			return err
		}
		return t.swap(t.indexOf(first.Key))
	}
	if err := b.Set(rows.with(first.Key), second.value(false)); err != nil {
		return err
	}
	return b.Set(rows.with(second.Key), first.value(false))
}

// recolumn follows a change to a table's header in each of its rows. change is given a row's cells.
func (b *Batch) recolumn(header Address, change func(cells []edit.Value) []edit.Value) error {
	if len(header.Path) != 3 || !header.parent().isTable() || header.last() != "header" {
		return nil
	}
	if source := b.editor.Source(header.parent()); source != nil {
		return fmt.Errorf("its columns are those of %s: change them there", source.File)
	}
	table := b.editor.Get(header.parent())
	if table.Get("rows") == nil {
		return nil
	}
	rows, width := table.Get("rows").value(false), len(table.Get("header").items())
	for i, f := range table.Get("rows").Items {
		row := f.value(true)
		cells := row.Get("cells").Items
		if cells == nil {
			cells = []edit.Value{edit.Text(row.Get("text").Text)}
		}
		cells = change(append(cells, slices.Repeat([]edit.Value{edit.Text("")}, max(0, width-len(cells)))...))
		rows.Items[i] = withCells(row, cells, "text").As(f.Key)
	}
	return b.Set(header.parent().with("rows"), rows)
}
