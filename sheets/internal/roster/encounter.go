package roster

import (
	"cmp"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const headingRoom, cardsGrowth = 30, 10

// Encounter lays out what the GM runs one fight from, on one page if it can. The party is of the encounter's system.
func Encounter(l *look.Look, g Game, e rules.Encounter, party []rules.Member) (*layout.Document, error) {
	title := cmp.Or(e.Name, l.Words.Say("encounter.title"))
	p, err := placeEncounter(l, g, title, e, party, false)
	if err != nil {
		return nil, err
	}
	if len(p.pages) > 1 {
		if tight, _ := placeEncounter(l, g, title, e, party, true); len(tight.pages) < len(p.pages) { // with the same notes, it cannot fail
			p = tight
		}
	}
	return p.document(title, e.System)
}

// placeEncounter fills the pages. If tight is set, the foes give up their room for notes, and stand two to a line.
func placeEncounter(l *look.Look, g Game, title string, e rules.Encounter, party []rules.Member, tight bool) (*pager, error) {
	labels := &clipper{}
	var foes []rules.Foe
	for _, band := range e.Bands {
		foes = append(foes, band.Foe)
	}
	p := newPager(l, title, l.Words.Say("encounter.subtitle", "foes", listBands(l, e.Bands)), g.icon())
	for _, paragraph := range l.Paragraphs(e.Notes, e.At) {
		if err := p.addText(paragraph); err != nil {
			return nil, l.Campaign.ProblemAt(e.At, "a paragraph of the encounter's notes is longer than a page", "break it up with blank lines")
		}
	}
	if len(party) > mostInGrid {
		party = nil
	}

	note, order := g.initiative(party, e.Bands)
	p.add(p.heading(l.Words.Say("encounter.initiative"), l.Body.Scaled(0.85).Text(note)), sectionGap)
	order.place(p)
	for i, band := range e.Bands {
		if err := placeBand(p, g, band, i == 0, tight); err != nil {
			return nil, err
		}
	}

	var after []*layout.Frame
	if chart := g.damageChart(party, e.Bands); chart != nil {
		after = append(after, chart.frame(p, e.At))
	}
	if roll := g.attackRoll(); roll != nil {
		members := opponents(l, roll, party)
		if members == nil {
			members = roll.standIns()
		}
		if members != nil {
			newMatchups(l, roll, members, nil, foes, labels).place(p, heightOf(after)+sectionGap)
		}
	}
	for _, frame := range append(after, labels.inFull(l)...) {
		p.add(frame, sectionGap)
	}
	// The party's cards are also on the roster, so they come only if there is room.
	if cards := g.cards(party, &clipper{}); len(party) > 0 && cards.leastHeight()+headingRoom <= p.left() {
		p.add(p.heading(l.Words.Say("roster.title"), layout.Text{}), sectionGap)
		cards.place(p, min(cardsGrowth, (p.left()-cards.leastHeight())/float64(len(party))))
	}
	placeLines(p, l.Words.Say("roster.tracker.notes"), nil)
	return p, nil
}

func (c headedChart) frame(p *pager, at rules.Place) *layout.Frame {
	head := p.heading(c.title, p.Body.Scaled(0.85).Text(c.note))
	body := layout.Stack(p.area.W, noteSize+0.5, p.Chart(c.Chart, at))
	frame := layout.NewFrame(p.area.W, head.H+cellPad+body.H)
	frame.Place(head, 0, 0)
	frame.Place(body, 0, frame.H-body.H)
	return frame
}

func bandName(l *look.Look, band rules.Band) string {
	if band.Count == 1 {
		return band.Foe.Entry().Name
	}
	return counted(l, band)
}

// listBands counts every band if it counts any, since "6 × Goblin and Troll" could be six of each.
func listBands(l *look.Look, bands []rules.Band) string {
	name := bandName
	if slices.ContainsFunc(bands, func(band rules.Band) bool { return band.Count > 1 }) {
		name = counted
	}
	var names []string
	for _, band := range bands {
		names = append(names, name(l, band))
	}
	return l.Words.List(names)
}

func counted(l *look.Look, band rules.Band) string {
	return l.Words.Say("encounter.band", "n", rules.Figure(band.Count), "name", band.Foe.Entry().Name)
}
