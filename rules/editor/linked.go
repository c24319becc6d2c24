package editor

import (
	"bytes"
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/override"
	"overcrit/rules/internal/tree"
)

// A Source is the file that a table's rows are read from.
type Source struct {
	// File is its path from the campaign's folder.
	File string `json:"file"`
	// Fixed is set if it cannot be edited in place, as a workbook cannot. See [Batch.Convert].
	Fixed bool `json:"fixed,omitempty"`
	// Overridden has each row that TOML changes, adds or removes, with what the file has there. See [Batch.Settle].
	Overridden map[string]string `json:"overridden,omitempty"`

	path string
	data []byte
}

// Source returns the file of the table at an address, or nil if its rows are typed in TOML.
func (e *Editor) Source(table Address) *Source {
	if !table.isTable() {
		return nil
	}
	rows := e.Get(table.with("rows"))
	if rows == nil {
		return nil
	}
	source := e.sourceOf(rows.node)
	if source == nil {
		return nil
	}
	for _, entry := range append(e.handoutsOf(source.path), table) {
		// Its letters may all be plain so far, but those that are typed here need not be.
		stated := e.Get(entry.with("encoding")).text()
		source.Fixed = source.Fixed || stated != "" && !names.Same(stated, "utf-8") && !names.Same(stated, "utf8")
	}
	source.Overridden = map[string]string{}
	for _, row := range rows.node.Children {
		if override.IsLinked(row) {
			continue
		}
		source.Overridden[row.Key] = ""
		if under := beneath(rows.node, row.Key); under != nil {
			source.Overridden[row.Key] = strings.Join(override.Cells(under), ", ")
		}
	}
	return source
}

func (a Address) isTable() bool {
	return a.Character == "" && len(a.Path) == 2 && a.Path[0] == "tables"
}

// tableOf returns the table whose rows an address is, or is within.
func (a Address) tableOf() (table Address, ok bool) {
	if a.Character != "" || len(a.Path) < 3 || a.Path[0] != "tables" || a.Path[2] != "rows" {
		return table, false
	}
	return Address{Path: a.Path[:2]}, true
}

// beneath returns the linked file's own row with a key, or nil.
func beneath(rows *tree.Node, key string) *tree.Node {
	i := slices.IndexFunc(rows.Children, func(row *tree.Node) bool { return override.IsLinked(row) && names.Same(row.Key, key) })
	if i < 0 {
		return nil
	}
	return rows.Children[i]
}

func (e *Editor) sourceOf(rows *tree.Node) *Source {
	if rows == nil || len(rows.Children) == 0 || !override.IsLinked(rows.Children[0]) {
		return nil
	}
	from := rows.Children[0].At.File
	for _, file := range e.Files.Linked {
		path := e.pathOf(file.Name)
		if from == path || strings.HasPrefix(from, path+"[") { // a workbook's place goes on to name its sheet
			isText := utf8.Valid(file.Data) && !bytes.Contains(file.Data, []byte{0})
			return &Source{File: file.Name, Fixed: !isText || !e.MayWrite(path), path: path, data: file.Data}
		}
	}
	return nil
}

func (e *Editor) pathOf(local string) string {
	return filepath.Join(e.Files.Dir, filepath.FromSlash(local))
}

// A fileRow is a row as its file has it, with nothing laid over it.
type fileRow struct {
	line int
	// values are by slot: the key, a cell's index, or another key of a row, such as "picture".
	values map[string]string
}

const keySlot = "key"

func (r fileRow) with(slot, text string) fileRow {
	if r.values = maps.Clone(r.values); text == "" {
		delete(r.values, slot)
	} else {
		r.values[slot] = text
	}
	return r
}

// A reading is the rows of each table that one file gives, by the table's key.
type reading map[string][]fileRow

func (e *Editor) read(path string) reading {
	tables := reading{}
	for _, table := range cmp.Or(e.typed.Root.Child("tables"), new(tree.Node)).Children {
		if source := e.sourceOf(table.Child("rows")); source == nil || source.path != path {
			continue
		}
		for _, row := range table.Child("rows").Children {
			if override.IsLinked(row) {
				tables[table.Key] = append(tables[table.Key], fileRow{row.At.Line, slotsOf(row)})
			}
		}
	}
	return tables
}

// slotsOf leaves out what is blank.
func slotsOf(row *tree.Node) map[string]string {
	values := map[string]string{keySlot: row.Key}
	for i, cell := range override.Cells(row) {
		values[strconv.Itoa(i)] = cell
	}
	for _, child := range row.Children {
		if key := names.Fold(child.Key); row.Kind == tree.KindTable && key != "text" && key != "cells" {
			values[key] = child.Text
		}
	}
	maps.DeleteFunc(values, func(_, text string) bool { return text == "" })
	return values
}

// slotAt returns the slot that a path within a row names, or "".
func slotAt(path edit.Path) string {
	switch {
	case len(path) == 1 && path[0] == "text":
		return "0"
	case len(path) == 1 && path[0] != "cells", len(path) == 2 && path[0] == "cells":
		return path[len(path)-1]
	}
	return ""
}

// sameWords allows for the spaces and line breaks that reading a cell changes.
func sameWords(a, b string) bool {
	words := func(text string) []string { return strings.Fields(strings.ReplaceAll(text, "<br>", " ")) }
	return a == b || slices.Equal(words(a), words(b))
}

func sameRow(a, b fileRow) bool { return maps.EqualFunc(a.values, b.values, sameWords) }

// withoutUnkept leaves out of a linked table's form the keys that its file has no place for, unless TOML gives them.
// There, and in any table with columns, it folds away the keys that no row uses yet.
func (e *Editor) withoutUnkept(form Form) {
	isLinked, header, rows := e.Source(form.Address) != nil, form.Field.Get("header"), form.Field.Get("rows")
	if !isLinked && (!form.Address.isTable() || header == nil || rows == nil) {
		return
	}
	if header == nil || header.isLinked() {
		form.Key.Keys = slices.DeleteFunc(form.Key.Keys, func(k *Key) bool { return k.Name == "header" })
	}
	entry := form.Key.child("rows").Entry
	if rows.Kind == edit.KindList {
		entry = form.Key.child("rows").Item
	}
	entry.Keys = slices.DeleteFunc(entry.Keys, func(k *Key) bool {
		inUse := slices.ContainsFunc(rows.Items, func(row *Field) bool { return row.Get(k.Name) != nil })
		k.Rare = k.Rare || !inUse && (isLinked || k.Name != "text")
		return isLinked && columnFor[k.Name] == "" && !inUse
	})
}
