package handout

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

// Shares of a page's height.
const (
	// Below shortShare, a page has one column. Below sparseShare, it has larger type if it may.
	shortShare, sparseShare = 0.2, 0.7
	// closedShare is the most that a page may fill and still end in an ornament.
	closedShare = 0.8
)

// fillOut sets a handout again if it leaves most of its one page empty, or only a strip at the foot.
func fillOut(l *look.Look, h *rules.Handout, flow layout.Flow, parts []stretch, page *layout.Page) *layout.Page {
	const largest, largestInColumns = 17, 13.5
	depth, width := extent(page, flow.Area)
	again := func() {
		if pages, err := flow.Set(); err == nil && len(pages) == 1 {
			page = pages[0]
		}
	}
	ceiling := largestInColumns
	if depth <= shortShare || width < 1/float64(max(2, usualColumns(l))) && h.Pages == 0 {
		flow.Bands, ceiling = bands(parts, 1), largest
		again()
	}
	if depth > closedShare && flow.Pages == 0 && !l.Phone {
		flow.Pages = 1 // which opens its spacing
		again()
		return page
	}
	if !h.Grows || l.Phone || depth > sparseShare {
		return page
	}
	flow.Pages, flow.Floor, flow.Ceiling = 1, flow.Ceiling, max(flow.Ceiling, ceiling)
	again()
	if depth, _ = extent(page, flow.Area); depth <= closedShare {
		const ornamentWidth, above = 130, 34
		ornament := art.Ornament(ornamentWidth, l.Palette)
		page.Place(ornament, flow.Area.X+(flow.Area.W-ornament.W)/2, flow.Area.Y+depth*flow.Area.H+above)
	}
	return page
}

// extent returns how far down the page's content goes, and how far across the last of it starts, as shares of the area.
func extent(page *layout.Page, area layout.Rect) (depth, across float64) {
	for _, child := range page.Children {
		depth, across = max(depth, child.Y+child.Frame.H), max(across, child.X)
	}
	for _, run := range page.Runs {
		depth, across = max(depth, run.Y), max(across, run.X)
	}
	return (depth - area.Y) / area.H, (across - area.X) / area.W
}
