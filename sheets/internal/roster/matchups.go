package roster

import (
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const (
	mostAcross             = 6 // characters in one part of the grid
	leastRow, tallestRow   = 11, 17
	headerHeight           = 22
	leastFact, leastName   = 23, 92
	widestPair, leastNotes = 84, 150
	fewestRowsUnderAHeader = 3
	cellPad                = 3
	factsInPair            = 2.6
	widestFoeName          = 130
)

// The matchups are a chart with a row for each opponent, with their own figures, and a pair of columns for each character:
// what the character needs to hit them, and what they need to hit back.
type matchups struct {
	*look.Look
	game    attackRoll
	members []opponent
	// rows are any of the members, who are counted by allies, and then the foes.
	rows    []opponent
	allies  int
	heading *layout.Frame

	across                           int
	nameWidth, pairWidth, notesWidth float64
	factWidth                        float64
	widestName                       float64 // in the party
}

// An opponent is a character, or a creature making one of its attacks.
type opponent struct {
	// aside goes after the name.
	name, aside, notes string
	facts              []string
	// continued marks a further attack of the creature above.
	continued bool
	striped   bool
	// unknown marks a character for whom a GM's formula gives no figure, so that the usual one would mislead.
	unknown bool
	d100    rules.Fighter
	d20     d20Side
	// label, asideLabel and notesLabel are cut to their columns.
	label, asideLabel, notesLabel layout.Text
}

func opponents(l *look.Look, roll attackRoll, party []rules.Member) (all []opponent) {
	isOnGrid := func(figure string) bool {
		return figure != "confirm_bonus" && figure != "ac_no_shield" && figure != "cp_without_gear"
	}
	for _, member := range party {
		o := roll.member(member)
		if fields := member.Profile(l.Campaign).Fields; fields != nil && slices.ContainsFunc(fields.Unknown, isOnGrid) {
			o.unknown = true
			clear(o.facts)
		}
		all = append(all, o)
	}
	return all
}

// newMatchups is given as allies either the members, for a roster, or nobody, for an encounter, whose foes' notes are printed elsewhere.
func newMatchups(l *look.Look, game attackRoll, members, allies []opponent, foes []rules.Foe, labels *clipper) *matchups {
	g := &matchups{Look: l, game: game, members: members, rows: slices.Clone(allies), allies: len(allies), factWidth: leastFact}
	for _, member := range members {
		g.widestName = max(g.widestName, l.Bold.Text(member.name).Width(textSize))
	}
	g.across = (len(members) + g.parts() - 1) / g.parts()
	facts := float64(len(game.factHeadings()))
	free := l.Area().W - leastFact*facts
	g.pairWidth = min(widestPair, (free-leastName)/float64(g.across))
	g.nameWidth = free - g.pairWidth*float64(g.across)
	if spare := g.nameWidth - leastName; g.allies == 0 {
		g.nameWidth = min(g.nameWidth, widestFoeName)
		// The figures share what a small party leaves, so that no column stands alone in a blank.
		g.factWidth = max(leastFact, (l.Area().W-g.nameWidth)/(facts+factsInPair*float64(g.across)))
		g.pairWidth = (l.Area().W - g.nameWidth - g.factWidth*facts) / float64(g.across)
	} else if spare >= leastNotes {
		g.nameWidth = min(leastName, g.widestFoe(foes)+4*cellPad)
		g.notesWidth = leastName + spare - g.nameWidth
	}
	for _, foe := range foes {
		for _, row := range game.foe(foe) {
			g.rows = append(g.rows, g.labelled(row, labels))
		}
	}
	for i := 1; i < len(g.rows); i++ {
		g.rows[i].striped = g.rows[i-1].striped == g.rows[i].continued
	}
	g.heading = heading(l, g.Words.Say("roster.grid.title"), game.legend())
	return g
}

func (g *matchups) widestFoe(foes []rules.Foe) (width float64) {
	for _, foe := range foes {
		width = max(width, g.Body.Text(foe.Entry().Name).Width(textSize+0.5))
	}
	return width
}

func (g *matchups) labelled(o opponent, labels *clipper) opponent {
	o.asideLabel = labels.clip(g.Italic.In(g.Faint), o.aside, smallSize, max(leastName, g.nameWidth)/2)
	if !o.continued {
		o.label = labels.clip(g.Body, o.name, smallSize, g.nameBox(o, 0).W)
	}
	if g.notesWidth > 0 {
		o.notesLabel = labels.clip(g.Italic.In(g.Faint), o.notes, smallSize, g.notesBox(o, 0).W)
	}
	return o
}

func (g *matchups) parts() int { return (len(g.members) + mostAcross - 1) / mostAcross }

func (g *matchups) leastHeight() float64 {
	return sectionGap + g.heading.H + float64(g.parts())*(cardGap+headerHeight+leastRow*float64(len(g.rows)))
}

// place adds the grid, spread over all but reserve of what the page has left.
func (g *matchups) place(p *pager, reserve float64) {
	// A grid that a page would hold whole is not begun at the foot of another, unless that would leave much of it blank.
	if p.left() < p.area.H/3 {
		p.need(g.leastHeight())
	}
	p.need(sectionGap + g.heading.H + cardGap + headerHeight + fewestRowsUnderAHeader*leastRow)
	rows := float64(g.parts() * len(g.rows))
	height := leastRow + max(0, p.left()-reserve-g.leastHeight())/rows
	if (height-tallestRow)*rows >= leastTracker || g.allies == 0 && height > tallestRow {
		height = tallestRow // and the rest of the page is put to other use
	}
	p.bookmark(g.Words.Say("roster.grid.title"))
	p.add(g.heading, sectionGap)
	for first := 0; first < len(g.members); first += g.across {
		end := min(first+g.across, len(g.members))
		header := g.header(first, end)
		p.need(cardGap + headerHeight + height*float64(min(len(g.rows), fewestRowsUnderAHeader)))
		p.add(header, cardGap)
		for i := range g.rows {
			if p.need(height) {
				p.add(header, 0)
			}
			p.add(g.row(i, first, end, height), 0)
		}
	}
}

// pair returns the box of the nth character's two columns.
func (g *matchups) pair(n int, y, height float64) layout.Rect {
	return layout.Rect{X: g.Area().W - g.pairWidth*float64(g.across-n), Y: y, W: g.pairWidth, H: height}
}

// drawPair sets two figures side by side, with a rule before them.
func (g *matchups) drawPair(frame *layout.Frame, box layout.Rect, size float64, hits, isHit layout.Text) {
	frame.Draw(hairline(g.Look, box.X, 0, box.X, frame.H))
	box.X, box.W = box.X+box.W*0.08, box.W*0.42
	frame.Label(hits, box, size, layout.Centre)
	box.X += box.W
	frame.Label(isHit, box, size, layout.Centre)
}

func (g *matchups) drawFacts(frame *layout.Frame, style layout.Style, y, size float64, texts []string) {
	for i, text := range texts {
		box := layout.Rect{X: g.nameWidth + g.notesWidth + float64(i)*g.factWidth - 2, Y: y, W: g.factWidth, H: frame.H - y}
		frame.Label(style.Text(text), box, size, layout.Centre)
	}
}

func (g *matchups) header(first, end int) *layout.Frame {
	const lower = headerHeight - captionHeight - 1
	frame, caption := layout.NewFrame(g.Area().W, headerHeight), g.Bold.In(g.Faint)
	frame.Label(caption.Text(g.Words.Say("roster.grid.against")), layout.Rect{X: cellPad, Y: lower, W: g.nameWidth + g.notesWidth, H: frame.H - lower}, smallSize, layout.Left)
	g.drawFacts(frame, caption, lower, smallSize, g.game.factHeadings())
	for i := first; i < end; i++ {
		frame.Label(g.shortName(i, g.pairWidth-2*cellPad), g.pair(i-first, 0, lower), textSize, layout.Centre)
		g.drawPair(frame, g.pair(i-first, lower, frame.H-lower), smallSize, caption.In(g.Accent).Text(g.Words.Say("roster.grid.hits")), caption.Text(g.Words.Say("roster.grid.is_hit")))
	}
	frame.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{Y: frame.H - 0.6, W: frame.W, H: 0.6}, 0), Fill: g.Faint})
	return frame
}

