package sheet

import (
	"fmt"

	"overcrit/layout"
	"overcrit/rules"
)

// Creature lays out a creature's stated figures, with boxes in which to follow a band of them through a fight.
// It has no figure, because the figure is human.
func (p *Press) Creature(creature *rules.Creature) (*layout.Document, error) {
	b := &booklet{Press: p, values: map[string]string{"name": creature.Name}}
	c, space := b.newPage()
	line := cutTop(&space, mostName-hintHeight)
	c.underline(line)
	c.caption("creature", cutRight(&line, asideWidth), layout.Right)
	c.label(c.Display, creature.Name, line, nameSize, layout.Left)
	cutTop(&space, sectionGap)
	p.drawStated(c, creature, cutTop(&space, leastTile))
	cutTop(&space, sectionGap)
	b.drawChart(c, &space)
	left, right := columns(space)

	p.drawBlows(c, creature, &left)
	locations, band, n := p.creatureLocations(creature), band(), notes{rest: creature.Notes}
	c.row = min(max(rowHeight, (left.Y-right.Y-sectionGap-listHead)/float64(locations.needed)), 2*rowHeight)
	c.section(locations, &right, min(locations.needed, c.linesIn(right.H-listHead)), "A lower AC is better.")
	cutTop(&right, sectionGap)

	c.row = bandRowHeight
	c.fitRows(left.H - listHead)
	c.section(band, &left, c.linesIn(left.H-listHead), fmt.Sprintf("A line for each one. All start with %d HP.", creature.HP))
	c.inputs[0].Calculate = "markEdited(this);"
	p.drawSituations(c, &right)
	if right.H >= leastNotes {
		c.drawNotes(&n, right)
	}
	b.drawRest([]*list{locations}, &n)
	return b.bind(creature.Name)
}

const (
	bandRowHeight = 8 * layout.MM // room to cross hit points out and write them again
	statedWidth   = 34
)

func (p *Press) drawStated(c *canvas, creature *rules.Creature, line layout.Rect) {
	hits := "One hit is enough\nto roll damage."
	if creature.Hits > 1 {
		hits = fmt.Sprintf("All %d must hit before\nit rolls damage, once.", creature.Hits)
	}
	stated := []string{
		rules.Figure(creature.HP), rules.Figure(creature.CR), rules.Figure(creature.CP),
		rules.Figure(creature.Hits), p.system.DamageDie.Add(creature.Damage).String(),
	}
	for i, room := range c.frameTiles([]tile{
		{title: "Hit points", formula: "At 0 it is out\nof the fight.", share: 0.9},
		{title: "Combat Rating", formula: "It hits on d100 at or\nbelow this + their CP.", share: 1.1, leading: true},
		{title: "Combat Penalty", formula: "They hit on d100 at or below\ntheir CR + offence + this.", share: 1.1, leading: true},
		{title: "Attack rolls", formula: hits, share: 0.9},
		{title: "Damage roll", formula: "Their AC where it lands\nturns this into damage.", share: 1.3},
	}, line) {
		c.label(c.Display, stated[i], room, bigSize, layout.Centre)
	}
}

// drawBlows draws the damage that each face of the die does, with the creature's modifier counted. A die with too many faces has no such chart.
func (p *Press) drawBlows(c *canvas, creature *rules.Creature, space *layout.Rect) {
	const mostFaces, size, mostOfSpace = 20, 11.5, 0.6
	s, rolls := *p.system, p.system.DamageDie.Add(creature.Damage).Reach()
	if rolls.High-rolls.Low >= mostFaces {
		return
	}
	s.Chart.From, s.Chart.To = rolls.Low, rolls.High
	chart := rules.DamageChart(&s)
	chart.Columns[0].Title = s.DamageDie.String()
	for i := range chart.Columns[1:] {
		chart.Columns[1+i].Title = rules.Figure(rolls.Low + i - creature.Damage)
	}
	note := fmt.Sprintf("Read the die as it falls: the %s is counted.", rules.Signed(creature.Damage))
	if frame := headedChart(c.Look, "Damage it deals", note, chart, space.W, size); frame.H <= mostOfSpace*space.H {
		c.page.Place(frame, space.X, cutTop(space, frame.H+sectionGap).Y)
	}
}

func (p *Press) creatureLocations(creature *rules.Creature) *list {
	return &list{
		title: "Where it is hit", needed: len(p.system.Locations), leastWidth: 220,
		columns: []column{{"d100 and location", 0, words}, {"AC", statedWidth, results}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			placeName(c, p.system.Locations[i], cells[0])
			c.label(c.Display, rules.Figure(creature.AC[p.system.Locations[i].ID]), cells[1], strongSize, layout.Centre)
		},
	}
}

// drawSituations lists what makes a defender easier to hit, if that leaves room for the notes.
func (p *Press) drawSituations(c *canvas, space *layout.Rect) {
	all := p.system.Situations
	if len(all) == 0 || len(all) > c.linesIn(space.H-2*listHead-sectionGap)/2 {
		return
	}
	c.section(&list{
		title: "Situations", needed: len(all), leastWidth: space.W,
		columns: []column{{"situation", 0, words}, {"to hit", statedWidth, results}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			c.label(c.Body, all[i].Name, indented(cells[0]), textSize, layout.Left)
			c.label(c.Display, rules.Signed(all[i].Bonus), cells[1], strongSize, layout.Centre)
		},
	}, space, len(all), "They add up.")
	cutTop(space, sectionGap)
}

func band() *list {
	return &list{
		title: "In the fight", open: true, leastWidth: 220,
		columns: []column{{"which one", 0, words}, {"hit points now", 110, figures}, {"rounds stunned", 60, figures}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			row := numbered("creature", i+1)
			c.put(c.words(row, "How you tell this one from the others"), cells[0])
			c.put(c.number(row+"_hp", "Its hit points now"), cells[1])
			c.put(c.number(row+"_stunned", "Rounds of stun still to come"), cells[2])
		},
	}
}
