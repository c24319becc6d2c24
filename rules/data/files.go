// Package data holds the files that are built into overcrit. Programs get them through package rules.
package data

import "embed"

// What a GM's own game starts from is part of no edition: settings, and in each language a game and a character.
//
//go:embed own
//go:embed *.toml rules/*.toml words/*/*.toml words/*/rules/*.toml words/*/amendments/*.toml words/en/earlier/*.toml
var files embed.FS

// Files returns the built-in settings and rules, laid out as a new campaign's folder, and words/.
// That has a folder for each language, with a file for each area of the kit. A translation also has rules/, with the text of the rules.
func Files() embed.FS { return files }
