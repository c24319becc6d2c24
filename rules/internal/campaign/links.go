package campaign

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/link"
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
		folder := filepath.Dir(native(value.Text()))
		return link.Source{Name: file.Name, Data: file.Data, Picture: func(typed string) (string, bool) { return c.pictureBeside(folder, typed) }}, ok
	}, log)
	return log.Errors() == before
}

// pictureBeside looks for a linked file's picture from that file's folder, and then from the campaign's.
func (c *Campaign) pictureBeside(folder, typed string) (path string, found bool) {
	typed = slashed(typed)
	for _, path := range []string{filepath.ToSlash(filepath.Join(folder, typed)), strings.TrimPrefix(typed, "/")} {
		if _, stored := c.Files.Pictures[path]; stored || isFileIn(c.FS(), c.Files.Dir, path) {
			return path, true
		}
	}
	return typed, false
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

// readLinked reads the table or page that a value names, up to one byte past limit, and keeps it
// in Files.Linked. A campaign that is compiled from stored Files reads it as it was then.
func (c *Campaign) readLinked(value tree.Value, limit int64) (File, bool) {
	path, ok := c.pathInside(value)
	if !ok {
		return File{}, false
	}
	name := filepath.ToSlash(filepath.Clean(slashed(value.Text())))
	if i := slices.IndexFunc(c.Files.Linked, func(file File) bool { return file.Name == name }); i >= 0 {
		return File{path, c.Files.Linked[i].Data}, true
	}
	data, err := readLimited(c.FS(), path, limit)
	if err != nil {
		value.Fail(fmt.Sprintf("the file %q %s", value.Text(), whyUnreadable(err)), "give its path from the campaign's folder")
		return File{}, false
	}
	c.Files.Linked = append(slices.Clip(c.Files.Linked), File{name, data})
	return File{path, data}, true
}
