package rules

import (
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/character"
)

// A character or a creature of any game, and what follows from one.
type (
	Member  = campaign.Member
	Foe     = campaign.Foe
	Person  = character.Person
	Profile = character.Profile
	Stat    = character.Stat
)

// MemberOf returns a character of the person's game who has nothing more.
func MemberOf(p Person) Member { return campaign.MemberOf(p) }

// Beginner is MemberOf with what a plain first-level character needs besides: average scores, and nothing to carry.
// The person's System is settled as by [ChooseSystem].
func Beginner(c *Campaign, p Person) (_ Member, err error) {
	if p.System, err = ChooseSystem(c, p.System); err != nil {
		return Member{}, err
	}
	return campaign.GameOf(c, p.System).Beginner(p)
}

// Party returns a campaign's characters of every game, in the order of their files.
// It includes those of a system that the campaign does not use.
func Party(c *Campaign) []Member { return campaign.Party(c) }

// ParseMember reads a character's file against a campaign's rules, and returns its mistakes and warnings.
// With a mistake, the member is the zero Member. The campaign notes the file, so it is not safe for concurrent use.
func ParseMember(c *Campaign, file File) (Member, Problems) {
	return campaign.ParseMember(c, file)
}

// ReadMember is ParseMember for a path in the campaign's file system. The file's warnings are added to the campaign's.
func ReadMember(c *Campaign, path string) (Member, error) {
	return campaign.ReadMember(c, path)
}

// Foes returns the creatures of one system.
func Foes(c *Campaign, system string) []Foe {
	if game := campaign.GameOf(c, system); game != nil {
		return game.Foes()
	}
	return nil
}

// Systems returns the ids of the games that a campaign has rules for. [Campaign.Uses] says which it prints.
func Systems(c *Campaign) (ids []string) {
	for _, game := range campaign.Games(c) {
		ids = append(ids, game.Entry().ID)
	}
	return ids
}

// Who finds a character by their file or name, or else a creature by its id or name. One of the two results is zero.
// With a system it looks only there; with "" it looks first in the one that ChooseSystem gives.
// A file's warnings are added to the campaign's.
func Who(c *Campaign, typed, system string) (Member, Foe, error) {
	return campaign.Who(c, typed, system)
}

// ChooseSystem returns the id of a system as it was typed, and fails if the campaign lacks its rules.
// For "" it returns the first of [Systems] that the campaign uses.
func ChooseSystem(c *Campaign, typed string) (string, error) { return campaign.ChooseSystem(c, typed) }

// CharacterName returns the name in a character's file, even one with mistakes, or "".
func CharacterName(data []byte) string { return campaign.CharacterName(data) }
