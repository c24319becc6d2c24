package handout

import (
	"slices"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/prose"
	"overcrit/rules/words"
)

var d100Charts = map[string]func(*d100.System, *words.Words) computed{
	"d100.bonuses":    bonuses,
	"d100.situations": situations,
	"d100.locations":  locations,
	"d100.damage":     func(s *d100.System, _ *words.Words) computed { return computed{chart: DamageChart(s)} },
	"d100.armour":     d100Armour,
	"d100.weapons":    weapons,
	"d100.gear":       gear,
	"d100.example":    example,
}

// DamageChart returns the damage for every roll on the chart against every AC, with stunning results in bold.
func DamageChart(s *d100.System) *Chart {
	w := s.Words()
	chart := &Chart{Columns: []Column{labels(w.Say("chart.roll"))}, Grid: true}
	for roll := s.Chart.From; roll <= s.Chart.To; roll++ {
		chart.Columns = append(chart.Columns, rolls(exact.Figure(roll)))
	}
	for ac := d100.BestAC; ac <= d100.WorstAC; ac++ {
		row := []Cell{bold(w.Say("chart.ac_value", "ac", exact.Figure(ac)))}
		for roll := s.Chart.From; roll <= s.Chart.To; roll++ {
			damage := s.Chart.Damage(roll, ac)
			row = append(row, Cell{{Text: exact.Figure(damage), Bold: s.StunRounds(damage) > 0}})
		}
		chart.Rows = append(chart.Rows, row)
	}
	return chart
}

// bonuses covers the scores that three six-sided dice give, as far as the rules allow them.
func bonuses(s *d100.System, w *words.Words) computed {
	columns := []Column{rolls(w.Say("chart.score")), numbers(w.Dice(dice.Dice{Count: 1, Sides: 20}))}
	hasPool, allowance := !slices.Contains(s.Without, "stance"), d100.AllowanceByStrength(s)
	if hasPool {
		columns = append(columns, numbers(w.Dice(dice.D100)))
	}
	if allowance != nil {
		columns = append(columns, numbers(w.Say("chart.allowance")))
	}
	figures := func(score int) []string {
		row := []string{exact.Signed(s.Bonus(score))}
		if hasPool {
			row = append(row, exact.Signed(s.Bonus(score)*s.PercentPerBonus))
		}
		if allowance != nil {
			row = append(row, allowance(score))
		}
		return row
	}
	usual := dice.Dice{Count: 3, Sides: 6}.Reach()
	var bands []dice.Range
	for score := s.MinScore; score <= s.MaxScore; score++ {
		if bonus := s.Bonus(score); bonus < s.Bonus(usual.Low) || bonus > s.Bonus(usual.High) {
			continue
		}
		if last := len(bands) - 1; last >= 0 && slices.Equal(figures(score), figures(bands[last].Low)) {
			bands[last].High = score
		} else {
			bands = append(bands, dice.Range{Low: score, High: score})
		}
	}
	return computed{chart: chartOf(columns, bands, func(scores dice.Range) []Cell {
		row := []Cell{bold(w.Range(scores, dice.Dice{}))}
		for _, figure := range figures(scores.Low) {
			row = append(row, plain(figure))
		}
		return row
	})}
}

func situations(s *d100.System, w *words.Words) computed {
	return computed{chart: chartOf([]Column{labels(w.Say("chart.defender_is")), numbers(w.Say("chart.to_hit"))}, s.Situations, func(situation d100.Situation) []Cell {
		name := plain(situation.Name)
		if situation.NoDefence {
			name = append(name, prose.Span{Text: " " + w.Say("chart.no_defence"), Italic: true})
		}
		if situation.Notes != "" {
			name = append(name, prose.Span{Text: " " + situation.Notes, Italic: true})
		}
		return []Cell{name, bold(exact.Signed(situation.Bonus))}
	})}
}

func locations(s *d100.System, w *words.Words) computed {
	odds := dice.OddsOf(dice.D100)
	return computed{chart: chartOf([]Column{rolls(w.Dice(dice.D100)), labels(w.Say("chart.location")), numbers(w.Say("chart.odds"))}, s.Locations, func(l d100.Location) []Cell {
		return []Cell{bold(l.Faces.Printed(dice.D100)), plain(l.Name), plain(w.Numeral(exact.Percent(odds.Chance(l.Faces))))}
	})}
}

