package d20

import (
	"overcrit/rules/d20"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
	"overcrit/rules/words"
)

// base is what a GM's own formulas may use and replace. rules/d20/formulas.go gives the values.
func (s *System) base(w *words.Words) field.Base {
	given := func(id string, kind formula.Kind, columns ...string) field.Given {
		return field.Given{ID: id, Label: w.Say("formula.given." + id), Kind: kind, Columns: columns}
	}
	abilities := names.IndexOf(s.Abilities)
	strength, _ := abilities.Find(d20.Strength)
	dexterity, _ := abilities.Find(d20.Dexterity)
	figure := func(id string, needs ...string) field.Figure {
		return field.Figure{ID: id, Needs: needs, Usual: w.Say("formula.usual.d20_"+id, "strength", strength.Name, "dexterity", dexterity.Name)}
	}
	base := field.Base{
		Bonus: s.Modifier,
		Givens: []field.Given{
			given("level", formula.Number), given("class", formula.Text),
			given("gear", formula.ManyRows), given("weapons", formula.ManyRows, "quality", "notches", "to_hit", "damage"),
		},
		Figures: []field.Figure{
			figure("hp"), figure("attack_bonus"), figure("melee", "attack_bonus"), figure("missile", "attack_bonus"),
			figure("ac"), figure("confirm_bonus"),
		},
	}
	for _, ability := range s.Abilities {
		base.Givens = append(base.Givens, field.Given{ID: ability.ID, Label: ability.Name, Kind: formula.Number})
	}
	return base
}
