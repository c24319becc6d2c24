// Package games is the one place that knows which games have pages of their own. The rest of sheets asks a [Game].
package games

import (
	"fmt"
	"sync"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/fieldform"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/roster"
	"overcrit/sheets/internal/sheet"
)

// A Game is one system's pages. It is safe for concurrent use.
type Game interface {
	// Describe returns a member's sheet, or the blank one for the zero Member.
	Describe(rules.Member) *boxes.Sheet
	// Read makes a member from the fields of a PDF form, or of the file that a web sheet sends.
	Read(boxes.Values) (boxes.Reading, error)
	// Placement puts a description's sections on paper.
	Placement() sheet.Placement
	// GM is what it says on the roster, and on an encounter's page.
	GM() roster.Game
	// Creature returns a creature's own sheet, or nil where an encounter's page does that job.
	Creature(rules.Foe) *Creature
	// HasGearCards reports whether weapons and armour are kept on cards.
	HasGearCards() bool
	// HasOdds reports whether the balance report has a page for it.
	HasOdds() bool
}

// A Creature is the sheet of one.
type Creature struct {
	LayOut func() (*layout.Document, error)
	GMOnly bool
	// Notes are what its box for them is filled with.
	Notes string
}

// registry has the maker of each game that has pages of its own, by the id of its system.
var registry = map[string]func(*look.Look) Game{percentileID: newPercentile, houseID: newHouse}

// A Set is one campaign's games. Each is made on first use, so a handout or a deck does not pay for them.
type Set map[string]func() Game

// New returns a campaign's games.
func New(l *look.Look) Set {
	set := Set{}
	for _, system := range rules.Systems(l.Campaign) {
		set[system] = sync.OnceValue(func() Game {
			if maker := registry[system]; maker != nil {
				return maker(l)
			}
			return own{fieldform.NewOwn(l.Campaign, system), l, system}
		})
	}
	return set
}

// Get returns the game of a system.
func (s Set) Get(system string) (Game, error) {
	if s[system] == nil {
		return nil, fmt.Errorf("character sheets belong to the %s rules, and this campaign has none", system)
	}
	return s[system](), nil
}

// Read reads a sheet of any of the games.
func (s Set) Read(fields boxes.Values) (boxes.Reading, error) {
	system, err := boxes.SystemOf(fields)
	if err != nil {
		return boxes.Reading{}, err
	}
	game, err := s.Get(system)
	if err != nil {
		return boxes.Reading{}, err
	}
	return game.Read(fields)
}
