package layout

import (
	"slices"

	"overcrit/layout/internal/columns"
)

// draw makes a page of slabs, opening up their spacing where the page is meant to be full.
func (f Flow) draw(slabs []slab) *Page {
	page := &Page{Frame: Frame{Size: f.Paper}}
	const mostOpening = 1.35 // less than a column's, so that shorter ones can still end level
	var give, opening float64
	for i, s := range slabs {
		give += s.give(i == 0)
	}
	if give > 0 && (f.Pages > 0 || slices.ContainsFunc(slabs, func(s slab) bool { return s.continued })) {
		opening = min(mostOpening, (f.Area.H-heightOf(slabs))/give)
	}
	y := f.Area.Y
	for i, s := range slabs {
		if i > 0 {
			y += s.gap + opening*s.strips[0].gapGive
		}
		s.height += opening * giveOf(s.strips) / float64(s.columns)
		width, start := f.columnWidth(s.columns), 0
		for c, end := range columns.Balance(s.items, s.columns, s.height) {
			box := Rect{f.Area.X + float64(c)*(width+f.Gutter), y, width, s.height}
			page.drawColumn(s.strips[start:end], box, s.height-columns.Height(s.items[start:end]), opening)
			start = end
		}
		y += s.height
	}
	return page
}

// give returns how much taller the slab may grow.
func (s slab) give(atTop bool) float64 {
	give := giveOf(s.strips) / float64(s.columns)
	if !atTop {
		give += s.strips[0].gapGive
	}
	return give
}

func giveOf(strips []strip) float64 {
	give := -strips[0].gapGive
	for _, s := range strips {
		give += s.gapGive + s.give
	}
	return give
}

// drawColumn spreads strips to end level with the other columns, unless that would leave them gaping.
func (p *Page) drawColumn(strips []strip, box Rect, spare, opening float64) {
	const mostOpening = 2
	if len(strips) == 0 {
		return
	}
	if give := giveOf(strips); spare <= mostOpening*give && give > 0 {
		opening = spare / give
	}
	boxes := spreadDown(strips, box, opening)
	p.drawGrounds(strips, boxes, box.Y)
	if header := strips[0].header; header != nil {
		header.draw(&p.Frame, Rect{box.X, box.Y, box.W, header.height})
	}
	for i, s := range strips {
		if s.bookmark.Title != "" {
			s.bookmark.Y = boxes[i].Y
			p.Bookmarks = append(p.Bookmarks, s.bookmark)
		}
		s.draw(&p.Frame, boxes[i])
	}
}

// spreadDown returns where each strip of a column goes, under any repeated header.
func spreadDown(strips []strip, column Rect, opening float64) []Rect {
	boxes, y := make([]Rect, len(strips)), column.Y
	if header := strips[0].header; header != nil {
		y += header.height
	}
	for i, s := range strips {
		if i > 0 {
			y += s.gap + opening*s.gapGive
		}
		boxes[i] = Rect{column.X, y, column.W, s.height + opening*s.give}
		y += boxes[i].H
	}
	return boxes
}

// drawGrounds draws one box behind as much of each flowing panel as is in the column that starts at top.
func (p *Page) drawGrounds(strips []strip, boxes []Rect, top float64) {
	for i, s := range strips {
		if i > 0 && strips[i-1].ground != s.ground {
			top = boxes[i].Y
		}
		if box := boxes[i]; s.ground != nil && (i == len(strips)-1 || strips[i+1].ground != s.ground) {
			s.ground.drawPart(&p.Frame, Rect{box.X, top, box.W, box.Y + box.H - top})
		}
	}
}
