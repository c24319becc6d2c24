package roster

import (
	"maps"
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
	factWidth, leastName   = 23, 92
	widestPair, leastNotes = 84, 150
	fewestRowsUnderAHeader = 3
	cellPad                = 3
)

// A grid has a row for everyone, with their own figures, and a pair of columns for each character:
// what the character needs to hit them, and what they need to hit back.
type grid struct {
	*look.Look
	// rows are the party, and then the creatures.
	rows    []opponent
	members int
	heading *layout.Frame

	across                           int
	nameWidth, pairWidth, notesWidth float64
	widestName                       float64 // in the party
}

type opponent struct {
	rules.Fighter
	// label and notes are cut to their columns.
	label, notes layout.Text
}

// factHeadings name an opponent's facts.
func (g *grid) factHeadings() []string {
	return []string{g.Words.Say("roster.hp"), g.Words.Say("roster.cr"), g.Words.Say("roster.cp"), g.Words.Say("roster.ac"), g.Words.Say("roster.damage")}
}

// newGrid returns nil for too large a party, or for one character with nobody to fight.
func newGrid(l *look.Look, party []*rules.Character, labels *clipper) *grid {
	s, g := l.Campaign.D100, &grid{Look: l, members: len(party)}
	if len(party) > mostInGrid || len(party)+len(s.Creatures) == 1 {
		return nil
	}
	for _, c := range party {
		g.rows = append(g.rows, opponent{Fighter: s.Fighter(c)})
		g.widestName = max(g.widestName, l.Bold.Text(c.Name).Width(textSize))
	}
	g.across = (g.members + g.parts() - 1) / g.parts()
	free := l.Area().W - factWidth*float64(len(g.factHeadings()))
	g.pairWidth = min(widestPair, (free-leastName)/float64(g.across))
	g.nameWidth = free - g.pairWidth*float64(g.across)
	if spare := g.nameWidth - leastName; spare >= leastNotes {
		g.nameWidth, g.notesWidth = leastName, spare
	}
	for _, creature := range s.Creatures {
		g.rows = append(g.rows, g.creatureRow(creature.Fighter(), creature.Notes, labels))
	}
	g.heading = layout.Stack(l.Area().W, textSize+1, l.Heading(g.Words.Say("roster.grid.title"), rules.Place{}), layout.Paragraph{Before: look.BeforeParagraph, Text: g.legend()})
	return g
}

func (g *grid) creatureRow(creature rules.Fighter, notes string, labels *clipper) opponent {
	o := opponent{Fighter: creature}
	o.label = labels.clip(g.Body, o.Name, smallSize, g.nameBox(o, 0).W)
	if g.notesWidth > 0 {
		o.notes = labels.clip(g.Italic.In(g.Faint), notes, smallSize, g.notesWidth-2*pad)
	}
	return o
}

func (g *grid) parts() int { return (g.members + mostAcross - 1) / mostAcross }

func (g *grid) leastHeight() float64 {
	return sectionGap + g.heading.H + float64(g.parts())*(cardGap+headerHeight+leastRow*float64(len(g.rows)))
}

// place adds the grid, spread over all but reserve of what the page has left.
func (g *grid) place(p *pager, reserve float64) {
	// A grid that a page would hold whole is not begun at the foot of another, unless that would leave much of it blank.
	if p.left() < p.area.H/3 {
		p.need(g.leastHeight())
	}
	p.need(sectionGap + g.heading.H + cardGap + headerHeight + fewestRowsUnderAHeader*leastRow)
	rows := float64(g.parts() * len(g.rows))
	height := leastRow + max(0, p.left()-reserve-g.leastHeight())/rows
	if (height-tallestRow)*rows >= leastTracker {
		height = tallestRow // and the rest of the page is put to other use
	}
	p.bookmark(g.Words.Say("roster.grid.title"))
	p.add(g.heading, sectionGap)
	for first := 0; first < g.members; first += g.across {
		end := min(first+g.across, g.members)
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
func (g *grid) pair(n int, y, height float64) layout.Rect {
	return layout.Rect{X: g.Area().W - g.pairWidth*float64(g.across-n), Y: y, W: g.pairWidth, H: height}
}

// drawPair sets two figures side by side, with a rule before them.
func (g *grid) drawPair(frame *layout.Frame, box layout.Rect, size float64, hits, isHit layout.Text) {
	frame.Draw(hairline(g.Look, box.X, 0, box.X, frame.H))
	box.X, box.W = box.X+box.W*0.08, box.W*0.42
	frame.Label(hits, box, size, layout.Centre)
	box.X += box.W
	frame.Label(isHit, box, size, layout.Centre)
}

func (g *grid) drawFacts(frame *layout.Frame, style layout.Style, y, size float64, texts []string) {
	for i, text := range texts {
		box := layout.Rect{X: g.nameWidth + g.notesWidth + float64(i)*factWidth - 2, Y: y, W: factWidth, H: frame.H - y}
		frame.Label(style.Text(text), box, size, layout.Centre)
	}
}

func (g *grid) header(first, end int) *layout.Frame {
	const lower = headerHeight - captionHeight - 1
	frame, caption := layout.NewFrame(g.Area().W, headerHeight), g.Bold.In(g.Faint)
	frame.Label(caption.Text(g.Words.Say("roster.grid.against")), layout.Rect{X: cellPad, Y: lower, W: g.nameWidth, H: frame.H - lower}, smallSize, layout.Left)
	g.drawFacts(frame, caption, lower, smallSize, g.factHeadings())
	for i := first; i < end; i++ {
		frame.Label(g.shortName(i, g.pairWidth-2*cellPad), g.pair(i-first, 0, lower), textSize, layout.Centre)
		g.drawPair(frame, g.pair(i-first, lower, frame.H-lower), smallSize, caption.In(g.Accent).Text(g.Words.Say("roster.grid.hits")), caption.Text(g.Words.Say("roster.grid.is_hit")))
	}
	frame.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{Y: frame.H - 0.6, W: frame.W, H: 0.6}, 0), Fill: g.Faint})
	return frame
}

