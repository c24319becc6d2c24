package rules

import (
	"overcrit/rules/d20"
	"overcrit/rules/internal/campaign"
)

// A Member is a player character of either system: one of its fields is nil. The zero Member is nobody, and has no methods to call.
type Member struct {
	D100 *Character
	D20  *d20.Character
}

// System returns "d20" or "d100".
func (m Member) System() string { return campaign.Member(m).System() }

// Name returns the character's name.
func (m Member) Name() string { return campaign.Member(m).Name() }

// File returns the path that the character was read from, or "".
func (m Member) File() string { return campaign.Member(m).File() }

// Encode writes the character as a file that reads back the same in that campaign.
func (m Member) Encode(c *Campaign) []byte { return campaign.Member(m).Encode(c) }

// Party returns a campaign's characters of both systems, in the order of their files.
// It includes those of a system that the campaign does not use.
func Party(c *Campaign) []Member {
	var party []Member
	for _, member := range campaign.Party(c) {
		party = append(party, Member(member))
	}
	return party
}

// ParseMember reads a character's file against a campaign's rules, and returns its mistakes and warnings.
// With a mistake, the member is the zero Member. The campaign notes the file, so it is not safe for concurrent use.
func ParseMember(c *Campaign, file File) (Member, Problems) {
	member, problems := campaign.ParseMember(c, file)
	return Member(member), problems
}

// ReadMember is ParseMember for a path in the campaign's file system. The file's warnings are added to the campaign's.
func ReadMember(c *Campaign, path string) (Member, error) {
	member, err := campaign.ReadMember(c, path)
	return Member(member), err
}

// A Foe is a creature of either system: one of its fields is nil.
type Foe struct {
	D100 *Creature
	D20  *d20.Creature
}

// System returns "d20" or "d100".
func (f Foe) System() string { return campaign.Foe(f).System() }

// Entry returns the creature's id and name.
func (f Foe) Entry() Entry { return campaign.Foe(f).Entry() }

// Foes returns the creatures of one system.
func Foes(c *Campaign, system string) []Foe {
	var all []Foe
	for _, foe := range campaign.Foes(c) {
		if foe.System() == system {
			all = append(all, Foe(foe))
		}
	}
	return all
}

// Who finds a character by their file or name, or else a creature by its id or name. One of the two results is zero.
// With a system it looks only there; with "" it looks first in the one that ChooseSystem gives.
// A file's warnings are added to the campaign's.
func Who(c *Campaign, typed, system string) (Member, Foe, error) {
	member, foe, err := campaign.Who(c, typed, system)
	return Member(member), Foe(foe), err
}

// ChooseSystem returns "d20" or "d100" for a system as it was typed, and fails if the campaign lacks its rules.
// For "" it returns d100, unless the campaign uses only d20.
func ChooseSystem(c *Campaign, typed string) (string, error) { return campaign.ChooseSystem(c, typed) }

// CharacterName returns the name in a character's file, even one with mistakes, or "".
func CharacterName(data []byte) string { return campaign.CharacterName(data) }
