package campaign

import (
	"slices"

	"overcrit/rules/internal/names"
)

// retiredWords are the keys of an earlier release that no page says now. A campaign's [words] may still have them.
var retiredWords = []string{
	"change.reworded", "change.character.other_details",
	"sheet.abilities.advice", "sheet.abilities.hint", "sheet.gear.advice", "sheet.chart.note",
	"sheet.guide.hit_lead", "sheet.guide.hit",
	"d20sheet.gear_advice", "d20sheet.tile.melee_formula", "d20sheet.tile.missile_formula", "d20sheet.class.chart_note",
	"d20sheet.hurt.healing", "d20sheet.hurt.now", "d20sheet.hurt.points",
	"d20sheet.hurt.awake_label", "d20sheet.hurt.awake_note", "d20sheet.hurt.death_note",
	"d20sheet.armour.worn_label", "d20sheet.armour.missiles_label", "d20sheet.armour.missiles_note",
	"d20sheet.armour.notches_note", "d20sheet.armour.spares_label", "d20sheet.armour.spares_note",
}

func isRetiredWord(key string) bool {
	return slices.ContainsFunc(retiredWords, func(retired string) bool { return names.Fold(retired) == names.Fold(key) })
}