// shortName fits a character's name to width. Unless every name fits, it is the first word, where that tells them apart.
func (g *grid) shortName(member int, width float64) layout.Text {
	firstWord := func(o opponent) string {
		word, _, _ := strings.Cut(o.Name, " ")
		return word
	}
	name := firstWord(g.rows[member])
	for i, other := range g.rows[:g.members] {
		if i != member && firstWord(other) == firstWord(g.rows[member]) {
			name = g.rows[member].Name
		}
	}
	if g.widestName <= width {
		name = g.rows[member].Name
	}
	return clipped(g.Bold, name, textSize*0.8, width)
}

func (g *grid) row(i, first, end int, height float64) *layout.Frame {
	frame, o, size := layout.NewFrame(g.Area().W, height), g.rows[i], min(textSize+0.5, height*0.76)
	if g.Outline {
		frame.Draw(hairline(g.Look, 0, height, frame.W, height))
	} else if i%2 == 1 {
		frame.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{W: frame.W, H: height}, 0), Fill: g.Shade})
	}
	if i == g.members {
		frame.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{W: frame.W, H: 0.6}, 0), Fill: g.Faint})
	}
	g.drawName(frame, i, size)
	g.drawFacts(frame, g.Body.In(g.Faint), 0, size-0.5, o.facts())
	for member := first; member < end; member++ {
		hits, isHit := g.Body.In(g.Faint).Text("·"), g.Body.In(g.Faint).Text("·")
		if member != i {
			hits, isHit = g.Bold.In(g.Accent).Text(needs(g.rows[member], o)), g.Body.Text(needs(o, g.rows[member]))
		}
		g.drawPair(frame, g.pair(member-first, 0, height), size, hits, isHit)
	}
	return frame
}

// hitsNote marks a creature that must land several blows to do any damage.
func (g *grid) hitsNote(o opponent) layout.Text {
	if o.Hits <= 1 {
		return layout.Text{}
	}
	return g.Italic.In(g.Faint).Text(g.Words.Count("roster.grid.needs_hits", o.Hits))
}

// nameBox returns what the hitsNote leaves of a row's first column.
func (g *grid) nameBox(o opponent, height float64) layout.Rect {
	return layout.Rect{X: cellPad, W: g.nameWidth - 3*cellPad - g.hitsNote(o).Width(smallSize), H: height}
}

func (g *grid) drawName(frame *layout.Frame, i int, size float64) {
	o := g.rows[i]
	box := g.nameBox(o, frame.H)
	if i < g.members {
		o.label = g.shortName(i, box.W)
	}
	frame.Label(o.label, box, size, layout.Left)
	frame.Label(g.hitsNote(o), layout.Rect{W: g.nameWidth - cellPad, H: frame.H}, smallSize, layout.Right)
	frame.Label(o.notes, layout.Rect{X: g.nameWidth + pad, W: g.notesWidth - 2*pad, H: frame.H}, size-1, layout.Left)
}

func needs(attacker, defender opponent) string {
	target, _ := rules.Attack{Attacker: attacker.Fighter, Defender: defender.Fighter}.Target()
	return rules.Figure(target)
}

func (o opponent) facts() []string {
	all := slices.Sorted(maps.Values(o.AC))
	ac := rules.Figure(all[0])
	if worst := all[len(all)-1]; worst != all[0] {
		ac += "–" + rules.Figure(worst)
	}
	return []string{rules.Figure(o.HP), rules.Figure(o.CR), rules.Figure(o.CP), ac, rules.Signed(o.Strike.DamageBonus)}
}
