package campaign

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"overcrit/rules/internal/tree"
	"overcrit/rules/paths"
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
	typed := native(value.Text())
	if !paths.Inside(c.FS(), c.Files.Dir, typed) {
		value.Fail(fmt.Sprintf("%q is not inside the campaign's folder", value.Text()), "copy the file into that folder, and give its path from there")
		return "", false
	}
	return filepath.Join(c.Files.Dir, typed), true
}

// slashed returns a path that was typed with either kind of slash, with forward ones.
func slashed(typed string) string { return strings.ReplaceAll(typed, `\`, "/") }

// native is slashed with this system's own slashes.
func native(typed string) string { return filepath.FromSlash(slashed(typed)) }

// inCampaign resolves a path from a settings file.
func inCampaign(dir, path string) string {
	if path = native(path); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

func isFileIn(fsys fs.FS, dir, path string) bool {
	if path = filepath.FromSlash(path); !paths.Inside(fsys, dir, path) {
		return false
	}
	info, err := fs.Stat(fsys, filepath.ToSlash(filepath.Join(dir, path)))
	return err == nil && !info.IsDir()
}

func isFolder(fsys fs.FS, path string) bool {
	info, err := fs.Stat(fsys, filepath.ToSlash(path))
	return err == nil && info.IsDir()
}

// sameFile reports whether two paths lead to one file.
func sameFile(fsys fs.FS, a, b string) bool {
	first, err := fs.Stat(fsys, filepath.ToSlash(a))
	second, otherErr := fs.Stat(fsys, filepath.ToSlash(b))
	return filepath.Clean(a) == filepath.Clean(b) || err == nil && otherErr == nil && os.SameFile(first, second)
}
