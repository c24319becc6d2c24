package sheet

import (
	"fmt"

	"overcrit/layout"
	"overcrit/rules"
)

// Creature lays out a creature's stated figures, with boxes in which to follow a band of them through a fight.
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

	locations, band, n := p.hide(creature), band(), notes{rest: creature.Notes}
	aside := c.heading(locations.title, &left)
	c.drawFigure(p.figure, left.X, left.Y+3, func(location int, _ string, at layout.Rect) {
		ac := rules.Figure(creature.AC[p.system.Locations[location].ID])
		c.label(c.Display, ac, at, 1.2*p.figure.radius, layout.Centre)
	})
	lines := min(locations.needed, linesIn(left.H-captionHeight))
	beside := cutTop(&left, max(p.figure.H+3, captionHeight+float64(lines)*rowHeight))
	cutLeft(&beside, p.figure.W+gutter)
	c.table(locations, &beside, lines, min(2*rowHeight, (beside.H-captionHeight)/float64(lines)))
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
	figures := []string{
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
		c.label(c.Display, figures[i], figure, bigSize, layout.Centre)
	}
}

func (p *Press) hide(creature *rules.Creature) *list {
	return &list{
		title: "Where it is hit", needed: len(p.system.Locations), leastWidth: 150,
		columns: []column{{"d100 and location", 0, false}, {"AC", 34, true}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			placeName(c, p.system.Locations[i], cells[0])
			c.label(c.Display, rules.Figure(creature.AC[p.system.Locations[i].ID]), cells[1], 11, layout.Centre)
		},
	}
}

func band() *list {
	return &list{
		title: "In the fight", open: true, leastWidth: 150,
		columns: []column{{"which one", 0, false}, {"HP now", 56, false}, {"stunned", 36, false}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			row := numbered("creature", i+1)
			c.put(c.words(row, "How you tell this one from the others"), cells[0])
			c.put(c.number(row+"_hp", "Its hit points now"), cells[1])
			c.put(c.number(row+"_stunned", "Rounds of stun still to come"), cells[2])
		},
	}
}
