// Package layout sets text, tables, columns and card grids, and returns pages as plain data.
// Lengths are in points, measured from the top left corner with y running down.
package layout

// MM is one millimetre in points.
const MM = 72 / 25.4

// A Size is a width and a height.
type Size struct{ W, H float64 }

// A Rect is a box by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Inset returns r with each edge moved inwards by d.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Duplex is the two-sided printing mode that a document asks the viewer for.
type Duplex int

// The printing modes.
const (
	OneSided Duplex = iota
	FlipLongEdge
	FlipShortEdge
)

// A Document is the pages of one file.
type Document struct {
	Title string
	// Language is the text's language, as a tag such as "de". Empty means "en-GB".
	Language string
	Duplex   Duplex
	Pages    []*Page
	// Script is JavaScript that a viewer runs on opening, before any field's own.
	Script string
}

// A Page is one side of a sheet of paper. Its frame's size is the paper's.
type Page struct {
	Frame
	// Trim is the finished size for a print shop, with the rest of the page as bleed. Zero means none.
	Trim      Rect
	Bookmarks []Bookmark
	// Code names the page's printed content: it changes when that does, and only then.
	Code string
}

// A Bookmark is an entry in the viewer's outline. Level 0 is the top.
type Bookmark struct {
	Title string
	Level int
	Y     float64
}
