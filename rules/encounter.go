package rules

import (
	"slices"

	"overcrit/rules/internal/campaign"
)

// The foes of one fight, and those of them that are of one kind.
type (
	Encounter = campaign.Encounter
	Band      = campaign.Band
)

// Encounters returns a campaign's [encounters], even those of a system that it does not use.
func Encounters(c *Campaign) []Encounter { return slices.Clone(campaign.Encounters(c)) }

// ParseEncounter returns the campaign's encounter with an id or title, or else makes one from words such as "goblin=6" and "troll".
// With no system, it takes the one that has all the creatures, and ChooseSystem settles a tie.
func ParseEncounter(c *Campaign, typed []string, system string) (Encounter, error) {
	return campaign.ParseEncounter(c, typed, system)
}
