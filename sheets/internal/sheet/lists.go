package sheet

import (
	"fmt"
	"strconv"

	"overcrit/layout"
	"overcrit/rules"
)

const ownTip = "filled in for you, or type it for a thing of your own"

func (p *Press) abilities() *list {
	return &list{
		title: "Abilities", needed: len(p.system.Abilities), leastWidth: 160,
		columns: []column{{"ability", 0, words}, {"score", 34, figures}, {"d20", 32, results}, {"d100", 32, results}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			name, field := p.system.Abilities[i].Name, p.form.Abilities[i]
			c.label(c.Body, name, cells[0].Inset(1.5), textSize, layout.Left)
			c.put(c.strong(c.number(field, fmt.Sprintf("%s: your score, from %d to %d", name, p.system.MinScore, p.system.MaxScore)), 11), cells[1])
			c.put(worked(c.number("d20_"+field, name+": d20 bonus")), cells[2])
			c.put(worked(c.number("d100_"+field, name+": d100 bonus")), cells[3])
		},
	}
}

// placeName fills the first cell of a location's row with its range and its name.
func placeName(c *canvas, location rules.Location, cell layout.Rect) {
	const rangeWidth = 31
	cell = cell.Inset(1.5)
	c.label(c.Bold, location.Faces.Printed(rules.Dice{Count: 1, Sides: 100}), cutLeft(&cell, rangeWidth-2), 9.5, layout.Left)
	cutLeft(&cell, 2)
	c.label(c.Body, location.Name, cell, 9.5, layout.Left)
}

func (p *Press) locations() *list {
	return &list{
		title: "Where you are hit", needed: len(p.system.Locations), leastWidth: 220,
		columns: []column{{"d100 and location", 0, words}, {"armour", p.Area().W * 0.14, words}, {"AC", 24, results}, {"lb", 26, results}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			name, field := p.system.Locations[i].Name, p.form.Locations[i]
			placeName(c, p.system.Locations[i], cells[0])
			c.put(c.choice("armour_"+field, name+": choose the armour, or type the name of your own", p.form.Armour), indented(cells[1]))
			c.put(worked(c.strong(c.number("ac_"+field, name+": AC, "+ownTip), 11)), cells[2])
			c.put(worked(c.weight("weight_"+field, name+": the armour's weight in pounds, "+ownTip)), cells[3])
		},
	}
}

// weight is a number that may have too many digits for its cell.
func (c *canvas) weight(name, tip string) box {
	b := c.number(name, tip)
	b.shrinks = true
	return b
}

func (p *Press) weapons(carried int) *list {
	return &list{
		title: "Weapons", needed: carried + 1, open: true, leastWidth: 260,
		columns: []column{
			{"weapon", 0, words}, {"count", 24, figures}, {"lb each", 28, results}, {"hands", 25, results},
			{"to hit", 27, results}, {"mod.", 25, results}, {"damage", 48, results},
		},
		row: func(c *canvas, i int, cells []layout.Rect) {
			row, tip := numbered("weapon", i+1), "Weapon "+strconv.Itoa(i+1)+": "
			c.put(c.choice(row, tip+"choose one, or type the name of your own", p.form.Weapons), cells[0])
			c.put(c.weight(row+"_count", tip+"how many you carry, if more than one"), cells[1])
			c.put(worked(c.weight(row+"_weight", tip+"the weight of one in pounds, "+ownTip)), cells[2])
			c.put(worked(c.number(row+"_hands", tip+"1 or 2 hands, "+ownTip)), cells[3])
			c.put(worked(c.number(row+"_to_hit", tip+"to-hit modifier, "+ownTip)), cells[4])
			c.put(worked(c.number(row+"_modifier", tip+"damage modifier, "+ownTip)), cells[5])
			c.put(worked(c.strong(c.number(row+"_damage", tip+"your damage roll"), textSize)), cells[6])
		},
	}
}

const gearTitle = "Gear"

func gear(carried int) *list {
	return &list{
		title: gearTitle, needed: carried + 1, open: true, leastWidth: 125,
		columns: []column{{"item", 0, words}, {"count", 24, figures}, {"lb each", 28, figures}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			row, tip := numbered("gear", i+1), "Gear "+strconv.Itoa(i+1)+": "
			c.put(c.words(row, tip+"what it is"), cells[0])
			c.put(c.weight(row+"_count", tip+"how many you carry, if more than one"), cells[1])
			c.put(c.weight(row+"_weight", tip+"the weight of one in pounds"), cells[2])
		},
	}
}
