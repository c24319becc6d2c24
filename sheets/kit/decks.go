package kit

import (
	"errors"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets"
)

func (k *Kit) decks() (docs []Document) {
	for _, d := range k.Campaign.Decks {
		if k.Campaign.Uses(d.Table.System) {
			docs = append(docs, k.Deck(d))
		}
	}
	if k.Campaign.D20 != nil && k.Campaign.Uses("d20") {
		docs = append(docs, Document{File: "gear-cards.pdf", reader: gearPile, layOut: k.press.GearCards})
	}
	return docs
}

// FindDeck returns the named deck or table, or for "" the first deck that the campaign prints.
func (k *Kit) FindDeck(name string) (rules.Deck, error) {
	c := k.Campaign
	if name != "" {
		return c.Deck(name)
	}
	first := slices.IndexFunc(c.Decks, func(d rules.Deck) bool { return c.Uses(d.Table.System) })
	if first < 0 {
		return rules.Deck{}, errors.New("the campaign has no decks: name a roll table, as in \"overcrit deck TABLE\"")
	}
	return c.Decks[first], nil
}

// Deck returns the cards of one deck.
func (k *Kit) Deck(d rules.Deck) Document {
	dealer := func() (*sheets.Dealer, error) { return k.press.Dealer(d) }
	return Document{File: fileName("deck", d.ID), GMOnly: d.GMOnly, reader: cardPile, deck: &d, dealer: dealer, layOut: func() (*layout.Document, error) { return k.press.Deck(d) }}
}

// Calibration returns the sheet that tests a printer.
func (k *Kit) Calibration() Document {
	return Document{File: "calibrate.pdf", layOut: k.press.Calibration}
}
