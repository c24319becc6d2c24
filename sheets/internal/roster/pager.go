package roster

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// rounding is a length too small to matter, in points.
const rounding = 0.01

// A pager stacks frames down as many pages as they need.
type pager struct {
	*look.Look
	area  layout.Rect
	pages []*layout.Page
	used  float64
}

// newPager starts the first page with its masthead.
func newPager(l *look.Look, title, subtitle string, icon *layout.Frame) *pager {
	p := &pager{Look: l, area: l.Area()}
	p.turn()
	p.bookmark(title)
	p.add(layout.Stack(p.area.W, textSize, l.Masthead(title, look.Plain(subtitle), icon)), 0)
	return p
}

func (p *pager) document(title, system string) (*layout.Document, error) {
	p.Footers(p.pages, system)
	return p.Finish(&layout.Document{Title: title, Pages: p.pages})
}

// heading returns a section's title, over a note if there is one.
func (p *pager) heading(title string, note layout.Text) *layout.Frame {
	return heading(p.Look, title, note)
}

func heading(l *look.Look, title string, note layout.Text) *layout.Frame {
	blocks := []layout.Block{l.Heading(title, rules.Place{})}
	if !note.Empty() {
		blocks = append(blocks, layout.Paragraph{Before: look.BeforeParagraph, Text: note})
	}
	return layout.Stack(l.Area().W, textSize+1, blocks...)
}

// addText fails if the paragraph is taller than a page.
func (p *pager) addText(paragraph layout.Paragraph) error {
	frame, err := layout.Fit(layout.Size{W: p.area.W, H: p.area.H - cardGap}, textSize+1, textSize+1, paragraph)
	if err == nil {
		p.add(frame, cardGap)
	}
	return err
}

func (p *pager) left() float64 { return p.area.H - p.used }

func (p *pager) page() *layout.Page { return p.pages[len(p.pages)-1] }

func (p *pager) turn() { p.pages, p.used = append(p.pages, p.NewPage()), 0 }

// need turns the page unless it has room for height, and reports whether it did.
func (p *pager) need(height float64) bool {
	full := height > p.left()+rounding && p.used > 0
	if full {
		p.turn()
	}
	return full
}

func (p *pager) add(frame *layout.Frame, gap float64) {
	if p.need(gap + frame.H); p.used > 0 {
		p.used += gap
	}
	p.page().Place(frame, p.area.X, p.area.Y+p.used)
	p.used += frame.H
}

func (p *pager) bookmark(name string) {
	p.page().Bookmarks = append(p.page().Bookmarks, layout.Bookmark{Title: name, Y: p.area.Y + p.used})
}

func (p *pager) addAll(frames []*layout.Frame) {
	for _, frame := range frames {
		p.add(frame, cardGap)
	}
}

// heightOf returns what addAll takes up.
func heightOf(frames []*layout.Frame) (height float64) {
	for _, frame := range frames {
		height += cardGap + frame.H
	}
	return height
}
