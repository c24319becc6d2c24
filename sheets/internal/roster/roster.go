// Package roster sets the GM's summary of a party: a card for each character, and who needs what to hit whom.
package roster

import (
	"errors"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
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

var percentile = rules.Dice{Count: 1, Sides: 100}

// Set lays out the roster, on one page if it can.
func Set(l *look.Look, party []*rules.Character) (*layout.Document, error) {
	if l.Campaign.D100 == nil || len(party) == 0 {
		return nil, errors.New("a roster needs the d100 rules and at least one character")
	}
	p := &pager{Look: l, area: l.Area()}
	p.turn()
	title := l.Words.Say("roster.title")
	p.bookmark(title)
	p.add(layout.Stack(p.area.W, textSize, l.Masthead(title, subtitle(l, party), art.Armour(look.IconSize, l.Palette))), 0)

	labels := &clipper{}
	deck, odds := newDeck(l, party, labels), newGrid(l, party, labels)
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
	placeTracker(p)
	l.Footers(p.pages, "d100")
	return l.Printable(&layout.Document{Title: title, Pages: p.pages})
}

func subtitle(l *look.Look, party []*rules.Character) rules.Text {
	text := l.Words.Say("roster.subtitle")
	if len(party) > mostInGrid {
		text = l.Words.Count("roster.subtitle_large", len(party), "die", l.Words.Dice(percentile))
	}
	return look.Plain(text)
}

// placeTracker rules what is left of the last page for running a fight.
func placeTracker(p *pager) {
	const pitch, captionHeight = 19, 11
	if p.left() < leastTracker {
		return
	}
	frame := layout.Stack(p.area.W, textSize+1, p.Heading(p.Words.Say("roster.tracker.title"), rules.Place{}))
	top := frame.H
	lines := int((p.left() - sectionGap - top - captionHeight) / pitch)
	frame.H = p.left() - sectionGap
	x := 0.0
	for _, column := range []struct {
		key   string
		share float64
	}{
		{"roster.tracker.initiative", 0.1}, {"roster.tracker.who", 0.28}, {"roster.tracker.hit_points", 0.34},
		{"roster.tracker.stunned", 0.1}, {"roster.tracker.notes", 0.18},
	} {
		width := column.share * frame.W
		frame.Label(p.Caption.Scaled(1).Text(p.Words.Say(column.key)), layout.Rect{X: x + 3, Y: top + 1, W: width - 3, H: captionHeight}, smallSize, layout.Left)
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
