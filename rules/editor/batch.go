package editor

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/override"
	"overcrit/rules/internal/schema"
)

// A Batch gathers changes to a campaign. Each goes to the file in which it takes effect. That of a linked row is
// its table's own file. A change to what is built in or outside the campaign's folder goes to a tweak, house-rules.toml.
//
// Addresses are those of the campaign as it was opened. After an error the batch is to be thrown away.
type Batch struct {
	editor *Editor
	open   map[string]*edit.Document
	// linked holds the files that are not TOML, as they are to be. was holds all as they were read.
	linked, was map[string][]byte
}

// A Write is a file as a batch would leave it. Data is nil for one to be deleted, and Was, which is what the batch read, for a new one.
type Write struct {
	Path      string
	Data, Was []byte
}

// Batch starts a batch of changes.
func (e *Editor) Batch() *Batch {
	return &Batch{e, map[string]*edit.Document{}, map[string][]byte{}, map[string][]byte{}}
}

// Writes returns the files that differ, in order of name.
func (b *Batch) Writes() (writes []Write) {
	for path, doc := range b.open {
		if data := doc.Bytes(); !bytes.Equal(data, b.was[path]) {
			write := Write{path, append([]byte{}, data...), b.was[path]}
			if b.isSpent(path) {
				write.Data = nil
			}
			writes = append(writes, write)
		}
	}
	for path, data := range b.linked {
		if !bytes.Equal(data, b.was[path]) {
			writes = append(writes, Write{path, append([]byte{}, data...), b.was[path]})
		}
	}
	slices.SortFunc(writes, func(a, b Write) int { return strings.Compare(a.Path, b.Path) })
	return writes
}

// isSpent reports a file in rules/ that is left with no entry and no comment.
func (b *Batch) isSpent(path string) bool {
	doc := b.open[path]
	holdsAny := func(v edit.Value) bool {
		return v.Kind != edit.KindTable || len(v.Items) > 0 || !b.editor.keyAt(Address{Path: edit.Path{v.Key}}).wantsOwnFile()
	}
	return slices.ContainsFunc(b.editor.Files.Rules, func(file rules.File) bool { return file.Name == path }) &&
		!bytes.Contains(doc.Bytes(), []byte("#")) && !slices.ContainsFunc(doc.Get(nil).Items, holdsAny)
}

// ownFiles are the files of TOML that may hold a value, and that may be written.
func (b *Batch) ownFiles(character string) []rules.File {
	files := slices.Concat(b.editor.Files.Rules, []rules.File{b.editor.Files.Settings}, b.editor.Files.Tweaks)
	return slices.DeleteFunc(slices.Concat(files, b.editor.Files.Characters), func(file rules.File) bool {
		isCharacter := slices.ContainsFunc(b.editor.Files.Characters, func(other rules.File) bool { return other.Name == file.Name })
		return isCharacter && file.Name != character || !isCharacter && character != "" || !b.editor.MayWrite(file.Name)
	})
}

func (b *Batch) document(file rules.File) (*edit.Document, error) {
	if b.open[file.Name] == nil {
		doc, err := edit.Parse(file.Name, file.Data)
		if err != nil { // the form shows a typo with an obvious fix as if it were mended, and so it is
			doc, err = edit.Parse(file.Name, schema.Files.Mend(file.Data))
		}
		if err != nil {
			return nil, err
		}
		b.open[file.Name], b.was[file.Name] = doc, file.Data
	}
	return b.open[file.Name], nil
}

// holder returns the document that a field was typed in, or nil if that cannot be edited.
func (b *Batch) holder(f *Field, at Address) (*edit.Document, error) {
	files := b.ownFiles(at.Character)
	i := slices.IndexFunc(files, func(file rules.File) bool { return file.Name == f.at.File })
	if i < 0 {
		return nil, nil
	}
	doc, err := b.document(files[i])
	if err != nil || at.Character == "" && len(at.Path) > 0 && doc.Line(at.Path) == 0 { // the loader added it, as it does the usual decks
		return nil, err
	}
	return doc, nil
}

