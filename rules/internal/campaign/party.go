package campaign

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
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

// Who finds a character by their file or name, or a creature by its id or name. One of the two results is nil.
func (c *Campaign) Who(typed string) (*d100.Character, *d100.Creature, error) {
	if c.D100 == nil {
		return nil, nil, ErrNoD100
	}
	if info, err := os.Stat(typed); err == nil && !info.IsDir() || strings.EqualFold(filepath.Ext(typed), ".toml") {
		character, err := c.ReadCharacter(typed)
		return character, nil, err
	}
	found, err := c.cast().Get("character or creature", typed)
	if err != nil || found.character == nil {
		return nil, found.creature, err
	}
	for _, other := range c.Characters {
		if other != found.character && other.Name == found.character.Name && names.Fold(typed) == names.Fold(other.Name) && slices.Contains(c.Characters, found.character) {
			return nil, nil, fmt.Errorf("%q could be %s or %s: give the file", typed, found.character.At, other.At)
		}
	}
	return found.character, nil, nil
}

// Fighter is Who, made ready for an attack.
func (c *Campaign) Fighter(typed string) (d100.Fighter, error) {
	character, creature, err := c.Who(typed)
	switch {
	case err != nil:
		return d100.Fighter{}, err
	case character != nil:
		return c.D100.Fighter(character), nil
	}
	return creature.Fighter(), nil
}

type castMember struct {
	names.Entry
	character *d100.Character
	creature  *d100.Creature
}

// cast indexes all who can be named. The party hides a creature or the example's character of the same name.
func (c *Campaign) cast() names.Index[castMember] {
	var cast []castMember
	taken := map[string]bool{}
	add := func(member castMember, hidden bool) {
		if !hidden || !taken[names.Fold(member.ID)] {
			cast = append(cast, member)
		}
		taken[names.Fold(member.ID)], taken[names.Fold(member.Name)] = true, true
	}
	for _, character := range c.Characters {
		id := character.Name
		if c.Files.Dir != "" {
			id = strings.TrimSuffix(filepath.Base(character.At.File), filepath.Ext(character.At.File))
		}
		add(castMember{Entry: names.Entry{ID: id, Name: character.Name}, character: character}, false)
	}
	for i, creature := range c.D100.Creatures {
		add(castMember{Entry: creature.Entry, creature: &c.D100.Creatures[i]}, true)
	}
	if example := d100.ExampleCharacter(c.D100); example != nil {
		add(castMember{Entry: names.Entry{ID: example.Name, Name: example.Name}, character: example}, true)
	}
	return names.IndexOf(cast)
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
