package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/edit"
)

// Rename gives an entry another key, as when a row is to cover other rolls.
func (b *Batch) Rename(at Address, key string) error {
	f := b.editor.Get(at)
	if f == nil || len(at.Path) == 0 {
		return errGone
	}
	renamed := at.parent().with(strings.TrimSpace(key))
	if other := b.editor.Get(renamed); other != nil && other != f {
		return fmt.Errorf("%q is there already", renamed.last())
	} else if renamed.last() == "" {
		return errors.New("this cannot be blank")
	}
	if done, err := b.renameInFile(at, renamed.last()); done {
		return err
	}
	holder, err := b.holder(f, at)
	if err != nil {
		return err
	} else if holder != nil && b.onlyIn(holder, f) {
		return holder.Rename(at.Path, renamed.last())
	}
	if err := b.remove(at); err != nil {
		return err
	}
	return b.Set(renamed, f.value(false))
}

// Move puts an entry or item before its neighbour, or with later, after the next. At the end it stays where it is.
func (b *Batch) Move(at Address, later bool) error {
	f := b.editor.Get(at)
	if f == nil || len(at.Path) == 0 {
		return errGone
	}
	parent := b.editor.Get(at.parent())
	second := slices.Index(parent.Items, f)
	if later {
		second++
	}
	if second == 0 || second == len(parent.Items) {
		return nil
	}
	if parent.byRange {
		return b.swapRows(at.parent(), parent.Items[second-1], parent.Items[second])
	}
	if err := b.recolumn(at.parent(), func(cells []edit.Value) []edit.Value {
		cells[second-1], cells[second] = cells[second], cells[second-1]
		return cells
	}); err != nil {
		return err
	}
	moved, passed := at.parent().with(parent.Items[second].Key), parent.Items[second-1].Key
	if err := b.passSection(at.parent().with(passed)); err != nil {
		return err
	}
	doc, err := b.holder(f, at)
	if parent.Kind == edit.KindList || at.Character != "" {
		doc, err = b.reach(at)
	} else if slices.ContainsFunc(parent.Items, func(item *Field) bool { return item.at.File != f.at.File }) {
		doc = nil
	}
	if err != nil {
		return err
	} else if doc != nil {
		return doc.MoveBefore(moved.Path, passed)
	}
	order := slices.Clone(parent.Items)
	order[second-1], order[second] = order[second], order[second-1]
	return b.reorder(at.parent(), order)
}

// reorder states the order of entries in the tweak. Each goes after the one before, and the tweak is obeyed from the top.
func (b *Batch) reorder(collection Address, order []*Field) error {
	tweak, err := b.houseRules("")
	if err != nil {
		return err
	}
	for i, entry := range order {
		at := collection.with(entry.Key)
		switch {
		case entry.short || entry.Kind != edit.KindTable:
			return errors.New("these come from more than one file, so they cannot be put in another order")
		case i == 0:
			err = tweak.Remove(at.with("after").Path)
		default:
			err = tweak.Set(at.with("after").Path, edit.Text(order[i-1].Key))
			if before := collection.with(order[i-1].Key); err == nil && tweak.Line(before.Path) > 0 {
				err = tweak.MoveAfter(at.Path, before.last())
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
