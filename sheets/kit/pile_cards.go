package kit

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
)

// The ways of printing backs that take the other side of the sheet.
const (
	longEdge  = "long-edge"
	shortEdge = "short-edge"
)

// addDecks adds either the GM's decks or the others, each with the tables that its cards point to.
func (p *pile) addDecks(k *Kit, decks []Document, gmOnly bool) error {
	for _, doc := range decks {
		if doc.GMOnly != gmOnly {
			continue
		}
		if err := p.addDeck(k, doc); err != nil {
			return err
		}
		now := p.proofs[doc.File]
		p.addSheets(Part{File: doc.File, Tables: true}, now.doc.Title, p.changedSheets(p.printed[doc.File].Tables, now.tables))
	}
	return nil
}

// fitted returns a deck as the job can print it: on sheets, and with the one flip that a job has.
func (p *pile) fitted(d rules.Deck) rules.Deck {
	if d.Single = false; hasBackPages(d) {
		if d.Backs = longEdge; p.doc.Duplex == layout.FlipShortEdge {
			d.Backs = shortEdge
		}
	}
	return d
}

func hasBackPages(d rules.Deck) bool { return d.Backs == longEdge || d.Backs == shortEdge }

// addDeck adds those cards of a deck that are not on paper already.
func (p *pile) addDeck(k *Kit, doc Document) error {
	now, onPaper := p.proofs[doc.File], p.printed[doc.File].Cards
	update, err := updateDeck(*doc.deck, now.dealer, onPaper)
	if err != nil {
		return err
	}
	now.Cards = update.cards
	p.remember(doc.File, 1)
	if len(update.takeOut) > 0 {
		p.takeOut = append(p.takeOut, OldCards{doc.File, len(update.takeOut) == len(onPaper), update.takeOut})
	}
	if len(update.print) == 0 {
		return nil
	}
	deck, dealer, cards := p.fitted(*doc.deck), now.dealer, now.doc
	refitted := deck.Single != doc.deck.Single || deck.Backs != doc.deck.Backs
	if refitted {
		if dealer, err = k.press.Dealer(deck); err != nil {
			return err
		}
	}
	if len(update.print) < len(update.rows) {
		cards, err = dealer.Some(update.rows, update.print)
	} else if refitted {
		cards, err = dealer.Cards()
	}
	if err != nil {
		return err
	}
	p.addSheets(Part{File: doc.File, Cards: len(update.print)}, cards.Title, withBacks(cards, deck))
	return nil
}

// addGearCards adds the sheets that give each player two weapons and a suit of armour, less those on paper already.
func (p *pile) addGearCards(k *Kit, doc Document, players int) error {
	const cardsEach = 3
	options := p.fitted(k.Campaign.Cards)
	cards, onSheet, err := k.press.GearCardsLike(options)
	if err != nil {
		return err
	}
	copies, before := (players*cardsEach+onSheet-1)/onSheet, p.printed[doc.File]
	if !slices.Equal(before.Pages, p.proofs[doc.File].Pages) {
		before = paper{}
	}
	for range copies - before.Copies {
		p.addSheets(Part{File: doc.File}, cards.Title, withBacks(cards, options))
	}
	p.remember(doc.File, copies)
	return nil
}

// withBacks returns the pages of some cards, with a blank one behind each if their backs have no pages.
func withBacks(cards *layout.Document, deck rules.Deck) (pages []*layout.Page) {
	for _, page := range cards.Pages {
		if pages = append(pages, page); !hasBackPages(deck) {
			pages = append(pages, blankLike(page))
		}
	}
	return pages
}
