package sheets

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/cards"
)

// Deck deals a deck and sets its cards on sheets, or one to a page if it is Single.
// Every row of its table must fit a card, whether or not this seed draws it.
func (p *Press) Deck(d rules.Deck) (*layout.Document, error) { return cards.Deck(p.look, d) }

// CardCodes returns a fingerprint of each card, face and back, in print order.
func (p *Press) CardCodes(d rules.Deck) ([]string, error) { return cards.Codes(p.look, d) }

// SomeCards packs the cards at indexes, counted from 0 in print order, as a deck is packed. They keep their numbers.
func (p *Press) SomeCards(d rules.Deck, indexes []int) (*layout.Document, error) {
	return cards.Some(p.look, d, indexes)
}

// GearCards sets a sheet of blank weapon and armour cards. It fails if the campaign has no d20 rules.
func (p *Press) GearCards() (*layout.Document, error) { return cards.Gear(p.look) }

// Calibration sets a two-sided sheet with a ruler, and a target from which to read the offset of the backs.
func (p *Press) Calibration() (*layout.Document, error) { return cards.Calibration(p.look) }
