// Package sheets composes a campaign's handouts, character sheets and decks as laid-out pages.
// Package layout/pdf turns those into files. Package sheets/kit does both for a whole campaign, and has every other job.
package sheets

import (
	"errors"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/press"
)

// A Press lays out one campaign's documents. It is safe for concurrent use.
// Text that does not fit, or that no font can print, is reported as rules.Problems.
type Press struct {
	campaign *rules.Campaign
	press    *press.Press
}

// New returns a press for the campaign's settings as they are now. Besides "a4" and "letter",
// the paper may be "phone", which is for handouts only. It fails if one of the campaign's own fonts cannot be used.
func New(c *rules.Campaign) (*Press, error) {
	p, err := press.New(c)
	if err != nil {
		return nil, err
	}
	return &Press{c, p}, nil
}

// Warnings returns what was doubtful in the documents laid out so far. They print all the same.
func (p *Press) Warnings() rules.Problems { return p.press.Warnings() }

// Proofread reports the characters that no font can print in any roll table, even one that no handout or deck uses yet.
func (p *Press) Proofread() error { return p.press.Proofread() }

// Handout sets a handout in the largest type that fits its page count.
func (p *Press) Handout(h *rules.Handout) (*layout.Document, error) { return p.press.Handout(h) }

// SheetOf lays out a member's sheet, on as many pages as it needs, or a system's blank one for the zero Member.
// Unless the campaign is Flat it is a form that does its own sums.
func (p *Press) SheetOf(system string, m rules.Member) (*layout.Document, error) {
	return p.press.Sheet(system, m, boxes.Stamp{})
}

// WebSheet returns the same sheet as one HTML file for a phone. It needs no network, does its
// own sums, keeps what is typed in the browser, and saves a file that a kit can import.
func (p *Press) WebSheet(system string, m rules.Member) ([]byte, error) {
	return p.press.WebSheet(system, m, boxes.Stamp{})
}

// Sheet is SheetOf for a d100 character. Package sheets/form can read it back.
func (p *Press) Sheet(c *rules.Character) (*layout.Document, error) {
	return p.SheetOf("d100", rules.Member{D100: c})
}

// BlankSheet is Sheet with every box empty.
func (p *Press) BlankSheet() (*layout.Document, error) { return p.Sheet(nil) }

// CreatureSheet lays out a creature's figures, with boxes for the hit points of a band of them.
func (p *Press) CreatureSheet(c *rules.Creature) (*layout.Document, error) {
	sheet, err := p.press.CreatureSheet(rules.Foe{D100: c})
	if err != nil {
		return nil, err
	}
	return sheet.LayOut()
}

// Roster sets the GM's summary of a d100 party: each character's figures and, for up to 12 characters,
// who needs what to hit whom among them and the campaign's creatures. It fails without d100 rules or characters.
func (p *Press) Roster(characters []*rules.Character) (*layout.Document, error) {
	if p.campaign.D100 == nil || len(characters) == 0 {
		return nil, errors.New("a roster needs the d100 rules and at least one character")
	}
	party := make([]rules.Member, len(characters))
	for i, character := range characters {
		party[i].D100 = character
	}
	return p.press.Roster(party)
}

// Deck deals a deck and sets its cards on sheets, or one to a page if it is Single.
// Every row of its table must fit a card, whether or not this seed draws it.
func (p *Press) Deck(d rules.Deck) (*layout.Document, error) { return p.press.Deck(d) }

// CardCodes returns a fingerprint of each card, face and back, in print order.
func (p *Press) CardCodes(d rules.Deck) ([]string, error) {
	dealer, err := p.press.Dealer(d)
	if err != nil {
		return nil, err
	}
	return dealer.Codes(), nil
}

// SomeCards packs the cards at indexes, counted from 0 in print order, as a deck is packed. They keep their numbers.
func (p *Press) SomeCards(d rules.Deck, indexes []int) (*layout.Document, error) {
	dealer, err := p.press.Dealer(d)
	if err != nil {
		return nil, err
	}
	return dealer.Some(dealer.Rows, indexes)
}

// GearCards sets a sheet of blank weapon and armour cards. It fails if the campaign has no d20 rules.
func (p *Press) GearCards() (*layout.Document, error) { return p.press.GearCards() }

// Calibration sets a two-sided sheet with a ruler, and a target from which to read the offset of the backs.
func (p *Press) Calibration() (*layout.Document, error) { return p.press.Calibration() }

// BalanceReport plots what the rules imply: a page for the d100 system and a page for the d20 rules,
// as far as the campaign uses them. It fails if it uses neither.
func (p *Press) BalanceReport() (*layout.Document, error) { return p.press.BalanceReport() }

// Slip sets what changed, for the players. A short one is repeated down the page, to be cut apart.
func (p *Press) Slip(changes rules.Changes) (*layout.Document, error) { return p.press.Slip(changes) }
