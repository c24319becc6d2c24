package kit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// LeftOver lists the files in dir that are named like documents of a kit, but that none of the jobs makes:
// the sheet of a character who has left, or a deck that was printed once. No build keeps them up to date.
func LeftOver(dir string, jobs []Job) []string {
	made := map[string]bool{}
	for _, job := range jobs {
		made[job.File] = true
	}
	paths := []string{}
	entries, _ := os.ReadDir(dir) // a build has just written there
	for _, entry := range entries {
		name := entry.Name()
		kind, _, _ := strings.Cut(strings.TrimSuffix(name, ".pdf"), "-")
		if !made[name] && filepath.Ext(name) == ".pdf" && slices.Contains([]string{"handout", "sheet", "party", "deck", "gear"}, kind) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}
