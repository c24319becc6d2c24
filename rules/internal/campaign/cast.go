package campaign

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/names"
)

// Who finds a character by their file or name, or a creature by its id or name. One of the two results is nil.
func (c *Campaign) Who(typed string) (*d100.Character, *d100.Creature, error) {
	if c.D100 == nil {
		return nil, nil, ErrNoD100
	}
	if info, err := fs.Stat(c.FS(), filepath.ToSlash(typed)); err == nil && !info.IsDir() || strings.EqualFold(filepath.Ext(typed), ".toml") {
		character, err := c.ReadCharacter(typed)
		return character, nil, err
	}
	found, err := c.cast().Get("character or creature", typed)
	if err != nil || found.character == nil {
		return nil, found.creature, err
	}
	if other := c.namesake(found.character); other != nil && names.Fold(typed) == names.Fold(other.Name) {
		return nil, nil, fmt.Errorf("%q could be %s or %s: give the file", typed, found.character.At, other.At)
	}
	return found.character, nil, nil
}

// namesake returns another of the party with the same name as one who is in it, or nil.
func (c *Campaign) namesake(member *d100.Character) *d100.Character {
	i := slices.IndexFunc(c.Characters, func(other *d100.Character) bool { return other != member && other.Name == member.Name })
	if i < 0 || !slices.Contains(c.Characters, member) {
		return nil
	}
	return c.Characters[i]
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
	add := func(member castMember, yields bool) {
		if !yields || !taken[names.Fold(member.ID)] {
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
