package sheet

import (
	"fmt"
	"strconv"

	"overcrit/layout"
	"overcrit/rules"
)

const (
	ownTip = "filled in for you, or type it for a thing of your own"
	// The weights and their totals make one column down the page.
	weightWidth = 27
	countWidth  = 22
)

func (p *Press) abilities() *list {
	return &list{
		title: "Abilities", needed: len(p.system.Abilities), leastWidth: 160,
		columns: []column{{"ability", 0, words}, {"score", 30, figures}, {"d20 bonus", 39, results}, {"d100 bonus", 43, results}},
		row: func(c *canvas, i int, cells []layout.Rect) {
			name, field := p.system.Abilities[i].Name, p.form.Abilities[i]
			c.label(c.Body, name, indented(cells[0]), textSize, layout.Left)
			c.put(c.strong(c.number(field, fmt.Sprintf("%s: your score, from %d to %d", name, p.system.MinScore, p.system.MaxScore)), strongSize), cells[1])
			c.put(worked(c.number("d20_"+field, name+": d20 bonus")), cells[2])
			c.put(worked(c.number("d100_"+field, name+": d100 bonus")), cells[3])
		},
	}
}

func (p *Press) hitDice() *list {
	die := p.system.HitDie.String()
	return &list{
		needed: 1, leastWidth: p.Area().W,
		columns: []column{{"hit dice: roll " + die + " for each level", 0, words}, {"or fixed HP", 43, figures}},
		row: func(c *canvas, _ int, cells []layout.Rect) {
			c.put(c.words("hit_dice", "Hit dice: your "+die+" roll for each level, with commas between"), cells[0])
			c.inputs[len(c.inputs)-1].Validate = "spaceRolls(event);"
			c.put(c.number("hit_points", "Fixed hit points: leave this empty to work them out from the hit dice"), cells[1])
		},
	}
}

// placeName fills the first cell of a location's row with its range and its name.
func placeName(c *canvas, location rules.Location, cell layout.Rect) {
	const rangeWidth = 31
	cell = indented(cell)
	c.label(c.Bold, location.Faces.Printed(rules.Dice{Count: 1, Sides: 100}), cutLeft(&cell, rangeWidth-cellGap), textSize, layout.Left)
	cutLeft(&cell, cellGap)
	c.label(c.Body, location.Name, cell, textSize, layout.Left)
}

func (p *Press) locations() *list {
	const armourShare = 0.125 // of the page's width
	return &list{
		title: "Where you are hit", needed: len(p.system.Locations), leastWidth: 220,
		columns: []column{{"d100 and location", 0, words}, {"armour", p.Area().W * armourShare, words}, {"AC", countWidth, results}, {"lb", weightWidth, results}},
		foot: func(c *canvas, line layout.Rect) {
			c.total("all your armour, lb", c.number("load_armour", "The weight of all your armour"), &line)
		},
		row: func(c *canvas, i int, cells []layout.Rect) {
			name, field := p.system.Locations[i].Name, p.form.Locations[i]
			placeName(c, p.system.Locations[i], cells[0])
			c.put(c.choice("armour_"+field, name+": choose the armour, or type the name of your own", p.form.Armour), cells[1])
			c.put(worked(c.strong(c.number("ac_"+field, name+": AC, "+ownTip), strongSize)), cells[2])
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
		title: "Weapons", needed: carried + 1, open: true, leastWidth: 280,
		columns: []column{
			{"weapon", 0, words}, {"hands", 24, results}, {"to hit", 24, results}, {"damage", 30, results},
			{"you roll", 44, results}, {"count", countWidth, figures}, {"lb each", weightWidth, results},
		},
		foot: func(c *canvas, line layout.Rect) {
			s := p.system
			c.total("all weapons, lb", c.number("load_weapons", "The weight of all your weapons"), &line)
			formula := "You roll %s + the weapon’s damage + your %s d20 bonus.\nWith two hands, a bonus above 0 counts × %s (halves round up)."
			c.hint(fmt.Sprintf(formula, s.DamageDie, s.Strength.Name, s.TwoHandedMultiplier), underRule(line), layout.Left)
		},
		row: func(c *canvas, i int, cells []layout.Rect) {
			row, tip := numbered("weapon", i+1), "Weapon "+strconv.Itoa(i+1)+": "
			c.put(c.choice(row, tip+"choose one, or type the name of your own", p.form.Weapons), cells[0])
			c.put(worked(c.number(row+"_hands", tip+"1 or 2 hands, "+ownTip)), cells[1])
			c.put(worked(c.number(row+"_to_hit", tip+"to-hit modifier, "+ownTip)), cells[2])
			c.put(worked(c.number(row+"_modifier", tip+"damage modifier, "+ownTip)), cells[3])
			c.put(worked(c.strong(c.number(row+"_damage", tip+"your damage roll"), textSize)), cells[4])
			c.put(c.weight(row+"_count", tip+"how many you carry, if more than one"), cells[5])
			c.put(worked(c.weight(row+"_weight", tip+"the weight of one in pounds, "+ownTip)), cells[6])
		},
	}
}

// underRule returns room for two lines of small print in a row. They stand clear of the rule above, by reaching into the gap below.
func underRule(row layout.Rect) layout.Rect {
	row.Y += cellGap
	return indented(row)
}

func gear(carried int) *list {
	return &list{
		title: "Gear", needed: carried + 1, open: true, leastWidth: 125,
		columns: []column{{"item", 0, words}, {"count", countWidth, figures}, {"lb each", weightWidth, figures}},
		foot: func(c *canvas, line layout.Rect) {
			c.total("all your gear, lb", c.number("load_gear", "The weight of all your gear"), &line)
			line.W = min(line.W, (c.Area().W*leftShare-gutter*(1+leftShare))/2) // under the front's first column of gear
			c.total("CP with the pack dropped", c.number("cp_without_gear", "Your CP with the pack dropped, where that is lower"), &line)
		},
		row: func(c *canvas, i int, cells []layout.Rect) {
			row, tip := numbered("gear", i+1), "Gear "+strconv.Itoa(i+1)+": "
			c.put(c.words(row, tip+"what it is"), cells[0])
			c.put(c.weight(row+"_count", tip+"how many you carry, if more than one"), cells[1])
			c.put(c.weight(row+"_weight", tip+"the weight of one in pounds"), cells[2])
		},
	}
}
