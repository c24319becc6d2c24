package kit

import (
	"maps"
	"slices"

	"overcrit/layout"
	"overcrit/sheets/internal/cards"
)

// A proof is a document laid out, with the codes of what it prints.
type proof struct {
	doc *layout.Document
	paper
	// dealer is set for a deck.
	dealer *cards.Dealer
	// standIns is set once its pages have been released. It has a way back from the empty frame on each to what was there.
	standIns map[*layout.Frame]func() (*layout.Frame, error)
}

func proofOf(doc Document) (p proof, err error) {
	if doc.deck == nil {
		p.doc, err = doc.layOut()
	} else if p.dealer, err = doc.dealer(); err == nil {
		p.Cards = printedCards(*doc.deck, p.dealer, p.dealer.Rows)
		p.doc, err = p.dealer.Deck()
	}
	if err != nil {
		return proof{}, err
	}
	p.Pages = pageCodes(p.doc.Pages)
	return p, nil
}

// flatten takes the form out, since copies of a form in one file would share their fields.
func (p *proof) flatten() {
	p.doc.Script = ""
	for i, page := range p.doc.Pages {
		p.doc.Pages[i] = &layout.Page{Frame: *page.Flatten(), Code: page.Code}
	}
}

// mostHeld is how many documents of a print job may stay laid out. A sheet takes over 100 KB like that,
// so those of a larger party are laid out again when their turn comes to be drawn.
const mostHeld = 100

// release swaps each page of doc for a stand-in.
func (p *proof) release(doc Document) {
	p.doc.Script = ""
	p.standIns = map[*layout.Frame]func() (*layout.Frame, error){}
	for i, page := range p.doc.Pages {
		standIn := &layout.Frame{Size: page.Size}
		p.doc.Pages[i] = &layout.Page{Frame: layout.Frame{Size: page.Size, Children: []layout.Child{{Frame: standIn}}}, Code: page.Code}
		p.standIns[standIn] = func() (*layout.Frame, error) {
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
	for _, one := range p.proofs {
		maps.Copy(standIns, one.standIns)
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
