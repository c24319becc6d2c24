package campaign

import (
	"bytes"
	"errors"
	"slices"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// ErrNoD100 is returned for anything that needs characters, when the rules have no d100 system.
var ErrNoD100 = errors.New("characters belong to the d100 rules, and this campaign has none")

// ReadCharacter reads a character's file against the campaign's rules. With an error, the character is nil.
// Warnings are added to the campaign's, so it is not safe for concurrent use.
func (c *Campaign) ReadCharacter(path string) (*d100.Character, error) {
	log := new(diag.Log)
	file := readFile(c.FS(), path, log)
	if log.Errors() > 0 {
		return nil, log.Problems()
	}
	return c.ParseCharacter(file.Name, file.Data)
}

// ParseCharacter is ReadCharacter for a file that has been read.
func (c *Campaign) ParseCharacter(name string, data []byte) (*d100.Character, error) {
	if c.D100 == nil {
		return nil, ErrNoD100
	}
	character, problems := CheckCharacter(c, name, data)
	if character == nil {
		return nil, problems
	}
	for _, warning := range problems {
		if !slices.Contains(c.Warnings, warning) {
			c.Warnings = append(c.Warnings, warning)
		}
	}
	return character, nil
}

// CheckCharacter is ParseCharacter that returns the warnings, and adds none to the campaign's.
func CheckCharacter(c *Campaign, name string, data []byte) (*d100.Character, diag.Problems) {
	log := new(diag.Log)
	character := c.readCharacter(parse(File{name, data}, log), log)
	if log.Errors() > 0 {
		return nil, log.Problems()
	}
	c.sources[name] = log.Sources()[name]
	return character, log.Problems()
}

// CharacterName returns the name in a character's file, even one with mistakes, or "".
func CharacterName(data []byte) string {
	log := new(diag.Log)
	root := tree.Parse("", data, log)
	if problems := log.Problems(); root == nil { // the name is usually above the line that cannot be read
		lines := bytes.SplitAfter(data, []byte("\n"))
		root = tree.Parse("", bytes.Join(lines[:min(max(problems[0].Line-1, 0), len(lines))], nil), log)
	}
	if root == nil {
		return ""
	}
	return tree.NewReader(log).Root(root).Table().Get("name").NameOr("")
}

func (c *Campaign) readParty(trees []*tree.Node, log *diag.Log) {
	if c.D100 == nil {
		for _, file := range c.Files.Characters {
			log.Error(diag.Place{File: file.Name}, ErrNoD100.Error(), "move the file out of characters/, or put the d100 rules back")
		}
		return
	}
	if example := d100.ExampleCharacter(c.D100); example != nil && c.Files.Dir == "" {
		c.Characters = []*d100.Character{example}
	}
	for _, root := range trees {
		errorsBefore := log.Errors()
		if character := c.readCharacter(root, log); character != nil && log.Errors() == errorsBefore {
			c.Characters = append(c.Characters, character)
		}
	}
}

func (c *Campaign) readCharacter(root *tree.Node, log *diag.Log) *d100.Character {
	if root == nil {
		return nil
	}
	if len(root.Children) == 0 {
		log.Error(diag.Place{File: root.At.File}, "the file is empty", "start from a copy of sample-character.toml, which \"overcrit init\" writes")
		return nil
	}
	for _, key := range []string{"d100", "d20", "tables", "handouts", "values", "theme", "cards", "decks", "systems", "paper"} {
		if rules := root.Child(key); rules != nil {
			log.Error(rules.At, "this file holds rules, not a character", "a tweak goes after --tweak, or under tweaks in "+SettingsFile+"; that file and rules/ are read without being named")
			return nil
		}
	}
	c.others = append(c.others, root)
	reader := tree.NewReader(log)
	defer reader.Finish()
	return d100.ReadCharacter(c.D100, reader.Root(root))
}
