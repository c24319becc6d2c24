package campaign

import (
	"io/fs"
	"path/filepath"
	"slices"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
	"overcrit/rules/paths"
)

// Typed is a campaign's files as they were typed, mistakes and all.
type Typed struct {
	Files Files
	// Root is the settings, rules and tweaks, merged. It is empty if one of them is not TOML.
	Root *tree.Node
	// Party lacks the characters whose files are not TOML.
	Party []*tree.Node
	FS    fs.FS
}

// LoadTyped is Load that also returns what was typed.
func LoadTyped(source Source) (*Campaign, Typed, error) {
	read := new(Campaign)
	c, err := read.load(source)
	return c, read.typed(), err
}

// CompileTyped is Compile that returns what was typed, and its problems.
func CompileTyped(fsys fs.FS, files Files) (Typed, error) {
	read := &Campaign{Files: files, fsys: fsys}
	_, err := read.compileFiles()
	return read.typed(), err
}

func (c *Campaign) typed() Typed {
	return Typed{c.Files, c.root.AsTyped(), slices.Clip(c.partyTrees), c.fsys}
}

// IsInside reports whether the file of that name is in the campaign's folder, wherever its links lead.
func (t Typed) IsInside(name string) bool {
	path, err := filepath.Rel(t.Files.Dir, name)
	return t.Files.Dir != "" && err == nil && paths.Inside(t.FS, t.Files.Dir, path)
}

// Describe reads the campaign again, and returns what the readers asked for: of the rules, and of a character of each system.
// A reader asks only about what it meets, so it is also given specimens: a last tweak, and a character.
func (t Typed) Describe(tweak File, character func(system string) File) (rules *tree.Key, characters map[string]*tree.Key) {
	c, log := &Campaign{Files: t.Files, fsys: t.FS, keys: new(tree.Key)}, new(diag.Log)
	c.Files.Tweaks, c.Files.Characters = append(slices.Clip(c.Files.Tweaks), tweak), nil
	_, _ = c.compileFiles() // the specimens have mistakes on purpose
	characters = map[string]*tree.Key{}
	for _, game := range Games(c) {
		reader, id := tree.NewReader(log), game.Entry().ID
		reader.Keys = new(tree.Key)
		characters[id] = reader.Keys
		game.ReadCharacter(reader.Root(parse(character(id), log)))
	}
	return c.keys, characters
}
