// Package press gives each kind of document one entry point, and refuses what cannot be printed.
// Packages sheets and sheets/kit are both built on it.
package press

import (
	"errors"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/cards"
	"overcrit/sheets/internal/games"
	"overcrit/sheets/internal/handout"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/report"
	"overcrit/sheets/internal/roster"
	"overcrit/sheets/internal/sheet"
	"overcrit/sheets/internal/slip"
	"overcrit/sheets/internal/web"
)

// A Press lays out one campaign's documents. It is safe for concurrent use.
type Press struct {
	look  *look.Look
	games games.Set
	web   *web.Writer
}

// New fails if one of the campaign's own fonts cannot be used.
func New(c *rules.Campaign) (*Press, error) {
	l, err := look.New(c)
	if err != nil {
		return nil, err
	}
	return &Press{l, games.New(l), web.New(l)}, nil
}

// Read reads the fields of a sheet that has come back.
func (p *Press) Read(fields boxes.Values) (boxes.Reading, error) { return p.games.Read(fields) }

// Warnings returns what was doubtful in the documents laid out so far.
func (p *Press) Warnings() rules.Problems { return p.look.Warnings() }

// OnProgress has report called after each picture that has to be decoded. The total grows as
// documents ask for more. Calls come one at a time, and must not use the press.
func (p *Press) OnProgress(report func(done, total int)) { p.look.OnProgress(report) }

// Proofread reports what cannot be printed in any roll table, used or not.
func (p *Press) Proofread() error { return handout.Proofread(p.look) }

// Handout sets a handout in the largest type that fits its page count.
func (p *Press) Handout(h *rules.Handout) (*layout.Document, error) { return handout.Set(p.look, h) }

// Fullness is [handout.Fullness].
func (p *Press) Fullness(h *rules.Handout) (pages int, share float64, err error) {
	return handout.Fullness(p.look, h)
}

var errSheetPaper = errors.New("character sheets need a4 or letter paper")

// Sheet lays out a member's sheet, or a system's blank one for the zero Member.
func (p *Press) Sheet(system string, m rules.Member, stamp boxes.Stamp) (*layout.Document, error) {
	if p.look.Phone {
		return nil, errSheetPaper
	}
	game, err := p.games.Get(system)
	if err != nil {
		return nil, err
	}
	described := game.Describe(m)
	described.Stamp(stamp)
	return sheet.Character(p.look, described, game.Placement())
}

// WebSheet returns the same sheet as one HTML file.
func (p *Press) WebSheet(system string, m rules.Member, stamp boxes.Stamp) ([]byte, error) {
	game, err := p.games.Get(system)
	if err != nil {
		return nil, err
	}
	described := game.Describe(m)
	described.Stamp(stamp)
	return p.web.Page(described)
}

// CreatureSheet returns a creature's own sheet, or nil where an encounter's page does that job.
func (p *Press) CreatureSheet(foe rules.Foe) (*games.Creature, error) {
	game, err := p.games.Get(foe.System())
	if err != nil {
		return nil, err
	}
	creature := game.Creature(foe)
	if creature != nil && p.look.Phone {
		return nil, errSheetPaper
	}
	return creature, nil
}

// Roster sets the GM's summary of a party, who must all be of one system.
func (p *Press) Roster(party []rules.Member) (*layout.Document, error) {
	if len(party) == 0 || len(OfSystem(party, party[0].System())) < len(party) {
		return nil, errors.New("a roster needs at least one character, and all of one system")
	}
	game, err := p.games.Get(party[0].System())
	if err != nil {
		return nil, err
	}
	return roster.Set(p.look, game.GM(), party)
}

// Encounter sets the page that the GM runs a fight from. Those of the party who are of another system are left out.
func (p *Press) Encounter(e rules.Encounter, party []rules.Member) (*layout.Document, error) {
	if len(e.Bands) == 0 || slices.ContainsFunc(e.Bands, func(band rules.Band) bool { return band.Foe.System() != e.System }) {
		return nil, errors.New("an encounter needs foes, all of its system")
	}
	game, err := p.games.Get(e.System)
	if err != nil {
		return nil, err
	}
	return roster.Encounter(p.look, game.GM(), e, OfSystem(party, e.System))
}

// OfSystem returns those of a party who are of one system.
func OfSystem(party []rules.Member, system string) []rules.Member {
	return slices.DeleteFunc(slices.Clone(party), func(m rules.Member) bool { return m.System() != system })
}

// Deck deals a deck and sets its cards.
func (p *Press) Deck(d rules.Deck) (*layout.Document, error) { return cards.Deck(p.look, d) }

// Dealer deals a deck once, for a caller who wants more than one thing of it.
func (p *Press) Dealer(d rules.Deck) (*cards.Dealer, error) { return cards.NewDealer(p.look, d) }

// HasGearCards and HasOdds report whether a game that the campaign prints has them.
func (p *Press) HasGearCards() bool { return p.anyGame(games.Game.HasGearCards) }
func (p *Press) HasOdds() bool      { return p.anyGame(games.Game.HasOdds) }

func (p *Press) anyGame(has func(games.Game) bool) bool {
	for system, game := range p.games {
		if p.look.Campaign.Uses(system) && has(game()) {
			return true
		}
	}
	return false
}

// GearCards sets a sheet of blank weapon and armour cards, as the campaign's settings have them.
func (p *Press) GearCards() (*layout.Document, error) {
	doc, _, err := p.GearCardsLike(p.look.Campaign.Cards)
	return doc, err
}

// GearCardsLike is GearCards with a deck's size and backs.
func (p *Press) GearCardsLike(d rules.Deck) (doc *layout.Document, onSheet int, err error) {
	return cards.Gear(p.look, d)
}

// Calibration sets the sheet that tests a printer.
func (p *Press) Calibration() (*layout.Document, error) { return cards.Calibration(p.look) }

// BalanceReport plots what the rules imply.
func (p *Press) BalanceReport() (*layout.Document, error) { return report.Set(p.look) }

// Slip sets what changed, for the players.
func (p *Press) Slip(changes rules.Changes) (*layout.Document, error) {
	return slip.Set(p.look, changes)
}

// Emblem draws one of rules.Emblems in the campaign's colours. It returns nil for any other name.
func (p *Press) Emblem(name string, size float64) *layout.Frame {
	return art.Named(name, size, p.look.Palette)
}
