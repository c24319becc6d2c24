package sheet

import (
	"math"
	"slices"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// A plan is where every group goes. Its cost is the height that it takes, with more for the holes in it.
type plan struct {
	pages []flowedPage
	cost  float64
	// cuts counts the groups that go on to another page.
	cuts int
}

// A flowedPage is tiers, one under another. It holds so many groups, and has a height to spare.
type flowedPage struct {
	tiers       []tier
	groups      int
	cost, spare float64
	spacing     spacing
	last        bool
}

// A tier is columns that start level and end level.
type tier struct {
	columns []column
	height  float64
}

type column struct {
	width  float64
	groups []measured
}

// measured is a group at one width. Its height is infinite if that is too narrow.
type measured struct {
	stack
	tall, slack float64 // the second is its give, in points
}

// spans has the ways in which a tier may share out a grid of two columns, or of three.
var spans = map[int][][]int{2: {{2}, {1, 1}}, 3: {{3}, {2, 1}, {1, 2}, {1, 1, 1}}}

// atSpans measures a group at each width. The whole page has to do for any, and is the only one for a line of tiles.
func (s setter) atSpans(g group) []measured {
	all := make([]measured, s.grid+1)
	for span := 1; span <= s.grid; span++ {
		all[span].tall = math.Inf(1)
		if span < s.grid && g.pieces[0].kind == tilePiece && len(g.pieces) > 1 {
			continue
		}
		if blocks := s.set(g, span); span == s.grid || blocks.fits(s.width(span)) {
			all[span] = measured{blocks, blocks.height(s.row), float64(blocks.give()) * s.row}
		}
	}
	return all
}

// plan fills one page after another. It cuts a group only where moving it whole would leave much of a page empty.
func (s setter) plan(groups []group, height float64) (p plan) {
	const mostEmpty = 0.16
	groups, whole := slices.Clone(groups), s.Area().H-continuationHeight
	sizes := boxes.Map(groups, s.atSpans)
	for ; len(groups) > 0 && !(groups[0].filler && p.pages != nil); height = whole {
		page := s.deal(sizes, height+sectionGap, false) // the last gap falls off the foot
		// The notes are to have what is over, and not whatever stands beside them.
		if page.groups == len(groups) && len(page.tiers[len(page.tiers)-1].columns) > 1 {
			if other := s.deal(sizes, height+sectionGap, true); other.groups == page.groups && other.spare > s.row {
				page = other
			}
		}
		groups, sizes = groups[page.groups:], sizes[page.groups:]
		if len(groups) > 0 && page.spare > mostEmpty*whole {
			head, tail := s.cut(groups[0], page.spare, page.tiers == nil && height == whole)
			if len(head.pieces) > 0 {
				across, cost := s.tier([][]measured{s.atSpans(head)}, []int{s.grid}, []int{0, 1})
				page.tiers, page.cost, page.spare = append(page.tiers, across), page.cost+2*cost, page.spare-across.height
				p.cuts++
			}
			if groups[0] = tail; len(tail.pieces) > 0 {
				sizes[0] = s.atSpans(tail)
			} else {
				groups, sizes = groups[1:], sizes[1:]
			}
		}
		page.last = len(groups) == 0
		p.pages, p.cost = append(p.pages, page), p.cost+page.cost
	}
	return p
}

// deal puts as many groups as it can on a page, at the least cost. The best page for the first j groups is the best
// for some first i, and then one tier of the rest. With lastAlone, the very last group has a tier to itself.
func (s setter) deal(sizes [][]measured, height float64, lastAlone bool) flowedPage {
	const mostInTier = 12
	best := make([]*flowedPage, len(sizes)+1)
	best[0] = &flowedPage{spare: height, spacing: s.spacing}
	fullest := best[0]
	for j := 1; j <= len(sizes) && j <= fullest.groups+mostInTier; j++ {
		for i := max(0, j-mostInTier); i < j; i++ {
			if best[i] == nil || lastAlone && j == len(sizes) && i < j-1 {
				continue
			}
			next, cost := s.bestTier(sizes[i:j], best[i].spare)
			if cost += best[i].cost; !math.IsInf(cost, 1) && (best[j] == nil || cost < best[j].cost) {
				tiers := append(slices.Clone(best[i].tiers), next)
				best[j] = &flowedPage{tiers: tiers, groups: j, cost: cost, spare: best[i].spare - next.height, spacing: s.spacing}
				fullest = best[j]
			}
		}
	}
	return *fullest
}

// bestTier tries every way to cut some groups into columns. The cost is infinite if none is low enough.
func (s setter) bestTier(sizes [][]measured, room float64) (best tier, least float64) {
	least = math.Inf(1)
	var try func(spans, cuts []int)
	try = func(spans, cuts []int) {
		if from := cuts[len(cuts)-1]; len(cuts) < len(spans) {
			for cut := from + 1; cut < len(sizes); cut++ {
				try(spans, append(cuts, cut))
			}
			return
		}
		cuts = append(cuts, len(sizes))
		if height, cost := s.cost(sizes, spans, cuts); height <= room && cost < least {
			best, least = s.tier(sizes, spans, cuts)
		}
	}
	for _, spans := range spans[s.grid] {
		if len(spans) > 1 || len(sizes) == 1 {
			try(spans, make([]int, 1, s.grid+1))
		}
	}
	return best, least
}

// cost returns a tier's height, and that again with more for each column that ends short.
// A column that can take rows to write on is hardly short at all, and one that would leave a hole will not do.
func (s setter) cost(sizes [][]measured, spans, cuts []int) (height, cost float64) {
	const shortCost, elasticCost, holeCost, mostShort = 1, 0.15, 4, 0.3
	var heights, slack [3]float64
	for i, span := range spans {
		for _, size := range sizes[cuts[i]:cuts[i+1]] {
			heights[i], slack[i] = heights[i]+size[span].tall, slack[i]+size[span].slack
		}
		height = max(height, heights[i])
	}
	for i, span := range spans {
		short := height - heights[i]
		waste := min(short, slack[i])*elasticCost + max(0, short-slack[i])*shortCost
		if slack[i] == 0 {
			waste += max(0, height-heights[i]*easyStretch) * holeCost
		}
		if slack[i] == 0 && short > heights[i]*mostShort || short > slack[i]+heights[i] {
			return height, math.Inf(1)
		}
		cost += waste * float64(span) / float64(s.grid)
	}
	return height, height + cost
}

// tier gives each column the groups between two cuts.
func (s setter) tier(sizes [][]measured, spans, cuts []int) (b tier, cost float64) {
	for i, span := range spans {
		groups := boxes.Map(sizes[cuts[i]:cuts[i+1]], func(size []measured) measured { return size[span] })
		b.columns = append(b.columns, column{s.width(span), groups})
	}
	b.height, cost = s.cost(sizes, spans, cuts)
	return b, cost
}

func (c column) blocks() stack {
	return slices.Concat(boxes.Map(c.groups, func(m measured) stack { return m.stack })...)
}

func (b tier) grows() bool {
	return !slices.ContainsFunc(b.columns, func(c column) bool { return c.blocks().give() == 0 })
}

// A column can be made easyStretch times as tall without its showing, and no row is made more than mostStretch times as tall.
const easyStretch, mostStretch = 1.18, 1.5

// draw shares the spare height among the tiers, and draws them.
func (p flowedPage) draw(c *canvas, space layout.Rect) {
	c.larger = p.spacing.larger
	for i, height := range p.heights() {
		at := cutTop(&space, height)
		for _, column := range p.tiers[i].columns {
			column.blocks().draw(c, cutLeft(&at, column.width), p.spacing.row)
			cutLeft(&at, gutter)
		}
	}
}

// heights gives most of the spare height to the notes where they end the page.
// Elsewhere all rows grow a little, and lists take the rest.
func (p flowedPage) heights() []float64 {
	const listGrowth = 0.12
	heights, spare := boxes.Map(p.tiers, func(b tier) float64 { return b.height }), p.spare
	var total float64
	var growing []int
	for i, b := range p.tiers {
		if total += b.height; b.grows() {
			growing = append(growing, i)
		}
	}
	toNotes := p.last && slices.Contains(growing, len(p.tiers)-1)
	if !toNotes {
		stretch := min(spare, total*(easyStretch-1))
		for i := range heights {
			heights[i] *= 1 + stretch/total
		}
		spare -= stretch
	}
	for n, i := range growing {
		share := spare / float64(len(growing)-n)
		if toNotes && i < len(p.tiers)-1 {
			share = math.Floor(min(share, heights[i]*listGrowth)/p.spacing.row) * p.spacing.row
		}
		heights[i], spare = heights[i]+share, spare-share
	}
	return heights
}

// draw fills a column: with whole rows where its blocks can take them, and then by making every row taller.
func (s stack) draw(c *canvas, space layout.Rect, row float64) {
	spare, rows := max(0, space.H-s.height(row)), 0.0
	more := s.shareOut(int(spare/row + 1e-6))
	for i, b := range s {
		rows, spare = rows+b.rows+float64(more[i]), spare-float64(more[i])*row
	}
	c.row = min(row*mostStretch, row+spare/max(1, rows))
	for i, b := range s {
		b.draw(c, &space, more[i])
	}
}

// shareOut deals spare rows round the blocks that can take them. One that has had its give gets more only if they all have.
func (s stack) shareOut(rows int) []int {
	more, give := make([]int, len(s)), s.give()
	for dealt := 0; dealt < rows && give > 0; {
		for i, b := range s {
			if dealt < rows && b.give > 0 && (more[i] < b.give || dealt >= give) {
				more[i], dealt = more[i]+1, dealt+1
			}
		}
	}
	return more
}
