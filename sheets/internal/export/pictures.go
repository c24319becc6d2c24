package export

import (
	"slices"

	"overcrit/layout"
	"overcrit/layout/png"
)

// PageSeries returns the paths that Pages gives a document.
func PageSeries(name string) []Series { return []Series{{name + "-page-", ".png"}} }

// Pages returns a picture of each page.
func Pages(name string, doc *layout.Document, dpi float64) (files []File) {
	for i, page := range doc.Pages {
		files = append(files, picture(PageSeries(name)[0].nth(i, len(doc.Pages)), &page.Frame, dpi))
	}
	return files
}

// A Deck is cards that each have a page to themselves, with bleed round its Trim.
type Deck struct {
	Faces []*layout.Page
	// Back is the one that they share, or nil.
	Back *layout.Page
	// Backs has one for each card, if any has its own.
	Backs []*layout.Page
}

// DeckOf takes apart a deck that was set for a print shop.
func DeckOf(single *layout.Document) Deck {
	if single.Duplex == layout.OneSided {
		return Deck{Faces: single.Pages}
	}
	d := Deck{Back: single.Pages[1]}
	for i := 0; i < len(single.Pages); i += 2 {
		d.Faces, d.Backs = append(d.Faces, single.Pages[i]), append(d.Backs, single.Pages[i+1])
	}
	if !slices.ContainsFunc(d.Backs, func(back *layout.Page) bool { return back.Code != d.Back.Code }) {
		d.Backs = nil
	}
	return d
}

// CardSeries returns the paths that Cards gives a deck.
func CardSeries(name string) []Series {
	return []Series{{name + "/card-", ".png"}, {name + "/back", ".png"}, {name + "/back-", ".png"}}
}

// Cards returns a picture of each face, and one of the back.
func Cards(name string, d Deck, dpi float64, withBleed bool) (files []File) {
	side := func(path string, page *layout.Page) File {
		if withBleed {
			return picture(path, &page.Frame, dpi)
		}
		return picture(path, cut(page, layout.Size{W: page.Trim.W, H: page.Trim.H}), dpi)
	}
	paths := CardSeries(name)
	for i, face := range d.Faces {
		files = append(files, side(paths[0].nth(i, len(d.Faces)), face))
	}
	for i, back := range d.Backs {
		files = append(files, side(paths[2].nth(i, len(d.Backs)), back))
	}
	if d.Back != nil && d.Backs == nil {
		files = append(files, side(paths[1].only(), d.Back))
	}
	return files
}

// cut returns the middle of a card's page.
func cut(page *layout.Page, size layout.Size) *layout.Frame {
	card := &layout.Frame{Size: size, Shared: true} // which clips
	card.Place(&page.Frame, (size.W-page.W)/2, (size.H-page.H)/2)
	return card
}

func picture(path string, frame *layout.Frame, dpi float64) File {
	return File{path, func() ([]byte, error) { return png.Write(frame, dpi) }}
}
