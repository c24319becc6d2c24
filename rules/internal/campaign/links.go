package campaign

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/link"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// link fills in the entries that name files. It reports whether all could be read: if not, whatever names them would be reported too.
func (c *Campaign) link(files []*tree.Node, bases int, log *diag.Log) bool {
	before := log.Errors()
	c.links = link.Files(files, bases, func(value tree.Value) (link.Source, bool) {
		if c.loose != nil && value.Linked() {
			return c.loose.source(c.FS()), true
		}
		file, ok := c.readLinked(value, tree.MaxBytes)
		folder := filepath.Dir(filepath.FromSlash(strings.ReplaceAll(value.Text(), `\`, "/")))
		return link.Source{Name: file.Name, Data: file.Data, Picture: func(typed string) (string, bool) { return c.pictureBeside(folder, typed) }}, ok
	}, log)
	return log.Errors() == before
}

// pictureBeside looks for a linked file's picture from that file's folder, and then from the campaign's.
func (c *Campaign) pictureBeside(folder, typed string) (path string, found bool) {
	typed = strings.ReplaceAll(typed, `\`, "/")
	for _, path := range []string{filepath.ToSlash(filepath.Join(folder, typed)), strings.TrimPrefix(typed, "/")} {
		if _, stored := c.Files.Pictures[path]; stored || isFileIn(c.FS(), c.Files.Dir, path) {
			return path, true
		}
	}
	return typed, false
}

func isFileIn(fsys fs.FS, dir, path string) bool {
	if path = filepath.FromSlash(path); !staysInside(fsys, dir, path) {
		return false
	}
	info, err := fs.Stat(fsys, filepath.ToSlash(filepath.Join(dir, path)))
	return err == nil && !info.IsDir()
}

// Links returns the tables and handouts that were read from files.
func Links(c *Campaign) []link.Link { return c.links }

// hintAtUnlinked points out the tables and pages that lie in rules/, where only TOML is read of its own accord.
func (c *Campaign) hintAtUnlinked() {
	if c.Files.Dir == "" {
		return
	}
	folder := filepath.Join(c.Files.Dir, "rules")
	entries, _ := fs.ReadDir(c.FS(), filepath.ToSlash(folder)) // any failure has been reported
	var hints diag.Log
	for _, entry := range entries {
		name, path := strings.ToLower(entry.Name()), filepath.Join(folder, entry.Name())
		if link.CanRead(name) && !strings.ContainsAny(name[:1], ".~") && !strings.Contains(name, ".toml.") && link.Stem(name) != "readme" &&
			!slices.ContainsFunc(c.links, func(l link.Link) bool { return l.File == path }) {
			hints.Warn(diag.Place{File: path}, "this file is not part of the campaign, so nothing prints it", fmt.Sprintf("to have it printed, run: overcrit add %q", path))
		}
	}
	c.Hints = append(c.Hints, hints.Problems()...)
}

// A looseFile is one that is printed without being added to the campaign. It may be anywhere, and so may its pictures be, beside it.
type looseFile struct {
	File
	entry    *tree.Node
	pictures map[string]bool
}

func (f *looseFile) source(fsys fs.FS) link.Source {
	return link.Source{Name: f.Name, Data: f.Data, Picture: func(typed string) (string, bool) {
		folder, typed := filepath.Dir(f.Name), strings.ReplaceAll(typed, `\`, "/")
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
