package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"overcrit/sheets/kit"
)

// recentPath is "" for a user with no folder for settings.
func recentPath() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "overcrit", "recent.json")
}

// Recent returns the folders of the campaigns that the workbench has opened, the latest first.
func Recent() (dirs []string) {
	data, _ := os.ReadFile(recentPath())
	_ = json.Unmarshal(data, &dirs) // a list that is missing or damaged is empty
	return dirs
}

// Remember puts a campaign first among the recent ones. It is only a convenience, so a failure is passed over.
func Remember(dir string) {
	const most = 12
	dirs := slices.Insert(slices.DeleteFunc(Recent(), func(other string) bool { return other == dir }), 0, dir)
	data, _ := json.MarshalIndent(dirs[:min(len(dirs), most)], "", " ") // text always encodes
	if path := recentPath(); path != "" {
		_, _ = Store{}.Do("", Putting(kit.File{Path: path, Role: kit.Bookkeeping, Data: data}))
	}
}
