package handout

import (
	"fmt"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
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
	return rules.Charts[system].creatures(rules.Words, rules.allCreatures)
}
