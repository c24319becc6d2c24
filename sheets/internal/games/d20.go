package games

import (
	"sync"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/d20form"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/roster"
	"overcrit/sheets/internal/sheet"
)

const houseID = d20form.System

type house struct {
	look  *look.Look
	form  *d20form.Form
	pages func() *sheet.D20
}

func newHouse(l *look.Look) Game {
	return house{l, d20form.New(l.Campaign), sync.OnceValue(func() *sheet.D20 { return sheet.NewD20(l) })}
}

func (g house) Describe(m rules.Member) *boxes.Sheet            { return g.form.Describe(m.D20) }
func (g house) Read(fields boxes.Values) (boxes.Reading, error) { return g.form.Read(fields) }
func (g house) Placement() sheet.Placement                      { return g.pages() }
func (g house) HasGearCards() bool                              { return true }
func (g house) HasOdds() bool                                   { return true }
func (g house) GM() roster.Game                                 { return roster.D20(g.look) }
func (g house) Creature(rules.Foe) *Creature                    { return nil }
