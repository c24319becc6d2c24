package d100

import (
	"fmt"
	"strconv"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

func readChart(t *tree.Table) DamageChart {
	chart := DamageChart{From: t.Need("from").IntOr(-maxChartRoll, -maxChartRoll, maxChartRoll), overrides: map[cell]int{}}
	chart.To = t.Need("to").IntOr(maxChartRoll, chart.From, maxChartRoll)
	chart.Divisor = t.Need("divisor").Int(1, MaxModifier)
	given := map[cell]tree.Value{}
	for _, row := range t.Get("cells").Entries(maxEntries) {
		ac, err := strconv.Atoi(strings.TrimPrefix(names.Fold(row.Key()), "ac"))
		if err != nil || ac < BestAC || ac > WorstAC {
			row.Fail(fmt.Sprintf("%q is not an AC from %d to %d", row.Key(), BestAC, WorstAC), "to make a roll of 10 do 7 against AC 4, write ac4 = { 10 = 7 }")
			continue
		}
		for _, override := range row.Entries(maxEntries) {
			rolls, ok := override.KeyRange(dice.Dice{})
			if ok && (rolls.Low < chart.From || rolls.High > chart.To) {
				override.Fail(fmt.Sprintf("the roll %s is not on the chart", override.Key()), fmt.Sprintf("the chart runs from %d to %d", chart.From, chart.To))
				continue
			}
			damage := override.Int(0, MaxHitPoints)
			for roll := rolls.Low; ok && roll <= rolls.High; roll++ {
				if earlier := given[cell{roll, ac}]; !earlier.Exists() || earlier.Layer() < override.Layer() {
					given[cell{roll, ac}], chart.overrides[cell{roll, ac}] = override, damage
				} else if earlier.Layer() == override.Layer() {
					override.Fail(fmt.Sprintf("the roll %d against AC %d is given twice", roll, ac), fmt.Sprintf("keep this or the one at %s", earlier.At()))
					break
				}
			}
		}
	}
	return chart
}

// WarnOfFall finds a chart on which, at either end, a higher roll does less. Its formula must have been bound.
func WarnOfFall(s *System, typed tree.Value) {
	chart := s.Chart
	if !s.sound || len(chart.overrides) == 0 && chart.formula == nil {
		return
	}
	for ac := BestAC; ac <= WorstAC; ac++ {
		for _, roll := range []int{chart.To, chart.From - 1} {
			lower, higher := chart.Damage(roll, ac), chart.Damage(roll+1, ac)
			if higher >= lower {
				continue
			}
			cause, hint := typed.Child("formulas").Child("damage"), "see that the formula rises with the roll"
			if _, stated := chart.overrides[cell{max(roll, chart.From), ac}]; stated {
				cause = typed.Child("damage-chart").Child("cells")
				hint = "cells end with the chart; to change every roll, write a formula for damage under [d100.formulas]"
			}
			cause.Log().Warn(cause.Latest(),
				fmt.Sprintf("against AC %d, a roll of %d does %d, but one of %d does only %d", ac, roll, lower, roll+1, higher), hint)
			return
		}
	}
}
