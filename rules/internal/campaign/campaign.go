// Package campaign turns a folder of TOML, or the built-in rules, into one validated whole.
package campaign

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// A Campaign is settings, rules and characters that have passed every check.
type Campaign struct {
	Settings
	// D20 and D100 are nil if the rules lack them.
	D20  *d20.System
	D100 *d100.System
	// Tables, Handouts and Decks include those of systems that the campaign does not use.
	Tables   []*table.Table
	Handouts []*handout.Handout
	Decks    []Deck
	// Cards holds the card settings that every deck starts from. It has no table.
	Cards Deck
	// Characters is the party. Outside a campaign's folder it is the character of the worked example.
	Characters []*d100.Character
	Warnings   diag.Problems
	Files      Files

	systems []string // nil for all
	root    *tree.Node
	others  []*tree.Node // the characters' files
	sources diag.Sources
}

// Uses reports whether the campaign prints what belongs to a system. It always prints what belongs to none.
func (c *Campaign) Uses(system string) bool {
	if system == "d20" && c.D20 == nil || system == "d100" && c.D100 == nil {
		return slices.Contains(c.systems, system)
	}
	return system == "" || c.systems == nil || slices.Contains(c.systems, system)
}

// SystemName returns how pages name a system. Those of no system carry the campaign's title.
func (c *Campaign) SystemName(system string) string {
	switch {
	case system == "":
		return c.Title
	case system == "d20" && c.D20 != nil:
		return c.D20.Name
	case system == "d100" && c.D100 != nil:
		return c.D100.Name
	}
	return system
}

// Handout finds a handout by its id or title.
func (c *Campaign) Handout(typed string) (*handout.Handout, error) {
	return names.IndexOf(c.Handouts).Get("handout", typed)
}

// Deck finds one of the campaign's decks by its id, or else makes one of any table with the campaign's card settings.
func (c *Campaign) Deck(typed string) (Deck, error) {
	decks := slices.Clone(c.Decks)
	for _, t := range c.Tables {
		if !slices.ContainsFunc(c.Decks, func(d Deck) bool { return d.ID == t.ID }) {
			decks = append(decks, c.Cards.of(t))
		}
	}
	return names.IndexOf(decks).Get("table", typed)
}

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
	if example := c.D100.Example; example != nil {
		add(castMember{Entry: names.Entry{ID: example.Character.Name, Name: example.Character.Name}, character: example.Character}, true)
	}
	return names.IndexOf(cast)
}

// ProblemAt returns a problem at a line of one of the campaign's files, with that line's text.
func (c *Campaign) ProblemAt(at diag.Place, message, hint string) diag.Problems {
	log := diag.NewLog(c.sources)
	log.Error(at, message, hint)
	return log.Problems()
}

// ProblemsWith returns a problem for each key or value in the campaign's files that holds text,
// or a single one with no place if none does.
func (c *Campaign) ProblemsWith(text, message, hint string) diag.Problems {
	log := diag.NewLog(c.sources)
	for _, root := range append([]*tree.Node{c.root}, c.others...) {
		for _, at := range root.Holding(text) {
			log.Error(log.Near(at, text), message, hint)
		}
	}
	if log.Errors() == 0 {
		log.Error(diag.Place{}, message, hint)
	}
	return log.Problems()
}
