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
	// dealer is set for a deck. Then doc has only its cards, and tables the pages that go with them.
	dealer *cards.Dealer
	tables []*layout.Page
	// standIns is set once its pages have been released. It has a way back from the empty frame on each to what was there.
	standIns map[*layout.Frame]func() (*layout.Frame, error)
}

func proofOf(doc Document) (proof, error) {
	if doc.deck != nil {
		return deckProof(doc)
	}
	pages, err := doc.layOut()
	if err != nil {
		return proof{}, err
	}
	return proof{doc: pages, paper: paper{Pages: pageCodes(pages.Pages)}}, nil
}

func deckProof(doc Document) (p proof, err error) {
	if p.dealer, err = doc.dealer(); err != nil {
		return proof{}, err
	}
	if p.doc, err = p.dealer.Cards(); err != nil {
		return proof{}, err
	}
	if p.tables, err = p.dealer.Tables(); err != nil {
		return proof{}, err
	}
	p.Pages, p.Tables, p.Cards = pageCodes(p.doc.Pages), pageCodes(p.tables), printedCards(*doc.deck, p.dealer, p.dealer.Rows)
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
