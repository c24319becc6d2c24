// Package roster sets the GM's pages about a party of any game: the roster, with a card for each
// character and who needs what to hit whom, and the page for one encounter.
package roster

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const (
	// mostInGrid is the most characters for whom the grid is still quicker than doing the sum.
	mostInGrid = 12

	textSize, noteSize, smallSize = 9, 8, 7
	cardGap, sectionGap           = 4, 8
	leastTracker                  = 80
	cardsShare                    = 0.6 // of the height that a page has to spare
)

// Set lays out the roster of a party that is all of one system, on one page if it can.
func Set(l *look.Look, g Game, party []rules.Member) (*layout.Document, error) {
	system, title := party[0].System(), l.Words.Say("roster.title")
	labels := &clipper{}
	p := newPager(l, title, g.subtitle(len(party)), g.icon())
	deck, foes := g.cards(party, labels), rules.Foes(l.Campaign, system)
	var odds *matchups
	if roll := g.attackRoll(); roll != nil && len(party) <= mostInGrid && len(party)+len(foes) > 1 {
		members := opponents(l, roll, party)
		odds = newMatchups(l, roll, members, members, foes, labels)
	}
	inFull := labels.inFull(l)
	spare := p.left() - deck.leastHeight() - heightOf(inFull)
	if odds != nil {
		spare -= odds.leastHeight()
	}
	// What the page has to spare goes first to the cards, then to the grid's rows, and last to lines for the pencil.
	deck.place(p, max(0, spare)*cardsShare/float64(len(party)))
	if odds != nil {
		odds.place(p, heightOf(inFull))
	}
	p.addAll(inFull)
	w := l.Words
	columns := []ledgerColumn{
		{title: w.Say("roster.tracker.initiative"), width: 0.1},
		{title: w.Say("roster.tracker.who"), width: 0.28},
		{title: w.Say("roster.tracker.hit_points"), width: 0.34},
	}
	if tracked := g.tracked(); tracked != "" {
		columns = append(columns, ledgerColumn{title: tracked, width: 0.1})
	}
	// The last column has whatever is left.
	placeLines(p, w.Say("roster.tracker.title"), append(columns, ledgerColumn{title: w.Say("roster.tracker.notes"), width: 0.18}))
	return p.document(title, system)
}

// placeLines rules what is left of the last page for the pencil. The columns' widths are shares of the page's.
func placeLines(p *pager, title string, columns []ledgerColumn) {
	const pitch = 19
	if p.left() < leastTracker {
		return
	}
	frame := p.heading(title, layout.Text{})
	top, captionHeight := frame.H, 11*min(1, float64(len(columns)))
	lines := int((p.left() - sectionGap - top - captionHeight) / pitch)
	frame.H = p.left() - sectionGap
	x := 0.0
	for _, column := range columns {
		width := column.width * frame.W
		frame.Label(p.Caption.Scaled(1).Text(column.title), layout.Rect{X: x + 3, Y: top + 1, W: width - 3, H: captionHeight}, smallSize, layout.Left)
		if x > 0 {
			frame.Draw(hairline(p.Look, x, top+2, x, frame.H))
		}
		x += width
	}
	for i := range lines {
		y := frame.H - float64(i)*(frame.H-top-captionHeight)/float64(lines)
		frame.Draw(hairline(p.Look, 0, y, frame.W, y))
	}
	p.add(frame, sectionGap)
}

func hairline(l *look.Look, x1, y1, x2, y2 float64) layout.Shape {
	return layout.Shape{Path: layout.LinePath(x1, y1, x2, y2), Stroke: l.Hairline, Weight: 0.4}
}
