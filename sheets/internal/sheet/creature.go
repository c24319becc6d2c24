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
	line := cutTop(&space, nameHeight-captionHeight)
	c.underline(line, c.Ink, 0.7)
	c.caption("creature", cutRight(&line, 50), layout.Right)
	c.label(c.Display, creature.Name, line, 25, layout.Left)
	cutTop(&space, captionHeight)
	p.drawStated(c, creature, cutTop(&space, tileHeight))
	cutTop(&space, warningHeight)
	left, right := b.drawChart(c, space)

	locations, band, n := p.creatureLocations(creature), band(), notes{rest: creature.Notes}
	aside := c.heading(locations.title, &left)
	lines := min(locations.linesFor(locations.needed, left.W), linesIn(left.H-captionHeight))
	c.table(locations, &left, lines, min(1.3*rowHeight, (left.H-captionHeight)/float64(lines)))
	c.hint(more(locations)+"A lower AC is better.", aside, layout.Right)

	c.heading(band.title, &right)
	lines = linesIn(right.H - captionHeight)
	c.table(band, &right, lines, (right.H-captionHeight)/float64(lines))
	c.inputs[0].Calculate = "markEdited(this);"
	if cutTop(&left, sectionGap); left.H >= leastNotes {
		c.drawNotes(&n, left)
	}
	b.drawRest([]*list{locations}, &n)
	return b.bind(creature.Name)
}

func (p *Press) drawStated(c *canvas, creature *rules.Creature, line layout.Rect) {
	hits := "one hit rolls damage"
	if creature.Hits > 1 {
		hits = fmt.Sprintf("all %d must hit\nto roll damage once", creature.Hits)
	}
	stated := []string{
		rules.Figure(creature.HP), rules.Figure(creature.CR), rules.Figure(creature.CP),
		rules.Figure(creature.Hits), p.system.DamageDie.Add(creature.Damage).String(),
	}
	tiles := []tile{
		{"", "Hit points", "out of the fight at 0", false},
		{"", "Combat Rating", "it hits on d100 at or below\nthis + their CP", true},
		{"", "Combat Penalty", "they hit on d100 at or below\ntheir attack + this", true},
		{"", "Attack rolls", hits, false},
		{"", "Damage roll", "then read the chart\nagainst their AC", false},
	}
	for i, at := range across(line, 8, 0.9, 1.1, 1.1, 0.9, 1.3) {
		figure, below := c.frameTile(tiles[i], at)
		figure.H += below.H
		c.label(c.Display, stated[i], figure, bigSize, layout.Centre)
	}
}

func (p *Press) creatureLocations(creature *rules.Creature) *list {
	return &list{
		title: "Where it is hit", needed: len(p.system.Locations), leastWidth: 220,
		columns: []column{{"d100 and location", 0, words}, {"AC", 34, results}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			placeName(c, p.system.Locations[i], cells[0])
			c.label(c.Display, rules.Figure(creature.AC[p.system.Locations[i].ID]), cells[1], 11, layout.Centre)
		},
	}
}

func band() *list {
	return &list{
		title: "In the fight", open: true, leastWidth: 150,
		columns: []column{{"which one", 0, words}, {"HP now", 56, figures}, {"stunned", 36, figures}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			row := numbered("creature", i+1)
			c.put(c.words(row, "How you tell this one from the others"), cells[0])
			c.put(c.number(row+"_hp", "Its hit points now"), cells[1])
			c.put(c.number(row+"_stunned", "Rounds of stun still to come"), cells[2])
		},
	}
}
