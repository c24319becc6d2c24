package campaign

import (
	"errors"
	"fmt"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/pregen"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

var percentileSystem = system{
	id:   d100.ID,
	read: func(c *Campaign, value tree.Value) { c.D100 = d100.Read(value, c.Words) },
	prepare: func(c *Campaign, t translation) func(*diag.Log) {
		var english map[string]string // the gear's names by their keys, since characters written before may use them
		if t != nil {
			english = textsUnder(c.root.Child(d100.ID).Child("gear"), "name")
		}
		return func(log *diag.Log) {
			d100.AddGearNames(c.D100, english)
			c.warnOfPounds(log)
			if c.D100 != nil {
				d100.WarnOfFall(c.D100, tree.NewReader(log).Root(c.root).Child(d100.ID))
			}
		}
	},
	of: func(c *Campaign) Game {
		if c.D100 == nil {
			return nil
		}
		return d100Game{c.D100}
	},
}

type d100Game struct{ s *d100.System }

func (g d100Game) Entry() names.Entry         { return names.Entry{ID: d100.ID, Name: g.s.Name} }
func (g d100Game) Citable() map[string]string { return d100.Citable(g.s) }
func (g d100Game) ReadProse(*prose.Citer)     {}
func (g d100Game) Charts() *handout.Charts    { return handout.D100Charts(g.s) }
func (g d100Game) Fields() *field.Set         { return d100.Fields(g.s) }
func (g d100Game) Encode(m Member) []byte     { return g.s.EncodeCharacter(m.D100) }
func (g d100Game) Example() Member            { return Member{D100: d100.ExampleCharacter(g.s)} }

func (g d100Game) ReadCharacter(file tree.Value) Member {
	return Member{D100: d100.ReadCharacter(g.s, file)}
}

func (g d100Game) Profile(m Member, w *words.Words) character.Profile {
	return d100.Profile(d100.WithWords(g.s, w), m.D100)
}

func (g d100Game) Beginner(p character.Person) (Member, error) {
	return Member{D100: d100.Beginner(g.s, p)}, nil
}

func (g d100Game) Roll(order pregen.Order) (party []Member, err error) {
	characters, err := pregen.Party(g.s, order)
	for _, c := range characters {
		party = append(party, Member{D100: c})
	}
	return party, err
}

func (g d100Game) Foes() (all []Foe) {
	for i := range g.s.Creatures {
		all = append(all, Foe{D100: &g.s.Creatures[i]})
	}
	return all
}

func (g d100Game) FoeProfile(f Foe, w *words.Words) character.Profile {
	return d100.CreatureProfile(d100.WithWords(g.s, w), f.D100)
}

// warnOfPounds finds text that calls a cited weight pounds, in a campaign that has converted it.
func (c *Campaign) warnOfPounds(log *diag.Log) {
	if c.D100 == nil || c.Words.English().Unit() != tree.Kilograms {
		return
	}
	for _, typed := range []string{"}} lb", "}} pounds", "}} Pfd", "}} Pfund"} {
		for _, at := range c.root.Holding(typed) {
			log.Warn(log.Near(at, typed), fmt.Sprintf("this text says %q after a figure, but the campaign weighs in kilograms", typed[3:]),
				"write {{d100.unit.sign}} in its place, which follows weight_unit")
		}
	}
}

// weighsInPounds reports whether the merged files leave weights as the first release's text has them.
func weighsInPounds(root *tree.Node) bool {
	unit := root.Child("weight_unit")
	return (unit == nil || unit.Text == tree.Pounds) && root.Child(d100.ID).Child("weight_per_cp") == nil
}

// The rest is promised from the first release, whose characters were all d100.

// ErrNoD100 is returned for anything that needs d100 characters, when the rules have no d100 system.
var ErrNoD100 = errors.New("characters belong to the d100 rules, and this campaign has none")

// ReadCharacter reads a d100 character's file against the campaign's rules. With an error, the character is nil.
// Warnings are added to the campaign's, so it is not safe for concurrent use.
func (c *Campaign) ReadCharacter(path string) (*d100.Character, error) {
	return onlyD100(ReadMember(c, path))
}

// ParseCharacter is ReadCharacter for a file that has been read.
func (c *Campaign) ParseCharacter(name string, data []byte) (*d100.Character, error) {
	if c.D100 == nil {
		return nil, ErrNoD100
	}
	return onlyD100(c.parseMember(File{name, data}))
}

func onlyD100(member Member, err error) (*d100.Character, error) {
	if err == nil && member.D100 == nil {
		return nil, fmt.Errorf("%q is a %s character, and this is for d100 ones", member.Name(), member.System())
	}
	return member.D100, err
}

// Who finds a d100 character by their file or name, or a creature by its id or name. One of the two results is nil.
func (c *Campaign) Who(typed string) (*d100.Character, *d100.Creature, error) {
	member, foe, err := Who(c, typed, d100.ID)
	return member.D100, foe.D100, err
}

// Fighter is Who, made ready for an attack.
func (c *Campaign) Fighter(typed string) (d100.Fighter, error) {
	if c.D100 == nil {
		return d100.Fighter{}, errors.New("only the d100 rules have attacks to work out, and this campaign has none")
	}
	character, creature, err := c.Who(typed)
	switch {
	case err != nil:
		return d100.Fighter{}, err
	case character != nil:
		return c.D100.Fighter(character), nil
	}
	return creature.Fighter(), nil
}
