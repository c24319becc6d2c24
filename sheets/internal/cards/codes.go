package cards

import (
	"slices"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/sheets/internal/look"
)

// digests holds a stand-in for each frame: one run of its fingerprint. A deck repeats its art
// on every page, and hashing that afresh each time would be half the work of setting it.
type digests map[*layout.Frame]*layout.Frame

// abridge returns f with stand-ins for its children. Its fingerprint changes exactly when f's does.
func (known digests) abridge(f *layout.Frame) *layout.Frame {
	short := *f
	short.Children = slices.Clone(f.Children)
	for i, child := range f.Children {
		if known[child.Frame] == nil {
			digest := layout.Run{Text: known.abridge(child.Frame).Fingerprint(), Face: fonts.Builtin().Regular}
			known[child.Frame] = &layout.Frame{Runs: []layout.Run{digest}}
		}
		short.Children[i].Frame = known[child.Frame]
	}
	return &short
}

// seal gives a page its code, as look.Seal does.
func (known digests) seal(page *layout.Page) string {
	page.Code = look.Seal(&layout.Page{Frame: *known.abridge(&page.Frame)})
	return page.Code
}