func d100Armour(s *d100.System, w *words.Words) computed {
	columns := []Column{labels(w.Say("chart.armour")), numbers(w.Say("chart.ac"))}
	for _, location := range s.Locations {
		columns = append(columns, numbers(w.Inline(location.Name)))
	}
	return computed{chart: chartOf(append(columns, numbers(w.Say("chart.full_suit"))), s.Armour, func(a d100.Armour) []Cell {
		row := []Cell{plain(a.Name), bold(exact.Figure(a.AC))}
		var suit exact.Decimal
		for _, location := range s.Locations {
			row, suit = append(row, plain(w.Decimal(a.Weights[location.ID]))), suit+a.Weights[location.ID]
		}
		return append(row, bold(w.Decimal(suit)))
	})}
}

func weapons(s *d100.System, w *words.Words) computed {
	columns := []Column{labels(w.Say("chart.weapon")), rolls(w.Say("chart.hands")), numbers(w.Say("chart.to_hit")), numbers(w.Say("chart.damage")), numbers(w.Unit())}
	return computed{chart: chartOf(columns, s.Weapons, func(weapon d100.Weapon) []Cell {
		return []Cell{plain(weapon.Name), plain(handsFor(weapon.TwoHanded)), plain(exact.Signed(weapon.ToHit)), plain(exact.Signed(weapon.Damage)), bold(w.Decimal(weapon.Weight))}
	})}
}

func gear(s *d100.System, w *words.Words) computed {
	chart := chartOf([]Column{labels(w.Say("chart.item")), numbers(w.Unit())}, s.Gear, func(item d100.Item) []Cell {
		return []Cell{plain(item.Name), bold(w.Decimal(item.Weight))}
	})
	chart.Pairs = true
	return computed{chart: chart}
}

func example(s *d100.System, _ *words.Words) computed {
	var text prose.Text
	for _, step := range d100.ExampleSteps(s) {
		text = append(text, leadIn(step.Label, "", prose.Text{{Spans: plain(step.Text)}})...)
	}
	return computed{text: text}
}

func d100CreatureChart(s *d100.System, w *words.Words, creatures []d100.Creature) *Chart {
	const initiative = 1 // a column that is left out if no creature has a bonus
	columns := []Column{
		labels(w.Say("chart.creature")), numbers(w.Say("chart.initiative")),
		numbers(w.Say("chart.hp")), numbers(w.Say("chart.cr")), numbers(w.Say("chart.cp")),
		numbers(w.Say("chart.ac")), numbers(w.Say("chart.damage")), numbers(w.Say("chart.hits")), labels(w.Say("chart.notes")),
	}
	chart := chartOf(columns, creatures, func(c d100.Creature) []Cell {
		ac, more := usualAC(s, w, c)
		for _, attack := range c.Attacks {
			more += w.Say("chart.creature_attack", "name", attack.Name, "to_hit", exact.Signed(attack.ToHit), "damage", exact.Signed(attack.DamageBonus)) + " "
		}
		return []Cell{bold(c.Name), plain(exact.Signed(c.Initiative)),
			plain(exact.Figure(c.HP)), plain(exact.Figure(c.CR)), plain(exact.Figure(c.CP)), plain(exact.Figure(ac)),
			plain(exact.Signed(c.Damage)), plain(exact.Figure(c.Hits)), {{Text: more, Bold: true}, {Text: c.Notes}}}
	})
	if !slices.ContainsFunc(creatures, func(c d100.Creature) bool { return c.Initiative != 0 }) {
		chart.Columns = slices.Delete(chart.Columns, initiative, initiative+1)
		for i, row := range chart.Rows {
			chart.Rows[i] = slices.Delete(row, initiative, initiative+1)
		}
	}
	return chart
}

// usualAC returns the AC that a creature has in most places, and a sentence for each other place.
func usualAC(s *d100.System, w *words.Words, c d100.Creature) (usual int, exceptions string) {
	places := map[int]int{}
	for _, location := range s.Locations {
		ac := c.AC[location.ID]
		if places[ac]++; places[ac] > places[usual] {
			usual = ac
		}
	}
	for _, location := range s.Locations {
		if ac := c.AC[location.ID]; ac != usual {
			exceptions += w.Say("chart.ac_at", "location", location.Name, "ac", exact.Figure(ac)) + " "
		}
	}
	return usual, exceptions
}

// D100Charts returns those of the d100 rules.
func D100Charts(s *d100.System) *Charts {
	return &Charts{
		named: func(name string, w *words.Words) computed { return d100Charts[name](s, w) },
		creatures: func(w *words.Words, all bool) *Chart {
			return d100CreatureChart(s, w, slices.DeleteFunc(slices.Clone(s.Creatures), func(c d100.Creature) bool { return c.GMOnly && !all }))
		},
	}
}
