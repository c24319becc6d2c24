// Package words holds the built-in word lists. Package overcrit/rules/words reads them.
package words

import "embed"

// Files has a folder for each language, and in it a TOML file for each area of the kit.
//
//go:embed */*.toml
var Files embed.FS
