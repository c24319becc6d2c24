package cards

import (
	"slices"
	"sync"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/sheets/internal/look"
)

// digests holds a stand-in for each frame: one run of its fingerprint. A deck repeats its art
// on every page, and hashing that afresh each time would be half the work of setting it. It is safe for concurrent use.
type digests struct{ byFrame sync.Map }

// abridge returns f with stand-ins for its children. Its fingerprint changes exactly when f's does.
func (known *digests) abridge(f *layout.Frame) *layout.Frame {
	short := *f
	short.Children = slices.Clone(f.Children)
	for i, child := range f.Children {
		short.Children[i].Frame = known.standIn(child.Frame)
	}
	return &short
}

func (known *digests) standIn(f *layout.Frame) *layout.Frame {
	found, ok := known.byFrame.Load(f)
	if !ok {
		digest := layout.Run{Text: known.abridge(f).Fingerprint(), Face: fonts.Builtin().Regular}
		found, _ = known.byFrame.LoadOrStore(f, &layout.Frame{Runs: []layout.Run{digest}})
	}
	return found.(*layout.Frame)
}

// seal gives a page its code, as look.Seal does.
func (known *digests) seal(page *layout.Page) string {
	page.Code = look.Seal(&layout.Page{Frame: *known.abridge(&page.Frame)})
	return page.Code
}
