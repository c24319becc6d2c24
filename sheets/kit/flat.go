package kit

import (
	"maps"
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
	// standIns is set once its pages have been released. It has a way back from the empty frame on each to what was there.
	standIns map[*layout.Frame]func() (*layout.Frame, error)
}

// printable returns the documents of the kit that are for paper.
func (k *Kit) printable() []Document {
	docs := slices.DeleteFunc(k.Everything(), func(doc Document) bool { return doc.layOut == nil })
	for i := mostHeld; i < len(docs); i++ {
		docs[i].released = docs[i].reader == onePlayer
	}
	return docs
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
	if doc.released {
		flat.release(doc)
	}
	return flat, nil
}

// mostHeld is how many documents of a print job may stay laid out. A sheet takes over 100 KB like that,
// so those of a larger party are laid out again when their turn comes to be drawn.
const mostHeld = 100

// release swaps each page of doc for a stand-in.
func (f *flatDocument) release(doc Document) {
	f.standIns = map[*layout.Frame]func() (*layout.Frame, error){}
	for i, page := range f.doc.Pages {
		standIn := &layout.Frame{Size: page.Size}
		f.doc.Pages[i] = &layout.Page{Frame: layout.Frame{Size: page.Size, Children: []layout.Child{{Frame: standIn}}}, Code: page.Code}
		f.standIns[standIn] = func() (*layout.Frame, error) {
			again, err := doc.layOut()
			if err != nil {
				return nil, err
			}
			return again.Pages[i].Flatten(), nil
		}
	}
}

// frames returns a function that gives what is really on each page of the pile.
func (p *pile) frames() func(page int) (*layout.Frame, error) {
	standIns := map[*layout.Frame]func() (*layout.Frame, error){}
	for _, set := range p.set {
		maps.Copy(standIns, set.standIns)
	}
	var restore func(f *layout.Frame) (*layout.Frame, error)
	restore = func(f *layout.Frame) (_ *layout.Frame, err error) {
		if standIns[f] != nil {
			return standIns[f]()
		} else if len(f.Children) != 1 || f.Shared { // a stand-in is alone, even on a page that has been turned
			return f, nil
		}
		whole := *f
		whole.Children = slices.Clone(f.Children)
		whole.Children[0].Frame, err = restore(f.Children[0].Frame)
		return &whole, err
	}
	return func(page int) (*layout.Frame, error) { return restore(&p.doc.Pages[page].Frame) }
}
