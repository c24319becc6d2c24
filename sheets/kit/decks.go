package kit

import (
	"errors"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/cards"
)

func (k *Kit) decks() (docs []Document) {
	for _, d := range k.Campaign.Decks {
		if k.Campaign.Uses(d.Table.System) {
			docs = append(docs, k.Deck(d))
		}
	}
	if k.press.HasGearCards() {
		docs = append(docs, Document{File: "gear-cards.pdf", Title: "Gear cards", recipient: gearPile, layOut: k.press.GearCards})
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
	return Document{
		File: fileName("deck", d.ID), Title: d.Name + " deck", Entry: "decks." + d.ID, GMOnly: d.GMOnly, recipient: cardPile, deck: &d,
		dealer: func() (*cards.Dealer, error) { return k.press.Dealer(d) },
		layOut: func() (*layout.Document, error) { return k.press.Deck(d) },
	}
}

// Calibration returns the sheet that tests a printer.
func (k *Kit) Calibration() Document {
	return Document{File: "calibrate.pdf", Title: "Printer test page", layOut: k.press.Calibration}
}

// Emblem draws one of rules.Emblems in the campaign's colours, size points square. It returns nil for any other name.
func (k *Kit) Emblem(name string, size float64) *layout.Frame { return k.press.Emblem(name, size) }

// HasDecks reports whether an order for decks would add any.
func (k *Kit) HasDecks() bool {
	return slices.ContainsFunc(k.decks(), func(doc Document) bool { return doc.deck != nil })
}
