package sheets

import (
	"errors"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/roster"
)

// Roster is PartyRoster for d100 characters. It fails without d100 rules or characters.
func (p *Press) Roster(characters []*rules.Character) (*layout.Document, error) {
	if p.look.Campaign.D100 == nil || len(characters) == 0 {
		return nil, errors.New("a roster needs the d100 rules and at least one character")
	}
	party := make([]rules.Member, len(characters))
	for i, character := range characters {
		party[i].D100 = character
	}
	return p.PartyRoster(party)
}

// PartyRoster sets the GM's summary of a party: each character's figures and, for up to 12 characters,
// who needs what to hit whom among them and their system's creatures. They must all be of one system.
func (p *Press) PartyRoster(party []rules.Member) (*layout.Document, error) {
	if len(party) == 0 || len(ofSystem(party, party[0].System())) < len(party) {
		return nil, errors.New("a roster needs at least one character, and all of one system")
	}
	return roster.Set(p.look, party)
}

// Encounter sets the page that the GM runs a fight from. Those of the party who are of another system are left out.
func (p *Press) Encounter(e rules.Encounter, party []rules.Member) (*layout.Document, error) {
	if len(e.Bands) == 0 || slices.ContainsFunc(e.Bands, func(band rules.Band) bool { return band.Foe.System() != e.System }) {
		return nil, errors.New("an encounter needs foes, all of its system")
	}
	return roster.Encounter(p.look, e, ofSystem(party, e.System))
}

func ofSystem(party []rules.Member, system string) []rules.Member {
	return slices.DeleteFunc(slices.Clone(party), func(m rules.Member) bool { return m.System() != system })
}
