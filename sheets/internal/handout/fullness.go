package handout

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// Fullness returns the share of its room that a handout takes in its smallest type, which is above 1 if it does not fit.
// One that runs on is measured in its usual type, and its room is its last page.
func Fullness(l *look.Look, h *rules.Handout) (pages int, share float64, err error) {
	l = paperOf(l, h)
	size := h.MinSize
	if h.Pages == 0 {
		size = h.MaxSize
	}
	flow := layout.Flow{
		Paper: l.Size, Area: l.Area(), Gutter: gutter, Bands: bands(stretches(l, h), usualColumns(l)),
		Floor: size, Ceiling: size, Snug: h.Pages == 0,
	}
	set, err := flow.Set()
	if err != nil || len(set) == 0 {
		return 0, 0, err
	}
	last, _ := extent(set[len(set)-1], flow.Area)
	switch {
	case h.Pages == 0:
		return len(set), last, nil
	case len(set) == h.Pages && slices.ContainsFunc(h.Sections[1:], startsPage): // no page can lend room to another
		for _, page := range set {
			depth, _ := extent(page, flow.Area)
			share = max(share, depth)
		}
		return len(set), share, nil
	}
	return len(set), (float64(len(set)-1) + last) / float64(h.Pages), nil
}
