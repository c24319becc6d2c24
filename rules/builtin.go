package rules

import (
	"embed"
	"io/fs"
)

//go:embed data/*.toml data/rules/*.toml
var embedded embed.FS

// builtin returns the built-in rules, laid out as a new campaign's folder.
func builtin() fs.FS {
	folder, _ := fs.Sub(embedded, "data") // fails only for a malformed name
	return folder
}
