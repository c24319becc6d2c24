package rules

import (
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/field"
)

// A GM's own boxes and formulas, what they come to for one character, and a creature of a game that is made of them.
type (
	Fields      = field.Set
	Field       = field.Field
	FieldValues = character.Fields
	TableFoe    = campaign.TableFoe
)

// FieldsOf returns the fields and formulas of a system, or nil if it has none.
func FieldsOf(c *Campaign, system string) *Fields {
	if game := campaign.GameOf(c, system); game != nil {
		return game.Fields()
	}
	return nil
}
