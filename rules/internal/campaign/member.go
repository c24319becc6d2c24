package campaign

import (
	"slices"
	"strings"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/names"
)

// Member, Foe and the campaign's party have a field for each of the first two systems, since those are promised.
// This is the one shared file that tells them apart.

// A Member is a player character of any game: one of its fields is set. The zero Member is nobody, and has no methods to call.
type Member struct {
	D100 *d100.Character
	D20  *d20.Character
	// Other is a character of any other game.
	Other *character.Person
}

// MemberOf returns a character of the person's game who has nothing more.
func MemberOf(p character.Person) Member {
	switch p.System {
	case d100.ID:
		return Member{D100: d100.CharacterOf(p)}
	case d20.ID:
		return Member{D20: d20.CharacterOf(p)}
	}
	return Member{Other: &p}
}

// Person returns a copy of what the character has that those of every game do.
func (m Member) Person() character.Person {
	switch {
	case m.D100 != nil:
		return d100.PersonOf(m.D100)
	case m.D20 != nil:
		return d20.PersonOf(m.D20)
	}
	return *m.Other
}

// System returns the id of the character's game.
func (m Member) System() string { return m.Person().System }

// Name returns the character's name.
func (m Member) Name() string { return m.Person().Name }

// File returns the path that the character was read from, or "".
func (m Member) File() string { return m.Person().At.File }

// Encode writes the character as a file that reads back the same in that campaign.
func (m Member) Encode(c *Campaign) []byte { return GameOf(c, m.System()).Encode(m) }

// Profile works out the character's figures, in the campaign's words.
func (m Member) Profile(c *Campaign) character.Profile {
	return GameOf(c, m.System()).Profile(m, c.Words)
}

func (c *Campaign) join(m Member) {
	switch {
	case m.D100 != nil:
		c.Characters = append(c.Characters, m.D100)
	case m.D20 != nil:
		c.D20Characters = append(c.D20Characters, m.D20)
	case m.Other != nil:
		c.others = append(c.others, m)
	}
}

// Party returns the characters of every game, in the order of their files.
func Party(c *Campaign) (party []Member) {
	for _, character := range c.Characters {
		party = append(party, Member{D100: character})
	}
	for _, character := range c.D20Characters {
		party = append(party, Member{D20: character})
	}
	party = append(party, c.others...)
	if slices.ContainsFunc(party, func(m Member) bool { return m.System() != party[0].System() }) {
		slices.SortStableFunc(party, func(a, b Member) int { return strings.Compare(a.File(), b.File()) })
	}
	return party
}

// A Foe is a creature of any game: one of its fields is set.
type Foe struct {
	D100 *d100.Creature
	D20  *d20.Creature
	// Other is a creature of a GM's own game.
	Other *TableFoe
}

// System returns the id of the creature's game.
func (f Foe) System() string {
	switch {
	case f.Other != nil:
		return f.Other.System
	case f.D20 != nil:
		return d20.ID
	}
	return d100.ID
}

// Entry returns the creature's id and name.
func (f Foe) Entry() names.Entry {
	switch {
	case f.Other != nil:
		return f.Other.Entry
	case f.D20 != nil:
		return f.D20.Entry
	}
	return f.D100.Entry
}

// Profile lists the creature's figures, in the campaign's words.
func (f Foe) Profile(c *Campaign) character.Profile {
	return GameOf(c, f.System()).FoeProfile(f, c.Words)
}

// Foes returns the creatures of every game.
func Foes(c *Campaign) (all []Foe) {
	for _, game := range Games(c) {
		all = append(all, game.Foes()...)
	}
	return all
}
