package editor

import (
	"maps"
	"path/filepath"
	"slices"

	"overcrit/rules"
	"overcrit/rules/internal/campaign"
)

// Breaks returns the mistakes that the campaign would have after the batch, and does not have now.
func (b *Batch) Breaks() rules.Problems {
	return slices.DeleteFunc(b.previewWithParty().Problems, func(p rules.Problem) bool {
		isOld := func(old rules.Problem) bool { return old.File == p.File && old.Message == p.Message }
		return p.Warning || slices.ContainsFunc(b.editor.Problems, isOld)
	})
}

// About returns what a person would call the value that each of its [Batch.Breaks] is in.
// It is "" for one in a table, whose message says as much, and for one in a character.
func (b *Batch) About(problems rules.Problems) (values []string) {
	if len(problems) == 0 {
		return nil
	}
	after := b.preview()
	for _, problem := range problems {
		value := ""
		if at, found := after.Locate(problem); found && len(at.Path) > 0 && at.Path[0] != "tables" {
			value = after.Call(at)
		}
		values = append(values, value)
	}
	return values
}

// preview reads the rules as the batch would leave them.
func (b *Batch) preview() *Editor { return b.compile(nil) }

func (b *Batch) previewWithParty() *Editor { return b.compile(b.editor.Files.Characters) }

func (b *Batch) compile(party []rules.File) *Editor {
	files := b.editor.Files
	changed := func(list ...rules.File) []rules.File {
		list = slices.Clone(list)
		for i, file := range list {
			if doc := b.open[file.Name]; doc != nil {
				list[i].Data = doc.Bytes()
			}
		}
		return list
	}
	files.Settings, files.Characters = changed(files.Settings)[0], changed(party...)
	files.Rules, files.Tweaks, files.Linked = changed(files.Rules...), changed(files.Tweaks...), slices.Clip(files.Linked)
	for _, path := range slices.Sorted(maps.Keys(b.open)) {
		switch file := (rules.File{Name: path, Data: b.open[path].Bytes()}); {
		case b.was[path] != nil:
		case filepath.Base(filepath.Dir(path)) == "rules" && filepath.Dir(path) != files.Dir:
			files.Rules = append(files.Rules, file)
		default:
			files.Tweaks = append(files.Tweaks, file)
		}
	}
	for path, data := range b.linked {
		local, _ := filepath.Rel(files.Dir, path) // it was joined to that
		files.Linked = slices.Insert(slices.Clone(files.Linked), 0, rules.File{Name: filepath.ToSlash(local), Data: data})
	}
	typed, err := campaign.CompileTyped(b.editor.typed.FS, files)
	e := newEditor(typed)
	e.Files, e.Problems = typed.Files, rules.ProblemsOf(err)
	return e
}
