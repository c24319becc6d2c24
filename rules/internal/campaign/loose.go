package campaign

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/link"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A looseFile is one that is printed without being added to the campaign. It may be anywhere, and so may its pictures be, beside it.
type looseFile struct {
	File
	entry    *tree.Node
	pictures map[string]bool
}

func (f *looseFile) source(fsys fs.FS) link.Source {
	return link.Source{Name: f.Name, Data: f.Data, Picture: func(typed string) (string, bool) {
		folder, typed := filepath.Dir(f.Name), slashed(typed)
		if !isFileIn(fsys, folder, typed) {
			return typed, false
		}
		path := filepath.ToSlash(filepath.Join(folder, typed))
		f.pictures[path] = true
		return path, true
	}}
}

// WithFile returns the campaign with a file as one more handout, or, if part is not "", with that table of it. It also returns that entry's id.
// A file with no data is read. One that the campaign already links is left as the campaign has it.
func WithFile(c *Campaign, file File, part string) (*Campaign, string, error) {
	if file.Data == nil {
		for _, l := range c.links {
			if sameFile(c.FS(), l.File, file.Name) && l.Handout == (part == "") && (l.Handout || part == link.First || names.Fold(part) == names.Fold(l.Part)) {
				return c, l.ID, nil
			}
		}
		var log diag.Log
		if file = readFile(c.FS(), file.Name, &log); log.Errors() > 0 {
			return nil, "", log.Problems()
		}
	}
	at, collection, id := diag.Place{File: file.Name}, "handouts", FreeID(c, link.Stem(file.Name))
	entry := tree.NewTable(id, at, tree.NewText("file", file.Name, at))
	if part != "" {
		if collection = "tables"; part != link.First {
			id = FreeID(c, link.Stem(file.Name)+" "+part)
		}
		entry = tree.NewTable(id, at, entry.Child("file"), tree.NewText("part", part, at))
	}
	loose := &looseFile{file, tree.NewTable("", at, tree.NewTable(collection, at, entry)), map[string]bool{}}
	with, err := (&Campaign{Files: c.Files, fsys: c.fsys, loose: loose}).compileFiles()
	if err != nil {
		return nil, "", err
	}
	with.Paper, with.InkSaver, with.Flat = c.Paper, c.InkSaver, c.Flat
	return with, id, nil
}

// FreeID returns an id like name that no table, handout or deck has.
func FreeID(c *Campaign, name string) string {
	base := names.Slug(name)
	if base == "" {
		base = "table"
	}
	id := base
	for n := 2; slices.ContainsFunc([]string{"tables", "handouts", "decks"}, func(key string) bool { return c.root.Child(key).Entry(id) != nil }); n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	return id
}
