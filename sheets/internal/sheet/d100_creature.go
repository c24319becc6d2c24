package sheet

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/look"
)

// Creature lays out a d100 creature's stated figures, with boxes in which to follow a band of them through a fight.
// It has no drawing of a body, because that is human.
func (p *D100) Creature(l *look.Look, creature *rules.Creature) (*layout.Document, error) {
	w := l.Words
	b := &booklet{Look: l, sheet: &boxes.Sheet{
		System: d100form.System, Title: creature.Name, Values: boxes.Values{"name": creature.Name}, Script: p.form.Script(),
	}}
	c, space := b.newPage()
	line := cutTop(&space, mostName-hintHeight)
	c.underline(line)
	c.caption(w.Say("sheet.creature.kind"), cutRight(&line, asideWidth), layout.Right)
	c.label(c.Display, creature.Name, line, nameSize, layout.Left)
	cutTop(&space, sectionGap)
	c.drawTiles(p.creatureTiles(w, creature), cutTop(&space, leastTile))
	cutTop(&space, sectionGap)
	c.placeAtFoot(p.charts[0], &space, sectionGap)
	left, right := columns(space)

	p.drawBlows(c, creature, &left)
	locations, n := p.creatureLocations(w, creature), notes{rest: creature.Notes}
	c.row = min(max(rowHeight, (left.Y-right.Y-sectionGap-listHead)/float64(locations.Rows)), 2*rowHeight)
	c.section(locations, &right, min(locations.Rows, c.linesIn(right.H-listHead)))
	cutTop(&right, sectionGap)

	c.row = bandRowHeight
	c.fitRows(left.H - listHead)
	c.section(p.band(w, creature), &left, c.linesIn(left.H-listHead))
	p.drawSituations(c, &right)
	if right.H >= leastNotes {
		c.drawNotes(&n, right)
	}
	b.drawRest([]*list{locations}, p.charts[1:], &n)
	c.calculate("edits", "markEdited(this);")
	return b.bind()
}

const (
	bandRowHeight = 8 * layout.MM // room to cross hit points out and write them again
	statedWidth   = 34
)

// stated is a figure that the rules give.
func stated(figure string) boxes.Box {
	return boxes.Box{Kind: boxes.Label, Role: boxes.Result, Strong: true, Label: figure}
}

func (p *D100) creatureTiles(w *words.Words, creature *rules.Creature) []boxes.Tile {
	d100 := boxes.Die(w, 100)
	penalty := w.Say("sheet.creature.cp_formula", "d100", d100)
	if !p.form.HasStance {
		penalty = w.Say("sheet.creature.cp_formula_no_stance", "d100", d100)
	}
	tile := func(title, figure, formula string, share float64) boxes.Tile {
		return boxes.Tile{Title: title, Figure: stated(figure), Formula: formula, Share: share}
	}
	tiles := []boxes.Tile{
		tile(w.Say("sheet.tile.hp"), rules.Figure(creature.HP), w.Say("sheet.creature.hp_formula"), 0.9),
		tile(w.Say("sheet.tile.cr"), rules.Figure(creature.CR), w.Say("sheet.creature.cr_formula", "d100", d100), 1.1),
		tile(w.Say("sheet.tile.cp"), rules.Figure(creature.CP), penalty, 1.1),
		tile(w.Say("sheet.creature.hits"), rules.Figure(creature.Hits), w.Count("sheet.creature.hits_formula", creature.Hits), 0.9),
		tile(w.Say("sheet.creature.damage"), w.Dice(p.system.DamageDie.Add(creature.Damage)), w.Say("sheet.creature.damage_formula"), 1.3),
	}
	tiles[1].Leading, tiles[2].Leading = true, true
	return tiles
}

// drawBlows draws the damage that each face of the die does, with the creature's modifier counted. A die with too many faces has no such chart.
func (p *D100) drawBlows(c *canvas, creature *rules.Creature, space *layout.Rect) {
	const mostFaces, size, mostOfSpace = 20, 11.5, 0.6
	s, rolls := *p.system, p.system.DamageDie.Add(creature.Damage).Reach()
	if rolls.High-rolls.Low >= mostFaces {
		return
	}
	s.Chart.From, s.Chart.To = rolls.Low, rolls.High
	chart := rules.DamageChart(&s)
	chart.Columns[0].Title = c.Words.Dice(s.DamageDie)
	for i := range chart.Columns[1:] {
		chart.Columns[1+i].Title = rules.Figure(rolls.Low + i - creature.Damage)
	}
	note := c.Words.Say("sheet.creature.blows_note", "modifier", rules.Signed(creature.Damage))
	if frame := headedChart(c.Look, c.Words.Say("sheet.creature.blows"), note, chart, space.W, size); frame.H <= mostOfSpace*space.H {
		c.page.Place(frame, space.X, cutTop(space, frame.H+sectionGap).Y)
	}
}

func (p *D100) creatureLocations(w *words.Words, creature *rules.Creature) *list {
	return &list{Section: &boxes.Section{
		Title: w.Say("sheet.creature.body"), Advice: w.Say("sheet.creature.body_advice"),
		Rows: len(p.system.Locations), LeastWidth: 220,
		Columns: []boxes.Column{
			{Caption: w.Say("sheet.body.location", "d100", boxes.Die(w, 100))}, {Caption: w.Say("sheet.body.ac"), Width: statedWidth},
		},
		Row: func(n int) []boxes.Box {
			location := p.system.Locations[n-1]
			return []boxes.Box{p.form.Place(location), stated(rules.Figure(creature.AC[location.ID]))}
		},
	}}
}

// drawSituations lists what makes a defender easier to hit, if that leaves room for the notes.
func (p *D100) drawSituations(c *canvas, space *layout.Rect) {
	all, w := p.system.Situations, c.Words
	if len(all) == 0 || len(all) > c.linesIn(space.H-2*listHead-sectionGap)/2 {
		return
	}
	c.section(&list{Section: &boxes.Section{
		Title: w.Say("sheet.creature.situations"), Advice: w.Say("sheet.creature.situations_advice"), Rows: len(all),
		Columns: []boxes.Column{{Caption: w.Say("sheet.creature.situation")}, {Caption: w.Say("sheet.weapons.to_hit"), Width: statedWidth}},
		Row: func(n int) []boxes.Box {
			return []boxes.Box{boxes.Fixed(all[n-1].Name), stated(rules.Signed(all[n-1].Bonus))}
		},
	}}, space, len(all))
	cutTop(space, sectionGap)
}

func (p *D100) band(w *words.Words, creature *rules.Creature) *list {
	columns := []boxes.Column{{Caption: w.Say("sheet.creature.which")}, {Caption: w.Say("sheet.health.now"), Width: 110}}
	if p.form.HasStun {
		columns = append(columns, boxes.Column{Caption: w.Say("sheet.health.stunned"), Width: 60})
	}
	return &list{Section: &boxes.Section{
		Title: w.Say("sheet.creature.band"), Advice: w.Say("sheet.creature.band_advice", "hp", rules.Figure(creature.HP)),
		Add: creature.Name, LeastWidth: 220, Columns: columns,
		Row: func(n int) []boxes.Box {
			row := boxes.Numbered("creature", n)
			return []boxes.Box{
				{Name: row, Kind: boxes.Text, Tip: w.Say("sheet.creature.which_tip")},
				{Name: row + "_hp", Tip: w.Say("sheet.creature.hp_tip")}, {Name: row + "_stunned", Tip: w.Say("sheet.health.stunned_tip")},
			}[:len(columns)]
		},
	}}
}
