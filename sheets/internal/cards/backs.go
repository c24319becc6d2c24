package cards

import (
	"fmt"
	"math"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
)

// deckBack draws the deck's back. A picture runs out to the edge of the bleed, and so is larger than the card.
func (g *designer) deckBack(bleed float64) *layout.Frame {
	d := g.deck
	if d.BackPicture == "" || d.Backs == "none" {
		return g.back(d.Table.Art, d.Name, d.Table.System)
	}
	return g.Cover(d.BackPicture, d.At, g.size.W+2*bleed, g.size.H+2*bleed)
}

// wordedBack draws a back that has words of its own.
func (g *designer) wordedBack(w wording) *layout.Frame {
	f, drop := g.newFrame(), 0.44*(g.body.H-w.frame.H)
	if w.fromTop {
		drop = 0
	}
	f.Place(g.blanks[0], 0, 0)
	f.Place(w.frame, g.body.X, g.body.Y+drop)
	return f
}

func (g *designer) warnOfUnprintedBacks() {
	d := g.deck
	if d.Backs == "none" && slices.ContainsFunc(d.Table.Rows, func(row rules.Row) bool { return len(row.Back) > 0 }) {
		g.Warn(d.At, fmt.Sprintf("the cards of %q have words for their backs, and no backs are printed", d.Name),
			`choose backs = "long-edge", "short-edge" or "fold"`)
	}
}

// warnOfLostBacks notes an offset that moves backs, and not just their plain edge, to where the printer cannot put them.
func (r *printRun) warnOfLostBacks() {
	d := r.options
	if r.duplex == layout.OneSided || d.OffsetX == 0 && d.OffsetY == 0 {
		return
	}
	plainEdge, nearest := safeInset, math.Inf(1)
	if d.BackPicture != "" {
		plainEdge = 0
	}
	for _, slot := range r.grid.Backs[:min(len(r.grid.Backs), len(r.cards))] {
		nearest = min(nearest, slot.X, slot.Y, r.Size.W-slot.X-slot.W, r.Size.H-slot.Y-slot.H)
	}
	const leastLost = 0.05 * layout.MM
	where, lost := "off the paper", -nearest
	if lost < leastLost {
		where, lost = "into the margin that the printer cannot reach", r.Margin-nearest-plainEdge
	}
	if lost >= leastLost {
		const message = "the back offset %s,%s pushes the backs of %q %.1f mm %s"
		r.Warn(d.At, fmt.Sprintf(message, d.OffsetX, d.OffsetY, r.title, lost/layout.MM, where),
			`measure it again with "overcrit calibrate"; if it is right, `+
				`fold the backs instead (backs = "fold"), or choose smaller cards`)
	}
}
