// Package data holds the built-in rules, laid out as a new campaign's folder.
package data

import "embed"

// Campaign holds overcrit.toml, a sample character and rules/*.toml.
//
//go:embed *.toml rules/*.toml
var Campaign embed.FS
