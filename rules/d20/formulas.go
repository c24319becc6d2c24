package d20

import (
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/formula"
	"overcrit/rules/words"
)

// This file follows a GM's own formulas. internal/d20 says which names they may use, and d20form/formulas.js does the same for a sheet.

// builtin gives formulas a character's usual figures.
func (o *Outline) builtin(c *Character, usual Stats, scores map[string]Score) field.Builtin {
	whole := formula.Whole
	return func(sums *field.Sums, id string) formula.Value {
		switch id {
		case "hp":
			return whole(usual.HP)
		case "attack_bonus":
			return whole(usual.AttackBonus)
		case "melee":
			return formula.Add(sums.Figure("attack_bonus"), whole(scores[Strength].Modifier))
		case "missile":
			return formula.Add(sums.Figure("attack_bonus"), whole(scores[Dexterity].Modifier))
		case "ac":
			return whole(usual.AC)
		case "confirm_bonus":
			return whole(usual.ConfirmBonus)
		case "level":
			return whole(usual.Level)
		case "class":
			return formula.TextOf(c.Class.ID)
		case "gear":
			return field.Things(nil, len(c.Gear), func(i int) (string, string, []formula.Value) { return c.Gear[i], "", nil })
		case "weapons":
			columns := []string{"quality", "notches", "to_hit", "damage"}
			return field.Things(columns, len(c.Weapons), func(i int) (string, string, []formula.Value) {
				held := c.Weapons[i]
				if !o.hasNotches() { // they no longer count, and a sheet has no boxes for them
					held.Quality, held.Notches = o.UsualQuality(), 0
				}
				return held.Name, "", []formula.Value{whole(held.Quality), whole(held.Notches), whole(held.ToHit), whole(held.Damage)}
			})
		}
		if scores[id].Score == 0 {
			return formula.Value{}
		}
		return whole(scores[id].Score)
	}
}

// followFormulas replaces the usual figures with the GM's, and works out their fields.
func (o *Outline) followFormulas(stats *Stats, c *Character, scores map[string]Score, w *words.Words) {
	var stated []string
	if c.HitPoints != 0 {
		stated = []string{"hp"}
	}
	sums := field.NewSums(o.Fields, c.Fields, o.builtin(c, *stats, scores), stated...)
	if sums == nil {
		return
	}
	stats.Fields = sums.Results(c.Name != "" || len(c.Scores) > 0)
	follow := func(from *field.Sums, id, as string, figure *int) {
		if value := from.Figure(id); value.Failed() {
			stats.Fields.Unknown = append(stats.Fields.Unknown, as)
		} else {
			*figure = value.Floor()
		}
	}
	follow(sums, "hp", "hp", &stats.HP)
	follow(sums, "attack_bonus", "attack_bonus", &stats.AttackBonus)
	follow(sums, "melee", "melee", &stats.Melee)
	follow(sums, "missile", "missile", &stats.Missile)
	follow(sums, "confirm_bonus", "confirm_bonus", &stats.ConfirmBonus)
	follow(sums, "ac", "ac", &stats.AC)
	follow(sums.With("ac", formula.Whole(stats.ACMissiles)), "ac", "ac_missiles", &stats.ACMissiles)
	follow(sums.With("ac", formula.Whole(stats.ACNoShield)), "ac", "ac_no_shield", &stats.ACNoShield)

	_, melee := toHit(w, stats.AttackBonus, scores[Strength])
	_, missile := toHit(w, stats.AttackBonus, scores[Dexterity])
	stats.Working = Working{
		HP:           sums.Working("hp", stats.Working.HP),
		Melee:        sums.Working("melee", melee),
		Missile:      sums.Working("missile", missile),
		AC:           sums.Working("ac", stats.Working.AC),
		AttackBonus:  sums.Working("attack_bonus", ""),
		ConfirmBonus: sums.Working("confirm_bonus", ""),
	}
}
