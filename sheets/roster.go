package sheets

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/roster"
)

// Roster sets the GM's summary of a party: each character's figures and, for up to 12 characters,
// who needs what to hit whom among them and the campaign's creatures. It fails without d100 rules or characters.
func (p *Press) Roster(characters []*rules.Character) (*layout.Document, error) {
	return roster.Set(p.look, characters)
}
