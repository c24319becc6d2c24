package games

import (
	"sync"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/roster"
	"overcrit/sheets/internal/sheet"
)

const percentileID = d100form.System

type percentile struct {
	look  *look.Look
	form  *d100form.Form
	pages func() *sheet.D100
}

func newPercentile(l *look.Look) Game {
	form := d100form.New(l.Campaign.D100)
	return percentile{l, form, sync.OnceValue(func() *sheet.D100 { return sheet.NewD100(l, form) })}
}

func (g percentile) Describe(m rules.Member) *boxes.Sheet            { return g.form.Describe(m.D100) }
func (g percentile) Read(fields boxes.Values) (boxes.Reading, error) { return g.form.Read(fields) }
func (g percentile) Placement() sheet.Placement                      { return g.pages() }
func (g percentile) HasGearCards() bool                              { return false }
func (g percentile) HasOdds() bool                                   { return true }
func (g percentile) GM() roster.Game                                 { return roster.D100(g.look) }

func (g percentile) Creature(foe rules.Foe) *Creature {
	return &Creature{
		LayOut: func() (*layout.Document, error) { return g.pages().Creature(g.look, foe.D100) },
		GMOnly: foe.D100.GMOnly,
		Notes:  foe.D100.Notes,
	}
}
