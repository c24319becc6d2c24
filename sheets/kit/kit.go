// Package kit does the product's jobs: it plans a campaign's documents, checks and builds them, imports
// sheets, compares campaigns and makes print jobs. Files go in through an fs.FS and come out through an
// [Output], so every job runs in memory as well as on a disk. Start with [New].
//
// To see what a job would write, give it a [Draft] as its Output.
package kit

import (
	"slices"
	"sync"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/cards"
	"overcrit/sheets/internal/press"
)

// A Kit is a campaign, ready to print.
type Kit struct {
	Campaign *rules.Campaign
	// Encoding is that of the text files given to Add, such as "windows-1252". "" is UTF-8.
	Encoding string
	press    *press.Press
	// imports are as they were when the first sheet was laid out. A pointer keeps kits comparable.
	imports *func() *ledger
}

// New readies a campaign, with its settings as they are now.
func New(c *rules.Campaign) (*Kit, error) {
	p, err := press.New(c)
	if err != nil {
		return nil, err
	}
	imports := sync.OnceValue(func() *ledger { return readLedger(c, c.FS(), nil) })
	return &Kit{Campaign: c, press: p, imports: &imports}, nil
}

// Warnings returns the campaign's warnings, and those of the documents laid out so far.
func (k *Kit) Warnings() rules.Problems {
	return rules.ProblemsOf(k.Campaign.Warnings, k.press.Warnings())
}

// A Document is one file that a kit can make. Nothing is laid out until it is asked for.
type Document struct {
	// File is a name with no folder, legal on every system.
	File string
	// Title is what a list calls it. It is in English, but for the campaign's own names.
	Title string
	// Entry is the part of the rules that it prints, such as "handouts.combat" or "decks.overcrit", if any.
	Entry string
	// Character is the file of the character whose sheet it is, if any.
	Character string
	// GMOnly marks what no player may be given.
	GMOnly bool

	layOut func() (*layout.Document, error)
	// webSheet is set for a sheet that has one. asWebSheet makes that the document's file, in place of the PDF.
	webSheet   func() ([]byte, error)
	asWebSheet bool
	// safeToReplace is set for a form. It reports whether a copy that someone has saved holds nothing that the campaign lacks.
	safeToReplace func(saved []byte) bool
	recipient     recipient
	// deck and dealer are set for a deck.
	deck   *rules.Deck
	dealer func() (*cards.Dealer, error)
}

// Pages lays the document out.
func (d Document) Pages() (*layout.Document, error) { return d.layOut() }

// A recipient is who gets a document in a print job.
type recipient int

const (
	nobody      recipient = iota // it is printed from its own file, when wanted
	everyPlayer                  // a handout
	onePlayer                    // a character's sheet
	sparePlayer                  // the blank sheet
	wholeTable                   // a handout of nothing but roll tables, of which one will do
	gameMaster                   // one copy, unless the job leaves it out
	gearPile                     // as many copies as the players need
	cardPile
)

// Everything returns the documents of the whole kit.
func (k *Kit) Everything() []Document {
	return distinct(slices.Concat(k.handouts(), k.sheets(), k.rosters(), k.encounters(), k.decks()))
}

// BalanceReport returns the plots of what the rules imply.
func (k *Kit) BalanceReport() Document {
	return Document{File: "odds.pdf", Title: "Odds and balance", layOut: k.press.BalanceReport}
}

// Catalogue returns all that a person might ask for by name: the whole kit, then the cards of each table that has no deck, and the aids.
func (k *Kit) Catalogue() []Document {
	c, all := k.Campaign, k.Everything()
	for _, t := range c.Tables {
		if c.Uses(t.System) && !slices.ContainsFunc(c.Decks, func(d rules.Deck) bool { return d.Table == t || d.ID == t.ID }) {
			deck, _ := c.Deck(t.ID) // any table can be one
			doc := k.Deck(deck)
			doc.Title, doc.Entry = t.Name+" as cards", "tables."+t.ID
			all = append(all, doc)
		}
	}
	if k.press.HasOdds() {
		all = append(all, k.BalanceReport())
	}
	return append(all, k.Calibration())
}
