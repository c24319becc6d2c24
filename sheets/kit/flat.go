package kit

import (
	"slices"

	"overcrit/layout"
	"overcrit/sheets"
)

// A flatDocument is a document as it prints, with the codes of what it prints.
type flatDocument struct {
	doc *layout.Document
	paper
	// dealer is set for a deck.
	dealer *sheets.Dealer
}

// printable returns the documents of the kit that are for paper.
func (k *Kit) printable() []Document {
	return slices.DeleteFunc(k.Everything(), func(doc Document) bool { return doc.layOut == nil })
}

// flatten lays a document out with no form, since copies of a form in one file would share their fields.
func flatten(doc Document) (flat flatDocument, err error) {
	if doc.deck == nil {
		flat.doc, err = doc.layOut()
	} else if flat.dealer, err = doc.dealer(); err == nil {
		flat.Cards = printedCards(*doc.deck, flat.dealer, flat.dealer.Rows())
		flat.doc, err = flat.dealer.Deck()
	}
	if err != nil {
		return flatDocument{}, err
	}
	flat.doc.Script, flat.Pages = "", pageCodes(flat.doc)
	for i, page := range flat.doc.Pages {
		if doc.deck == nil {
			flat.doc.Pages[i] = &layout.Page{Frame: *page.Flatten(), Code: page.Code}
		}
	}
	return flat, nil
}
