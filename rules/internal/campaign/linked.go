package campaign

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/internal/tree"
)

// FS returns the file system that the campaign was loaded from.
func (c *Campaign) FS() fs.FS {
	if c.fsys == nil {
		return Disk{}
	}
	return c.fsys
}

// pathInside returns the path of the file that a value names. Campaigns are passed round,
// so it logs one that leads out of the campaign's folder.
func (c *Campaign) pathInside(value tree.Value) (path string, ok bool) {
	typed := filepath.FromSlash(strings.ReplaceAll(value.Text(), `\`, "/"))
	if !staysInside(c.FS(), c.Files.Dir, typed) {
		value.Fail(fmt.Sprintf("%q is not inside the campaign's folder", value.Text()), "copy the file into that folder, and give its path from there")
		return "", false
	}
	return filepath.Join(c.Files.Dir, typed), true
}

// staysInside reports whether a path from dir stays under it, wherever its links lead.
func staysInside(fsys fs.FS, dir, path string) bool {
	const mostLinks = 40
	for range mostLinks {
		if !filepath.IsLocal(path) {
			return false
		}
		next, linked := followLink(fsys, dir, filepath.Clean(path))
		if !linked {
			return true
		}
		path = next
	}
	return false
}

// followLink replaces the first link in a path with what it leads to.
func followLink(fsys fs.FS, dir, path string) (followed string, linked bool) {
	parts := strings.Split(path, string(filepath.Separator))
	for i := range parts {
		target, err := fs.ReadLink(fsys, filepath.ToSlash(filepath.Join(dir, filepath.Join(parts[:i+1]...))))
		if err != nil {
			continue
		}
		if filepath.IsAbs(target) {
			return target, true
		}
		return filepath.Join(slices.Concat(parts[:i], []string{target}, parts[i+1:])...), true
	}
	return path, false
}

// readLinked reads the table or page that a value names, up to one byte past limit, and keeps it
// in Files.Linked. A campaign that is compiled from stored Files reads it as it was then.
func (c *Campaign) readLinked(value tree.Value, limit int64) (File, bool) {
	path, ok := c.pathInside(value)
	if !ok {
		return File{}, false
	}
	name := filepath.ToSlash(filepath.Clean(strings.ReplaceAll(value.Text(), `\`, "/")))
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
