// Package words holds the built-in word lists. Package overcrit/rules/words reads them.
package words

import "embed"

// Files has a folder for each language, and in it a TOML file for each area of the kit.
// A translation also has rules/, with the text of the built-in rules.
//
//go:embed */*.toml */rules/*.toml en/earlier/*.toml
var Files embed.FS
