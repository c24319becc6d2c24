package editor

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
)

// Convert gives a linked table a CSV file of its own, in UTF-8, and does the same for the other tables of its file.
// A handout that was read from that file is written out as sections. The file stays where it is, and is no longer read.
func (b *Batch) Convert(table Address) error {
	source := b.editor.Source(table)
	if source == nil {
		return errGone
	}
	tables, pages := b.editor.read(source.path), b.editor.handoutsOf(source.path)
	copies := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(tables)) {
		at := Address{Path: edit.Path{"tables", key}}
		f, path := b.editor.Get(at), b.freeName(filepath.Join("tables", cmp.Or(names.Slug(key), "table")), ".csv")
		b.linked[path], copies[key] = asCSV(f, tables[key]), path
		keys := []edit.Value{edit.Text("tables/" + filepath.Base(path)).As("file")}
		if header := f.Get("header"); f.isList() && (header == nil || header.isLinked()) {
			keys = append(keys, edit.Bool(hasHeader(f, tables[key])).As("header"))
		}
		if err := b.unlink(at, append([]Address{at}, pages...), keys); err != nil {
			return err
		}
	}
	for _, page := range pages {
		if err := b.writeOut(page); err != nil {
			return err
		}
	}
	if broken := b.Breaks(); len(broken) > 0 {
		return broken
	}
	after := b.preview()
	for key, path := range copies {
		if !slices.EqualFunc(tables[key], after.read(path)[key], sameRow) {
			return fmt.Errorf("%s has something that a CSV file cannot hold, so nothing was changed", source.File)
		}
	}
	return nil
}

// writeOut types a linked handout's sections. TOML has no mark for a secret one, so those become a handout of the GM's.
// That holds for a page that is the GM's too, since it may be shown later.
func (b *Batch) writeOut(page Address) error {
	handout := b.editor.Get(page)
	var open, secret []edit.Value
	for _, section := range handout.Get("sections").value(false).Items {
		isSecret := section.Get("secret").Exists()
		section.Items = slices.DeleteFunc(section.Items, func(v edit.Value) bool { return v.Key == "secret" })
		if isSecret {
			secret = append(secret, section)
		} else {
			open = append(open, section)
		}
	}
	if open == nil {
		return b.unlink(page, []Address{page}, []edit.Value{edit.Text("gm").As("audience"), edit.Table(secret...).As("sections")})
	}
	if err := b.unlink(page, []Address{page}, []edit.Value{edit.Table(open...).As("sections")}); err != nil || secret == nil {
		return err
	}
	return b.Set(page.parent().with(freeID(b.editor.Get(page.parent()), page.last()+" secrets")), edit.Table(
		edit.Text(handout.Name()).As("title"), edit.Text("gm").As("audience"), edit.Table(secret...).As("sections")))
}

// unlink writes down what an entry took from its file, and gives it some keys in place of those that name that file.
// It does so where the first of homes that has a file is typed.
func (b *Batch) unlink(at Address, homes []Address, keys []edit.Value) error {
	var doc *edit.Document
	for _, home := range homes {
		if file := b.editor.Get(home.with("file")); file != nil && doc == nil {
			doc, _ = b.holder(file, home) // one that cannot be edited is reported below
		}
	}
	if doc == nil {
		return fmt.Errorf("%s is linked from a file that cannot be changed here", b.editor.Call(at))
	}
	var taken []edit.Value
	for _, f := range b.editor.Get(at).Items {
		if f.isLinked() && !f.holdsOthers() && f.Key != "numbered" {
			taken = append(taken, f.value(false))
		}
	}
	for _, value := range append(taken, keys...) {
		if err := doc.Set(at.with(value.Key).Path, value); err != nil {
			return err
		}
	}
	for _, key := range []string{"file", "part", "encoding", "roll"} {
		if !edit.Table(keys...).Get(key).Exists() {
			if err := b.removeEverywhere(at.with(key)); err != nil {
				return err
			}
		}
	}
	return nil
}

// unprinted returns the keys, besides their words, that some of the rows have.
func unprinted(rows []fileRow) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(columnFor)), func(slot string) bool {
		return !slices.ContainsFunc(rows, func(row fileRow) bool { return row.values[slot] != "" })
	})
}

func hasHeader(table *Field, rows []fileRow) bool {
	isNamed := func(column *Field) bool { return column.Text != "" }
	return !table.isList() || len(unprinted(rows)) > 0 || slices.ContainsFunc(table.Get("header").items(), isNamed)
}

func asCSV(table *Field, rows []fileRow) []byte {
	var slots, header []string
	if !table.isList() {
		slots, header = []string{keySlot}, []string{"Roll"}
	}
	for i := range max(1, table.width()) {
		slots, header = append(slots, strconv.Itoa(i)), append(header, table.Get("header").Get(strconv.Itoa(i)).text())
	}
	for _, slot := range unprinted(rows) {
		slots, header = append(slots, slot), append(header, columnFor[slot])
	}
	var lines [][]string
	if hasHeader(table, rows) {
		lines = append(lines, header)
	}
	for _, row := range rows {
		var cells []string
		for _, slot := range slots {
			cells = append(cells, row.values[slot])
		}
		lines = append(lines, cells)
	}
	file := bytes.NewBufferString("\ufeff") // without which Excel misreads its letters
	_ = csv.NewWriter(file).WriteAll(lines) // writing to memory cannot fail
	return file.Bytes()
}
