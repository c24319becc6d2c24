package cards

import "overcrit/layout"

const (
	noteSize    = 7
	noteLeading = 1.15
	codeWidth   = 32
)

// annotate writes a page's caption and code in the first strip, and the fullest of remarks
// that fits in the second, or after the caption if there is no second.
func (r *printRun) annotate(page *layout.Page, strips []layout.Slot, caption string, remarks []string) {
	footer := frameFor(strips[0])
	line := layout.Rect{W: footer.W - codeWidth, H: min(footer.H, 2*noteSize*noteLeading)}
	captions := []string{caption}
	if len(remarks) > 0 && len(strips) > 1 {
		header := frameFor(strips[1])
		r.note(header, layout.Rect{W: header.W, H: header.H}, remarks)
		put(page, header, strips[1])
	} else if len(remarks) > 0 {
		captions = nil
		for _, remark := range remarks {
			captions = append(captions, caption+" · "+remark)
		}
	}
	r.note(footer, line, captions)
	put(page, footer, strips[0])
	footer.Label(r.FooterStyle().Text(r.digests.seal(page)), layout.Rect{X: line.W, W: codeWidth, H: line.H}, noteSize, layout.Right)
}

// note sets the first of choices that fits box, or else the last, as small as it takes.
func (r *printRun) note(f *layout.Frame, box layout.Rect, choices []string) {
	last := len(choices) - 1
	for _, choice := range choices[:last] {
		set := layout.Stack(box.W, noteSize, layout.Paragraph{Text: r.FooterStyle().Text(choice), Leading: noteLeading})
		if set.H <= box.H {
			f.Place(set, box.X, box.Y+(box.H-set.H)/2)
			return
		}
	}
	f.Label(r.FooterStyle().Text(choices[last]), box, noteSize, layout.Left)
}

// frameFor returns an empty frame that fills slot once it is turned.
func frameFor(slot layout.Slot) *layout.Frame {
	if slot.Turns%2 == 1 {
		return layout.NewFrame(slot.H, slot.W)
	}
	return layout.NewFrame(slot.W, slot.H)
}
