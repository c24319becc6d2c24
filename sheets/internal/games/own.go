package games

import (
	"overcrit/rules"
	"overcrit/sheets/internal/fieldform"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/roster"
	"overcrit/sheets/internal/sheet"
)

// own is any game that the registry lacks. Its pages come from its fields and its list of figures alone.
type own struct {
	*fieldform.Own
	look   *look.Look
	system string
}

func (g own) Placement() sheet.Placement   { return sheet.Flow{} }
func (g own) HasGearCards() bool           { return false }
func (g own) HasOdds() bool                { return false }
func (g own) GM() roster.Game              { return roster.Own(g.look, g.system) }
func (g own) Creature(rules.Foe) *Creature { return nil }
