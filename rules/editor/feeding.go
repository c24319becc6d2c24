package editor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
)

// A table that feeds a sheet has no ids: characters and encounters name its rows, and formulas its columns, by what is printed.

// followCell carries those along when text is typed over the name of a row or a column. A name that is typed letter
// by letter may pass through a blank or through another's, where they could not follow, so that waits for the next letter.
func (b *Batch) followCell(at Address, text string) error {
	old := b.editor.Get(at).text()
	if at.Character != "" || len(at.Path) < 4 || at.Path[0] != "tables" {
		return nil
	}
	if row := b.editor.Get(at.parent()); at.last() == "title" { // without which a row goes by its first words
		first := cmp.Or(row.Get("cells").Get("0"), row.Get("text")).text()
		old, text = cmp.Or(old, first), cmp.Or(text, first)
	}
	table, follow := Address{Path: at.Path[:2]}, (*Batch).followColumn
	if at.Path[2] == "rows" && slices.Contains([]string{"title", "text", "cells.0"}, strings.Join(at.Path[4:], ".")) {
		follow = (*Batch).followRow
	} else if at.Path[2] != "header" {
		return nil
	}
	isTaken := false
	for _, sibling := range b.editor.Get(table.with(at.Path[2])).items() {
		for _, key := range at.Path[4:] {
			sibling = sibling.Get(key)
		}
		if sibling != b.editor.Get(at) && names.Same(sibling.text(), old) {
			return nil // its users may mean the other
		}
		isTaken = isTaken || sibling != b.editor.Get(at) && names.Same(sibling.text(), text)
	}
	if names.Slug(old) == "" {
		return nil
	} else if names.Slug(text) != "" && !isTaken {
		return follow(b, table, old, text)
	}
	trial := b.editor.Batch()
	if err := follow(trial, table, old, old+" 2"); err != nil || trial.Writes() == nil {
		return err
	}
	return fmt.Errorf("%q is in use, so it needs a name that no other has", old)
}

// fedBy returns the keys with which games name a table.
func (e *Editor) fedBy(table Address) (keys []Address) {
	for _, game := range e.Games() {
		e.Get(game.At).walk(slices.Clip(game.At.Path), func(f *Field, path edit.Path) {
			if f.Key != "from" && f.Key != "table" {
				return
			}
			if named, _ := e.find(f.key.refersTo(), f.Text); slices.Equal(named.Path, table.Path) {
				keys = append(keys, Address{Path: slices.Clone(path)})
			}
		})
	}
	return keys
}

func (b *Batch) followRow(table Address, old, text string) error {
	var naming []Address
	for _, from := range b.editor.fedBy(table) {
		owner := from.parent()
		if !b.editor.isField(owner) {
			if err := b.followFoe(b.editor.GameOf(owner).ID, old, text); err != nil {
				return err
			}
			continue
		}
		naming = append(naming, owner.with("default"))
		for _, value := range b.editor.valuesOf(owner) {
			naming = append(naming, value)
			for _, row := range b.editor.Get(value).Items {
				naming = append(naming, value.with(row.Key).with("name"))
			}
		}
	}
	for _, at := range naming {
		if names.Same(b.editor.Get(at).text(), old) {
			if err := b.retype(at, text); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *Batch) followFoe(game, old, text string) error {
	for _, fight := range b.editor.root("").Get("encounters").items() {
		at := Address{Path: edit.Path{"encounters", fight.Key, "foes", names.Slug(old)}}
		if b.editor.Get(at) != nil && names.Same(cmp.Or(fight.Get("system").text(), game), game) {
			if err := b.Rename(at, names.Slug(text)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *Batch) followColumn(table Address, old, text string) (err error) {
	asName := func(text string) string { return strings.ReplaceAll(names.Slug(text), "-", "_") }
	owners := []string{`lookup\(\s*` + asName(table.last()) + `\s*,(?:[^()]|\([^()]*\))*\)`}
	for _, from := range b.editor.fedBy(table) {
		switch owner := from.parent(); {
		case b.editor.Get(owner).Means == field.Choice:
			owners = append(owners, asName(owner.last()))
		case err == nil && b.editor.Get(owner).Means == field.List:
			err = b.followHeading(owner.with("columns"), old, text)
		case err == nil && names.Same(b.editor.Get(owner.with("hp")).text(), old):
			err = b.retype(owner.with("hp"), text)
		}
	}
	const edge = `[^\pL\pN_]`
	cited := regexp.MustCompile(`(?i)((?:^|` + edge + `)(?:` + strings.Join(owners, "|") + `)\.)` + asName(old) + `($|` + edge + `)`)
	for _, game := range b.editor.Games() {
		b.editor.Get(game.At).walk(slices.Clip(game.At.Path), func(f *Field, path edit.Path) {
			if err == nil && f.key != nil && f.key.Type == "formula" && cited.MatchString(f.Text) {
				err = b.retype(Address{Path: slices.Clone(path)}, cited.ReplaceAllString(f.Text, "${1}"+asName(text)+"${2}"))
			}
		})
	}
	return err
}

// followHeading keeps a list's columns filled in from a column of its table. They keep their ids, which sheets and formulas use.
func (b *Batch) followHeading(columns Address, old, text string) error {
	for _, column := range b.editor.Get(columns).items() {
		heading := cmp.Or(column.Get("heading").text(), column.Key)
		if column.Means != field.Number && column.Means != field.Text || !names.Same(names.Slug(heading), names.Slug(old)) {
			continue
		}
		if heading = text; names.Same(names.Slug(text), column.Key) {
			heading = ""
		}
		if err := b.retype(columns.with(column.Key).with("heading"), heading); err != nil {
			return err
		}
	}
	return nil
}