// home returns the document in which a value at an address would take effect.
func (b *Batch) home(at Address) (*edit.Document, error) {
	trail := b.editor.trail(at)
	if len(trail) == 0 {
		return nil, errors.New("the file has a mistake that must be mended first")
	}
	if file := b.removerOf(at, len(trail)-1); file != nil {
		return b.document(*file)
	}
	if len(at.Path) > 1 && len(trail) < 3 && at.Character == "" && trail[0].key.child(at.Path[0]).wantsOwnFile() {
		return b.newRulesFile(at.Path)
	}
	depth := len(trail) - 1
	if short := slices.IndexFunc(trail, func(f *Field) bool { return f.short }); short >= 0 {
		depth = short // the file has none of the keys below that
	}
	if depth == 3 && len(at.Path) == 3 && trail[depth].isLinked() { // what a linked file only implies is stated in its entry
		depth--
	}
	doc, err := b.holder(trail[depth], Address{at.Character, at.Path[:depth]})
	if doc == nil && err == nil {
		return b.houseRules(trail[depth].at.File)
	}
	return doc, err
}

func (k *Key) wantsOwnFile() bool { return k != nil && k.label.OwnFile }

// removerOf returns the file that deleted the first missing key of an address, if one did and may be written.
func (b *Batch) removerOf(at Address, existing int) *rules.File {
	node := b.editor.typed.Root
	for _, key := range at.Path[:existing] {
		node = node.Child(key)
	}
	if node == nil || at.Character != "" || existing == len(at.Path) {
		return nil
	}
	place, removed := node.RemovedAt(at.Path[existing])
	for _, file := range b.ownFiles("") {
		if removed && file.Name == place.File {
			return &file
		}
	}
	return nil
}

// newRulesFile returns a file for a new table or the like. A rules folder would hide the built-in rules, so without one it is the tweak.
func (b *Batch) newRulesFile(path edit.Path) (*edit.Document, error) {
	if !b.editor.hasOwnRules() {
		return b.houseRules("")
	}
	return b.document(rules.File{Name: b.freeName(filepath.Join("rules", names.Slug(path[0]+" "+path[1])), ".toml")})
}

func (e *Editor) hasOwnRules() bool {
	return slices.ContainsFunc(e.Files.Rules, func(file rules.File) bool { return e.MayWrite(file.Name) })
}

// freeName returns the path for a new file, by its stem.
func (b *Batch) freeName(stem, ending string) string {
	for n, name := 2, stem; ; n, name = n+1, stem+"-"+strconv.Itoa(n) {
		path := filepath.Join(b.editor.Files.Dir, name+ending)
		if _, err := fs.Lstat(b.editor.typed.FS, filepath.ToSlash(path)); err != nil && b.linked[path] == nil {
			return path
		}
	}
}

const houseHeading = "# Changes that lie over the rules. The workbench writes here what it cannot change in place.\n"

// houseRules returns the tweak that lies over a file, making and listing it if need be.
func (b *Batch) houseRules(over string) (*edit.Document, error) {
	for _, file := range slices.Backward(b.editor.Files.Tweaks) {
		if override.InHouse(file.Name) && b.editor.MayWrite(file.Name) {
			return b.document(file)
		} else if file.Name == over {
			break
		}
	}
	path := b.freeName(override.HouseStem, ".toml")
	if b.open[path] != nil {
		return b.open[path], nil
	}
	if !b.editor.MayWrite(b.editor.Files.Settings.Name) {
		return nil, fmt.Errorf("%s is outside the campaign's folder, so it was not changed", rules.SettingsFile)
	}
	settings, err := b.document(b.editor.Files.Settings)
	if err == nil {
		err = settings.Insert(edit.Path{"tweaks", strconv.Itoa(len(b.editor.Files.Tweaks) + 1)}, edit.Text(filepath.Base(path)))
	}
	if err != nil {
		return nil, err
	}
	doc, err := b.document(rules.File{Name: path, Data: []byte(houseHeading)})
	b.was[path] = nil
	return doc, err
}

// reach returns the home of an address, with everything above it there in its long form, so that an edit at the address will do.
func (b *Batch) reach(at Address) (*edit.Document, error) {
	doc, err := b.home(at)
	trail := b.editor.trail(at)
	if gone := at.Path[:min(len(trail), len(at.Path))]; err == nil && len(gone) < len(at.Path) && doc.Line(append(slices.Clip(gone), "remove")) > 0 {
		err = doc.Set(gone, edit.Table(afresh()))
	}
	for depth, f := range trail {
		// A tweak's list replaces the one below, so it must start as a copy.
		path := at.Path[:depth]
		if err == nil && depth > 0 && depth < len(at.Path) && (f.short || f.Kind == edit.KindList && doc.Line(path) == 0) {
			err = doc.Set(path, f.value(true))
		}
	}
	return doc, err
}
