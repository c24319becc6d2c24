// Package data holds the files that are built into overcrit. Programs get them through package rules.
package data

import "embed"

//go:embed *.toml rules/*.toml words/*/*.toml words/*/rules/*.toml words/*/amendments/*.toml words/en/earlier/*.toml own
var files embed.FS

// Files returns the built-in settings and rules, laid out as a new campaign's folder, and words/.
// That has a folder for each language, with a file for each area of the kit. A translation also has rules/, with the text of the rules.
// own/ is what a GM's own game starts from: its settings, and in each language a game and a character. It is part of no edition.
func Files() embed.FS { return files }
