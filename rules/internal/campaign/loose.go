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

// LinkOptions say how to read a file that no entry names. Each is the key of that name, or "".
type LinkOptions struct {
	// Encoding is for a text file, and the rest are the columns of a table.
	Encoding, Copies, Weights, Roll string
}

// WithFile returns the campaign with a file as one more handout, or, if part is not "", with that table of it.
// It also returns that entry's id. A file with no data is read. With no options, one that the campaign already links
// is left as the campaign has it.
func WithFile(c *Campaign, file File, part string, options LinkOptions) (*Campaign, string, error) {
	if file.Data == nil {
		for _, l := range c.links {
			named := l.Handout || part == link.First || names.Fold(part) == names.Fold(l.Part)
			if l.Handout == (part == "") && named && options == (LinkOptions{}) && sameFile(c.FS(), l.File, file.Name) {
				return c, l.ID, nil
			}
		}
		var log diag.Log
		if file = readFile(c.FS(), file.Name, &log); log.Errors() > 0 {
			return nil, "", log.Problems()
		}
	}
	at, collection, id := diag.Place{File: file.Name}, "handouts", FreeID(c, link.Stem(file.Name))
	keys := [][2]string{{"file", file.Name}, {"encoding", options.Encoding}}
	if part != "" {
		if collection = "tables"; part != link.First {
			id = FreeID(c, link.Stem(file.Name)+" "+part)
		}
		keys = append(keys, [][2]string{
			{"part", part}, {"copies", options.Copies}, {"weights", options.Weights}, {"roll", options.Roll},
		}...)
	}
	entry := tree.NewTable(id, at)
	for _, key := range keys {
		if key[1] != "" {
			entry.Default(tree.NewText(key[0], key[1], at))
		}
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
	taken := func(collection string) bool { return c.root.Child(collection).Entry(id) != nil }
	for n := 2; slices.ContainsFunc([]string{"tables", "handouts", "decks"}, taken); n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	return id
}
