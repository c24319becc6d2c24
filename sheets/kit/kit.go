// Package kit does the product's jobs: it plans a campaign's documents, checks and builds them, imports
// sheets, compares campaigns and makes print jobs. Files go in through an fs.FS and come out through an
// [Output], so every job runs in memory as well as on a disk. Start with [New].
package kit

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets"
)

// A Kit is a campaign, ready to print.
type Kit struct {
	Campaign *rules.Campaign
	press    *sheets.Press
}

// New readies a campaign, with its settings as they are now.
func New(c *rules.Campaign) (*Kit, error) {
	press, err := sheets.New(c)
	if err != nil {
		return nil, err
	}
	return &Kit{c, press}, nil
}

// Warnings returns the campaign's warnings, and those of the documents laid out so far.
func (k *Kit) Warnings() rules.Problems {
	return rules.ProblemsOf(k.Campaign.Warnings, k.press.Warnings())
}

// A Document is one file that a kit can make. Nothing is laid out until it is asked for.
type Document struct {
	// File is a name with no folder, legal on every system.
	File string
	// GMOnly marks what no player may be given.
	GMOnly bool

	layOut func() (*layout.Document, error)
	// released keeps a print job from holding on to its pages.
	released bool
	// frame is set if the pages that layOut gives are only stand-ins, and gives what is really on each.
	frame func(page int) (*layout.Frame, error)
	// webSheet is set for a sheet that has one. text is set for a document that is not a PDF, and has no pages.
	webSheet, text func() ([]byte, error)
	// safeToReplace is set for a form. It reports whether a copy that someone has saved holds nothing that the campaign lacks.
	safeToReplace func(saved []byte) bool
	reader        reader
	// deck and dealer are set for a deck.
	deck   *rules.Deck
	dealer func() (*sheets.Dealer, error)
}

// Pages lays the document out.
func (d Document) Pages() (*layout.Document, error) { return d.layOut() }

// A reader is who gets a document in a print job.
type reader int

const (
	nobody      reader = iota // it is printed from its own file, when wanted
	everyPlayer               // a handout
	onePlayer                 // a character's sheet
	sparePlayer               // the blank sheet
	wholeTable                // a handout of nothing but roll tables, of which one will do
	gameMaster                // one copy, unless the job leaves it out
	gearPile                  // as many copies as the players need
	cardPile
)

// Everything returns the documents of the whole kit.
func (k *Kit) Everything() []Document {
	return distinct(slices.Concat(k.handouts(), k.sheets(), k.rosters(), k.encounters(), k.decks()))
}

// BalanceReport returns the plots of what the rules imply.
func (k *Kit) BalanceReport() Document {
	return Document{File: "odds.pdf", layOut: k.press.BalanceReport}
}
