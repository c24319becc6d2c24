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
