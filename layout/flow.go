package layout

import (
	"math"

	"overcrit/layout/internal/columns"
)

// A Flow is blocks to be set in columns over one page or many.
type Flow struct {
	Paper Size
	// Area is the part of each page that the columns may use.
	Area   Rect
	Gutter float64
	Bands  []Band
	// Pages is the most pages allowed: the type is the largest from Floor to Ceiling that fits, and
	// spacing opens up to fill each page. If there is a NewPage band for every page after the first,
	// each page finds its own size. With Pages 0, the type is Ceiling and the pages go on as needed.
	Pages          int
	Floor, Ceiling float64
	// Snug is for Pages 0. It makes the type a little smaller, though not below Floor, if that saves a few lines from a page of their own.
	Snug bool

	wholeTables bool
}

// A Band is blocks in balanced columns, under the band before it.
type Band struct {
	Columns int
	NewPage bool
	Blocks  []Block
}

// Set lays the flow out. If it does not fit at the floor size, the error is an *Overflow.
func (f Flow) Set() ([]*Page, error) {
	parts := f.parts()
	if len(parts) < 2 || len(parts) != f.Pages && !(f.Snug && f.Pages == 0) {
		return f.setAtOneSize()
	}
	var pages []*Page
	for _, part := range parts {
		f.Bands, f.Pages = part, min(f.Pages, 1)
		set, err := f.setAtOneSize()
		if err != nil {
			return nil, err
		}
		pages = append(pages, set...)
	}
	return pages, nil
}

// parts splits the bands at each new page.
func (f Flow) parts() [][]Band {
	var parts [][]Band
	for i, band := range f.Bands {
		if i == 0 || band.NewPage {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], band)
	}
	return parts
}

func (f Flow) setAtOneSize() ([]*Page, error) {
	var best plan
	size, ok := largestSize(f.Floor, f.Ceiling, func(size float64) (bool, squeeze) {
		tried := f.plan(size)
		if best.size == 0 || len(tried.excess) == 0 {
			best = tried
		}
		return len(tried.excess) == 0, tried.squeeze
	})
	if best.size != size {
		best = f.plan(size)
	}
	if !ok && best.squeeze >= tableSplit && !f.wholeTables {
		f.wholeTables = true // broken words, which are reported, are better than no page
		return f.setAtOneSize()
	}
	if !ok {
		return nil, best.overflow()
	}
	if f.Snug && f.Pages == 0 {
		best = f.withoutSpill(best)
	}
	pages := make([]*Page, len(best.pages))
	for i, slabs := range best.pages {
		pages[i] = f.draw(slabs)
	}
	return pages, nil
}

// withoutSpill returns the plan in the largest type whose last page is not nearly empty, or else p.
func (f Flow) withoutSpill(p plan) plan {
	const leastShare = 0.2
	spills := func(p plan) bool { return len(p.pages) > 1 && heightOf(p.pages[len(p.pages)-1]) < leastShare*f.Area.H }
	if !spills(p) {
		return p
	}
	for _, scale := range []float64{0.97, 0.94, 0.9, 0.85, 0.8} {
		if tried := f.plan(max(f.Floor, math.Round(10*scale*p.size)/10)); len(tried.excess) == 0 && !spills(tried) {
			return tried
		}
	}
	return p
}

// A plan is a flow's strips shared among pages, with nothing drawn yet.
type plan struct {
	size    float64
	pages   [][]slab
	excess  []strip
	squeeze squeeze
	narrow  []strip // of the band with the worst squeeze
}

// A slab is as much of a band as is on one page.
type slab struct {
	strips      []strip
	items       []columns.Item
	columns     int
	gap, height float64
	// continued is set when the band goes on overleaf.
	continued bool
}

func (p plan) overflow() *Overflow {
	if p.squeeze == tooNarrow {
		return overflowOf(p.narrow, p.size)
	}
	return overflowOf(p.excess, p.size)
}

func (f Flow) columnWidth(count int) float64 { return (f.Area.W+f.Gutter)/float64(count) - f.Gutter }

func (f Flow) plan(size float64) plan {
	p := plan{size: size, pages: [][]slab{nil}}
	for _, band := range f.Bands {
		count := max(1, band.Columns)
		strips := stripsOf(band.Blocks, room{f.columnWidth(count), size, f.Area.H, f.wholeTables})
		for _, s := range strips {
			if s.squeeze > p.squeeze {
				p.squeeze, p.narrow = s.squeeze, strips
			}
		}
		if len(p.excess) == 0 {
			strips = f.pour(&p, strips, count, band.NewPage)
		}
		p.excess = append(p.excess, strips...)
	}
	return p
}

// pour adds a band's strips to the plan, and returns those that there is no page for.
func (f Flow) pour(p *plan, strips []strip, count int, turn bool) []strip {
	items := itemsOf(strips, p.size)
	columns.Loosen(items, f.Area.H/2)
	for fresh := turn; len(strips) > 0; turn, fresh = true, false {
		if turn && len(p.pages[len(p.pages)-1]) > 0 {
			if len(p.pages) == f.Pages {
				break
			}
			p.turn(!fresh)
		}
		page := &p.pages[len(p.pages)-1]
		next := slab{columns: count}
		if len(*page) > 0 {
			next.gap = strips[0].gap
		}
		next.height = f.Area.H - heightOf(*page) - next.gap
		placed := columns.Fill(items, count, next.height)[count-1]
		if placed == 0 && len(*page) == 0 {
			break
		}
		if placed > 0 {
			next.strips, next.items, next.continued = strips[:placed], items[:placed], placed < len(strips)
			next.height = columns.Shortest(next.items, count, next.height)
			*page = append(*page, next)
			strips, items = strips[placed:], items[placed:]
		}
	}
	return strips
}

// turn starts a page. With carry, a heading that ends the band before goes over too, to stay with its text.
func (p *plan) turn(carry bool) {
	page := p.pages[len(p.pages)-1]
	last := &page[len(page)-1]
	stay := len(last.items)
	for carry && stay > 0 && last.items[stay-1].Keep {
		stay--
	}
	if stay == len(last.items) || stay == 0 && len(page) == 1 {
		p.pages = append(p.pages, nil)
		return
	}
	carried := slab{strips: last.strips[stay:], items: last.items[stay:], columns: last.columns}
	carried.height = columns.Height(carried.items)
	last.strips, last.items, last.continued = last.strips[:stay], last.items[:stay], true
	last.height = columns.Shortest(last.items, last.columns, last.height)
	if stay == 0 {
		p.pages[len(p.pages)-1] = page[:len(page)-1]
	}
	p.pages = append(p.pages, []slab{carried})
}

func itemsOf(strips []strip, size float64) []columns.Item {
	lineHeight := size * defaultLeading
	items := make([]columns.Item, len(strips))
	for i, s := range strips {
		items[i] = columns.Item{Height: s.height, Gap: s.gap, Keep: s.keep, Cost: s.breakCost * lineHeight * lineHeight}
		if s.header != nil {
			items[i].Lead = s.header.height
		}
	}
	return items
}

func heightOf(slabs []slab) (height float64) {
	for _, s := range slabs {
		height += s.gap + s.height
	}
	return height
}
