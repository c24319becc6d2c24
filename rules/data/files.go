// Package data holds the built-in rules.
package data

import "embed"

// Files are laid out as a new campaign's folder.
//
//go:embed *.toml rules/*.toml
var Files embed.FS
