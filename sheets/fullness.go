package sheets

import (
	"overcrit/rules"
	"overcrit/sheets/internal/handout"
)

// A Fullness is how much of its room a handout takes.
type Fullness struct {
	Pages int
	// Share is of the pages allowed, in the smallest type allowed: above 1, it does not fit. If the handout runs on, it is of the last page.
	Share float64
}

// Fullness measures a handout.
func (p *Press) Fullness(h *rules.Handout) (Fullness, error) {
	pages, share, err := handout.Fullness(p.look, h)
	return Fullness{pages, share}, err
}
