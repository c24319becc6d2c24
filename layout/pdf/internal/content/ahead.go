package content

import (
	"slices"
	"sync"

	"github.com/go-pdf/fpdf"

	"overcrit/layout"
)

// DrawAhead starts drawing the shared art of pages on another processor. Art has only shapes,
// so it owes nothing to the document, and comes out the same whoever draws it first.
func (s *Store) DrawAhead(pages []*layout.Page) {
	var queue []func() (fpdf.Template, error)
	var find func(*layout.Frame)
	find = func(f *layout.Frame) {
		if !f.Shared {
			for _, child := range f.Children {
				find(child.Frame)
			}
		} else if s.ahead[f] == nil && f.W > 0 && f.H > 0 && onlyShapes(f) {
			s.ahead[f] = sync.OnceValues(func() (fpdf.Template, error) { return new(Painter).Template(f) })
			queue = append(queue, s.ahead[f])
		}
	}
	for _, page := range pages {
		find(&page.Frame)
	}
	go func() {
		for _, draw := range slices.Backward(queue) { // from the far end, so that the pages seldom wait for it
			_, _ = draw() // the page that places it reports any error
		}
	}()
}

func onlyShapes(f *layout.Frame) bool {
	return len(f.Runs)+len(f.Images) == 0 && !slices.ContainsFunc(f.Children, func(child layout.Child) bool { return !onlyShapes(child.Frame) })
}
