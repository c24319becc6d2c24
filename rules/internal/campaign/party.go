package campaign

import (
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
	file := readFile(path, log)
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
	log := new(diag.Log)
	character := c.readCharacter(parse(File{name, data}, log), log)
	if log.Errors() > 0 {
		return nil, log.Problems()
	}
	c.sources[name] = log.Sources()[name]
	for _, warning := range log.Problems() {
		if !slices.Contains(c.Warnings, warning) {
			c.Warnings = append(c.Warnings, warning)
		}
	}
	return character, nil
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
		c.Characters = append(c.Characters, c.readCharacter(root, log))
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
