package roster

import (
	"overcrit/layout"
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
