package sheets

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/cards"
)

// Deck deals a deck and sets its cards on sheets, or one to a page if it is Single.
// Every row of its table must fit a card, whether or not this seed draws it.
func (p *Press) Deck(d rules.Deck) (*layout.Document, error) { return cards.Deck(p.look, d) }

// CardCodes returns a fingerprint of each card, face and back, in print order.
func (p *Press) CardCodes(d rules.Deck) ([]string, error) {
	dealer, err := p.Dealer(d)
	if err != nil {
		return nil, err
	}
	return dealer.Codes(), nil
}

// SomeCards packs the cards at indexes, counted from 0 in print order, as a deck is packed. They keep their numbers.
func (p *Press) SomeCards(d rules.Deck, indexes []int) (*layout.Document, error) {
	dealer, err := p.Dealer(d)
	if err != nil {
		return nil, err
	}
	return dealer.Some(dealer.Rows(), indexes)
}

// A Dealer is a deck that has been dealt and worded, for a caller who wants more than one thing of it.
// It is not safe for concurrent use.
type Dealer struct{ cards *cards.Dealer }

// Dealer deals a deck. It fails where Deck does.
func (p *Press) Dealer(d rules.Deck) (*Dealer, error) {
	dealer, err := cards.NewDealer(p.look, d)
	if err != nil {
		return nil, err
	}
	return &Dealer{dealer}, nil
}

// Rows returns the row of each card, in print order.
func (d *Dealer) Rows() []int { return slices.Clone(d.cards.Rows) }

// Deck is [Press.Deck].
func (d *Dealer) Deck() (*layout.Document, error) { return d.cards.Deck() }

// Some is [Press.SomeCards] for a deck whose cards have these rows.
func (d *Dealer) Some(rows, indexes []int) (*layout.Document, error) {
	return d.cards.Some(rows, indexes)
}

// Codes is [Press.CardCodes].
func (d *Dealer) Codes() []string { return d.cards.Codes() }

// RowCode returns a fingerprint of all that a row's card prints but its number.
func (d *Dealer) RowCode(row int) string { return d.cards.RowCode(row) }

// GearCards sets a sheet of blank weapon and armour cards. It fails if the campaign has no d20 rules.
func (p *Press) GearCards() (*layout.Document, error) {
	doc, _, err := p.GearCardsLike(p.look.Campaign.Cards)
	return doc, err
}

// GearCardsLike is GearCards with a deck's size and backs. It also returns how many cards the sheet holds.
func (p *Press) GearCardsLike(d rules.Deck) (*layout.Document, int, error) {
	return cards.Gear(p.look, d)
}

// Calibration sets a two-sided sheet with a ruler, and a target from which to read the offset of the backs.
func (p *Press) Calibration() (*layout.Document, error) { return cards.Calibration(p.look) }