// shortName fits a character's name to width. Unless every name fits, it is the first word, where that tells them apart.
func (g *matchups) shortName(member int, width float64) layout.Text {
	firstWord := func(o opponent) string {
		word, _, _ := strings.Cut(o.name, " ")
		return word
	}
	name := firstWord(g.members[member])
	for i, other := range g.members {
		if i != member && firstWord(other) == firstWord(g.members[member]) {
			name = g.members[member].name
		}
	}
	if g.widestName <= width {
		name = g.members[member].name
	}
	return clipped(g.Bold, name, textSize*0.8, width)
}

func (g *matchups) row(i, first, end int, height float64) *layout.Frame {
	frame, o, size := layout.NewFrame(g.Area().W, height), g.rows[i], min(textSize+0.5, height*0.76)
	if g.Outline {
		frame.Draw(hairline(g.Look, 0, height, frame.W, height))
	} else if o.striped {
		frame.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{W: frame.W, H: height}, 0), Fill: g.Shade})
	}
	if i == g.allies && i > 0 {
		frame.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{W: frame.W, H: 0.6}, 0), Fill: g.Faint})
	}
	g.drawName(frame, i, size)
	facts := g.Body // which an encounter is run from
	if g.allies > 0 {
		facts = facts.In(g.Faint)
	}
	g.drawFacts(frame, facts, 0, size-0.5, o.facts)
	for member := first; member < end; member++ {
		hits, isHit := g.Body.In(g.Faint).Text("·"), g.Body.In(g.Faint).Text("·")
		if who := g.members[member]; (member != i || i >= g.allies) && !who.unknown && !o.unknown {
			hits, isHit = g.Bold.In(g.Accent).Text(g.game.hits(who, o)), g.Body.Text(g.game.isHit(who, o))
		}
		if o.continued {
			hits = layout.Text{}
		}
		g.drawPair(frame, g.pair(member-first, 0, height), size, hits, isHit)
	}
	return frame
}

// The aside names an attack, so it stands next to the figures. It takes its room from the notes, or else from the name.

func (g *matchups) notesBox(o opponent, height float64) layout.Rect {
	return layout.Rect{X: g.nameWidth, W: g.notesWidth - 2*pad - o.asideLabel.Width(smallSize), H: height}
}

func (g *matchups) nameBox(o opponent, height float64) layout.Rect {
	if g.notesWidth > 0 {
		o.asideLabel = layout.Text{}
	}
	return layout.Rect{X: cellPad, W: g.nameWidth - 3*cellPad - o.asideLabel.Width(smallSize), H: height}
}

func (g *matchups) drawName(frame *layout.Frame, i int, size float64) {
	o := g.rows[i]
	box := g.nameBox(o, frame.H)
	if i < g.allies {
		box.W += g.notesWidth // a character has none
		o.label = g.shortName(i, box.W)
	}
	frame.Label(o.label, box, size, layout.Left)
	frame.Label(o.asideLabel, layout.Rect{W: g.nameWidth + g.notesWidth - cellPad, H: frame.H}, smallSize, layout.Right)
	frame.Label(o.notesLabel, g.notesBox(o, frame.H), size-1, layout.Left)
}
