package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"overcrit/rules/edit"
)

var errGone = errors.New("that is no longer there")

// keyAt returns the description of an address, which is empty for a key that no reader knows.
func (e *Editor) keyAt(at Address) (key *Key) {
	if key = e.wordsAt(at); key != nil {
		for _, step := range at.Path[2:] {
			key = cmp.Or(key.Item, key.child(step), new(Key))
		}
		return key
	}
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
	case key.Type == "formula" && strings.Trim(text, "-0123456789") == "":
		return edit.Number(text)
	case key.Type == "bool" && (text == "true" || text == "false"):
		return edit.Bool(text == "true")
	}
	return edit.Text(text)
}

// Type gives a key what someone typed for it. A name of something in the rules is written as its id, and a new name
// is followed by all that used the old one. A blank puts back what is usual for a key that may be left out.
func (b *Batch) Type(at Address, text string) error {
	if len(at.Path) == 0 {
		return errGone
	}
	if isField := b.editor.isField(at.parent()); isField && at.last() == "kind" {
		return b.rekind(at.parent(), text)
	} else if isField && at.last() == "name" {
		return cmp.Or(b.keepValues(at.parent()), b.retype(at, text))
	}
	if err := b.followCell(at, text); err != nil {
		return err
	}
	text = b.editor.asID(at, text)
	if done, err := b.typeInFile(at, text); done {
		return err
	}
	if err := b.retype(at, text); err != nil {
		return err
	}
	if at.last() != "name" {
		if err := b.renameBelonging(at.parent()); err != nil {
			return err
		}
	}
	return b.follow(at)
}

func (b *Batch) retype(at Address, text string) error {
	key, parent := b.editor.keyAt(at), b.editor.Get(at.parent())
	blank, inList := strings.TrimSpace(text) == "", parent != nil && parent.Kind == edit.KindList
	if parent != nil && parent.short && !inList && parent.Items[0].Key == at.last() { // it stays short
		if blank && b.editor.keyAt(at.parent().parent()).Every {
			return b.Remove(at.parent())
		}
		return b.Set(at.parent(), typedAs(key, text))
	}
	if short := b.editor.keyAt(at.parent()).label.Short; parent == nil && !blank && len(short) > 0 && short[0] == at.last() {
		return b.Set(at.parent(), typedAs(key, text))
	}
	isOther := func(f *Field) bool { return f.Key != at.last() && f.Text != "" }
	if blank && b.editor.keyAt(at.parent()).label.Optional && !slices.ContainsFunc(parent.items(), isOther) {
		if parent == nil {
			return nil
		}
		return b.Remove(at.parent())
	}
	if blank && !key.Needed && !inList && (parent == nil || !parent.byRange) {
		if b.editor.Get(at) == nil {
			return nil
		}
		return b.blank(at, key)
	}
	return b.Set(at, typedAs(key, text))
}

// blank gives a key what is usual for it. If it has a line of its own, and there is a way to say so,
// that line stays with its comment.
func (b *Batch) blank(at Address, key *Key) error {
	f, usual := b.editor.Get(at), key.label.Default
	if len(at.Path) == 1 && key.Type == "choice" {
		usual = key.Default
	}
	canSay := usual != "" || at.last() == "name" || at.last() == "title" || at.Character != "" && key.Type == "line"
	doc, err := b.holder(f, at)
	if err != nil || doc == nil || !canSay || f.holdsOthers() || doc.Line(at.Path) == doc.Line(at.parent().Path) && len(at.Path) > 1 {
		return b.Remove(at)
	}
	return b.Set(at, typedAs(key, usual))
}

// Set gives a key a value in place of all that it held.
func (b *Batch) Set(at Address, value edit.Value) error {
	if value.Kind != edit.KindTable && value.Kind != edit.KindList {
		if done, err := b.typeInFile(at, value.Text); done {
			return err
		}
	}
	doc, err := b.reach(at)
	if err != nil {
		return err
	}
	// A tweak's table would be merged with the one below, and would bring back one that it had removed.
	old := b.editor.Get(at)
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
