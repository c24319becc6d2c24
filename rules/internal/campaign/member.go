package campaign

import (
	"slices"
	"strings"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/names"
)

// A Member is rules.Member, which describes it.
type Member struct {
	D100 *d100.Character
	D20  *d20.Character
}

func (m Member) System() string {
	if m.D20 != nil {
		return "d20"
	}
	return "d100"
}

func (m Member) Name() string {
	if m.D20 != nil {
		return m.D20.Name
	}
	return m.D100.Name
}

func (m Member) File() string {
	if m.D20 != nil {
		return m.D20.At.File
	}
	return m.D100.At.File
}

func (m Member) Encode(c *Campaign) []byte {
	if m.D20 != nil {
		return d20.EncodeCharacter(c.D20, m.D20)
	}
	return c.D100.EncodeCharacter(m.D100)
}

// Party returns the characters of both systems, in the order of their files.
func Party(c *Campaign) (party []Member) {
	for _, character := range c.Characters {
		party = append(party, Member{D100: character})
	}
	for _, character := range c.D20Characters {
		party = append(party, Member{D20: character})
	}
	if len(c.Characters) > 0 && len(c.D20Characters) > 0 {
		slices.SortStableFunc(party, func(a, b Member) int { return strings.Compare(a.File(), b.File()) })
	}
	return party
}

// A Foe is rules.Foe, which describes it.
type Foe struct {
	D100 *d100.Creature
	D20  *d20.Creature
}

func (f Foe) System() string {
	if f.D20 != nil {
		return "d20"
	}
	return "d100"
}

func (f Foe) Entry() names.Entry {
	if f.D20 != nil {
		return f.D20.Entry
	}
	return f.D100.Entry
}

// Foes returns the creatures of both systems.
func Foes(c *Campaign) (all []Foe) {
	if c.D100 != nil {
		for i := range c.D100.Creatures {
			all = append(all, Foe{D100: &c.D100.Creatures[i]})
		}
	}
	if c.D20 != nil {
		for i := range c.D20.Creatures {
			all = append(all, Foe{D20: &c.D20.Creatures[i]})
		}
	}
	return all
}
