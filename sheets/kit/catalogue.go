package kit

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets"
)

// A Listing is a document, with what it is called and what it is made from.
type Listing struct {
	Document
	// Title is in English, but for the campaign's own names.
	Title string
	// Character is the file of the one whose sheet it is.
	Character string
	// Entry is the part of the rules that it prints, such as "handouts.combat" or "decks.overcrit".
	Entry string
	// Extra marks one that is not in [Kit.Everything].
	Extra bool
}

// Catalogue lists all that a person might ask for by name: the whole kit, then the cards of each table that has no deck, and the aids.
func (k *Kit) Catalogue() (all []Listing) {
	c := k.Campaign
	known := map[string]Listing{ // by the stem of the file
		"sheet-blank": {Title: "Blank d100 sheet"}, "sheet-blank-d20": {Title: "Blank d20 sheet"},
		"party": {Title: "d100 party roster"}, "party-d20": {Title: "d20 party roster"}, "gear-cards": {Title: "Gear cards"},
	}
	stem := func(doc Document) string { return strings.TrimSuffix(doc.File, filepath.Ext(doc.File)) }
	for _, h := range c.Handouts {
		title := h.Name
		if h.System != "" && slices.ContainsFunc(c.Handouts, func(other *rules.Handout) bool { return other != h && other.Name == h.Name && c.Uses(other.System) }) {
			title += ", " + h.System
		}
		known[stem(k.handout(h))] = Listing{Title: title, Entry: "handouts." + h.ID}
	}
	for _, d := range c.Decks {
		known[stem(k.Deck(d))] = Listing{Title: d.Name + " deck", Entry: "decks." + d.ID}
	}
	for _, e := range rules.Encounters(c) {
		known[stem(k.Encounter(e))] = Listing{Title: e.Name, Entry: "encounters." + e.ID}
	}
	party, sheets := rules.Party(c), []Document{}
	for _, member := range party {
		sheets = append(sheets, Document{File: sheetFile(member.Name())})
	}
	for i, doc := range distinct(sheets) {
		known[stem(doc)] = Listing{Title: party[i].Name(), Character: party[i].File()}
	}
	for _, doc := range k.Everything() {
		listing := known[stem(doc)]
		listing.Document, listing.Title = doc, cmp.Or(listing.Title, doc.File)
		all = append(all, listing)
	}
	for _, t := range c.Tables {
		if c.Uses(t.System) && !slices.ContainsFunc(c.Decks, func(d rules.Deck) bool { return d.Table == t || d.ID == t.ID }) {
			deck, _ := c.Deck(t.ID) // any table can be one
			all = append(all, Listing{Document: k.Deck(deck), Title: t.Name + " as cards", Entry: "tables." + t.ID, Extra: true})
		}
	}
	if len(k.systems()) > 0 {
		all = append(all, Listing{Document: k.BalanceReport(), Title: "Odds and balance", Extra: true})
	}
	return append(all, Listing{Document: k.Calibration(), Title: "Printer test page", Extra: true})
}

// Emblem draws one of rules.Emblems in the campaign's colours, size points square. It returns nil for any other name.
func (k *Kit) Emblem(name string, size float64) *layout.Frame { return k.press.Emblem(name, size) }

// Fullness measures how much room a handout has left.
func (k *Kit) Fullness(h *rules.Handout) (sheets.Fullness, error) { return k.press.Fullness(h) }

// Effects returns what the rules and settings, as they are now, do to today's party and to the odds, against those of earlier files.
func (k *Kit) Effects(earlier rules.Files) (rules.Changes, error) {
	earlier.Characters = k.Campaign.Files.Characters
	before, err := rules.CompileFS(k.Campaign.FS(), earlier)
	if before == nil { // without a character who needs the new rules, it will still do
		return rules.Changes{}, err
	}
	return rules.Compare(before, k.Campaign), nil
}
