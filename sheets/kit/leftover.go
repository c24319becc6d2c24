package kit

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// LeftOver lists the files in dir that are named like documents of a kit, but that are none of docs:
// the sheet of a character who has left, or a deck that was printed once. No build keeps them up to date.
func LeftOver(fsys fs.FS, dir string, docs []Document) []string {
	made := map[string]bool{}
	for _, doc := range append(WebSheets(docs), docs...) {
		made[doc.File] = true
	}
	paths := []string{}
	entries, _ := fs.ReadDir(fsys, filepath.ToSlash(dir)) // a build has just written there
	for _, entry := range entries {
		name := entry.Name()
		kind, _, _ := strings.Cut(strings.TrimSuffix(name, ".pdf"), "-")
		ours := filepath.Ext(name) == ".pdf" || filepath.Ext(name) == ".html" && kind == "sheet"
		if !made[name] && ours && slices.Contains([]string{"handout", "sheet", "party", "encounter", "deck", "gear"}, kind) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}
