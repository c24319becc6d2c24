package handout

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

const d20Creatures, d100Creatures = "d20.creatures", "d100.creatures"

func isCreatureChart(typed string) bool {
	return names.Fold(typed) == d20Creatures || names.Fold(typed) == d100Creatures
}

// listsAllCreatures reports whether a section was written with no thought of an audience: its handout states none,
// or a later tweak names it. Such a section was stored to list every creature, and still does.
func listsAllCreatures(audience, section tree.Value) bool {
	latest := tree.Latest(audience, section)
	return !audience.Exists() || latest != audience.At() && !strings.HasPrefix(latest.File, diag.BuiltinPrefix)
}

// keepCreatures reports false for a list of creatures that has none to show. It hints at one that shows the GM's to players.
func keepCreatures(section Section, chart tree.Value, rules Rules) bool {
	h := rules.handout
	if section.Chart == nil || !isCreatureChart(chart.Text()) {
		return true
	}
	if system, _, _ := strings.Cut(names.Fold(chart.Text()), "."); !h.GMOnly && rules.allCreatures {
		if rules.allCreatures = false; len(creatureChart(system, rules).Rows) < len(section.Chart.Rows) {
			rules.Hints.Warn(chart.At(), fmt.Sprintf("the handout %q shows the players your creatures, notes and all", h.ID),
				fmt.Sprintf(`under [handouts.%s], write audience = "players" to list only creatures that say the same, or audience = "gm" to keep the whole handout`, h.ID))
		}
	}
	return len(section.Chart.Rows) > 0
}

func creatureChart(system string, rules Rules) *Chart {
	if system == "d20" {
		return d20CreatureChart(rules.Words, slices.DeleteFunc(slices.Clone(rules.D20.Creatures), func(c d20.Creature) bool { return c.GMOnly && !rules.allCreatures }))
	}
	return d100CreatureChart(rules.D100, rules.Words, slices.DeleteFunc(slices.Clone(rules.D100.Creatures), func(c d100.Creature) bool { return c.GMOnly && !rules.allCreatures }))
}

func d20CreatureChart(w *words.Words, creatures []d20.Creature) *Chart {
	columns := []Column{
		labels(w.Say("chart.creature")), rolls(w.Say("chart.hit_dice")), rolls(w.Say("chart.hp")), rolls(w.Say("chart.ac")), labels(w.Say("chart.armour")),
		rolls(w.Say("chart.morale")), rolls(w.Say("chart.move")), labels(w.Say("chart.attacks")), labels(w.Say("chart.notes")),
	}
	return chartOf(columns, creatures, func(c d20.Creature) []Cell {
		return []Cell{
			bold(c.Name), plain(exact.Figure(c.HitDice)), bold(exact.Figure(c.HP)), bold(exact.Figure(c.AC)), plain(c.Armour.Name),
			plain(exact.Figure(c.Morale)), plain(exact.Figure(c.Move)), plain(c.DescribeAttacks(w)), {{Text: c.Notes, Italic: true}},
		}
	})
}

func d100CreatureChart(s *d100.System, w *words.Words, creatures []d100.Creature) *Chart {
	const initiative = 1 // a column that is left out if no creature has a bonus
	columns := []Column{
		labels(w.Say("chart.creature")), numbers(w.Say("chart.initiative")), numbers(w.Say("chart.hp")), numbers(w.Say("chart.cr")), numbers(w.Say("chart.cp")),
		numbers(w.Say("chart.ac")), numbers(w.Say("chart.damage")), numbers(w.Say("chart.hits")), labels(w.Say("chart.notes")),
	}
	chart := chartOf(columns, creatures, func(c d100.Creature) []Cell {
		ac, more := usualAC(s, w, c)
		for _, attack := range c.Attacks {
			more += w.Say("chart.creature_attack", "name", attack.Name, "to_hit", exact.Signed(attack.ToHit), "damage", exact.Signed(attack.DamageBonus)) + " "
		}
		return []Cell{bold(c.Name), plain(exact.Signed(c.Initiative)), plain(exact.Figure(c.HP)), plain(exact.Figure(c.CR)), plain(exact.Figure(c.CP)), plain(exact.Figure(ac)),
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
