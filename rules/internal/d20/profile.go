package d20

import (
	"cmp"
	"fmt"
	"slices"

	"overcrit/rules/d20"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/words"
)

// Profile lists a character's figures. A figure that is added here reaches every sheet, command and comparison.
func Profile(s *System, c *Character, w *words.Words) character.Profile {
	stats, level := s.Stats(c, w), max(c.Level, len(c.HitDice), 1)
	list := slices.Concat(s.sums(c, stats, w), s.weaponStats(c, stats, w))
	for _, score := range stats.Abilities {
		if score.Score != 0 {
			list = append(list, character.ScoreStat(score.ID, score.Name, score.Score, score.Modifier))
		}
	}
	return character.WithFields(character.Profile{
		Heading: fmt.Sprintf("%s, %s, level %d", c.Name, stats.Class, stats.Level),
		Class:   stats.Class,
		Level:   stats.Level,
		Stats:   list,
		NextDie: c.Class.DieAt(level + 1),
		Gain:    character.Gain(level, s.rolledWith(*c)),
		JSON:    character.JSONOf(stats),
	}, stats.Fields, follows)
}

// follows gives the figures that are blank while a formula's is unknown.
var follows = map[string][]string{
	"hp": {"hp"}, "attack_bonus": {"attack_bonus"}, "melee": {"melee"}, "missile": {"missile"}, "confirm_bonus": {"confirm"},
	"ac": {"ac"}, "ac_missiles": {"ac_missiles"}, "ac_no_shield": {"ac_no_shield"},
}

func (s *System) sums(c *Character, stats d20.Stats, w *words.Words) []character.Stat {
	// A terminal gives why in place of a working.
	sum := func(id, title, value, working, why string) character.Stat {
		return character.Stat{
			ID: id, Box: true, Label: w.Say("change.d20." + id), Value: value, Working: working,
			Headline: id == "hp" || id == "ac", Line: []string{title, value, cmp.Or(why, working)},
		}
	}
	byLevel, bonus, natural := "", exact.Signed(stats.AttackBonus), fmt.Sprintf("after a natural %d or 1", s.AttackDie.Sides)
	if s.Fields.Replaces("confirm_bonus") != "" {
		byLevel, natural = stats.Working.ConfirmBonus, ""
	} else if stats.ConfirmBonus != 0 {
		byLevel = w.Say("d20form.by_level", "n", exact.Figure(stats.Level))
	}
	shielded := fmt.Sprintf("the shield adds %d", stats.ACMissiles-stats.ACNoShield)
	missiles := sum("ac_missiles", "AC, missiles", exact.Figure(stats.ACMissiles), "", shielded)
	unshielded := character.Stat{ID: "ac_no_shield", Box: true, Value: exact.Figure(stats.ACNoShield)}
	if c.Shield {
		unshielded.Line = []string{"AC, no shield", unshielded.Value, "once it is broken"}
	} else {
		missiles.Line = nil
	}
	why := cmp.Or(stats.Working.AttackBonus, s.Fields.Replaces("attack_bonus"), "by class and level")
	list := []character.Stat{
		sum("hp", "HP", exact.Figure(stats.HP), stats.Working.HP, ""),
		{ID: "hit_die", Box: true, Value: stats.HitDie},
		{ID: "attack_bonus", Box: true, Value: bonus, Line: []string{"Attack bonus", bonus, why}},
		sum("melee", "Melee", exact.Signed(stats.Melee), stats.Working.Melee, ""),
		sum("missile", "Missile", exact.Signed(stats.Missile), stats.Working.Missile, ""),
		sum("confirm", "Confirm", exact.Signed(stats.ConfirmBonus), byLevel, natural),
		sum("ac", "AC", exact.Figure(stats.AC), stats.Working.AC, ""),
		missiles,
		unshielded,
	}
	if stats.PainRoll != "" {
		list = append(list, sum("pain_roll", "Pain roll", stats.PainRoll, "", "must beat Pain, each round"))
	}
	return list
}

func (s *System) weaponStats(c *Character, stats d20.Stats, w *words.Words) (list []character.Stat) {
	for i, strike := range stats.Weapons {
		id := "weapon " + names.Fold(strike.Name)
		if size := c.Weapons[i].Size; size.Name == strike.Name {
			id = "weapon " + size.ID
		}
		weapon := character.Stat{
			ID: id, Label: strike.Name, Value: strike.Damage, Group: "weapons",
			Line: []string{strike.Name, exact.Signed(strike.ToHit) + " to hit", strike.Damage + " damage"},
		}
		aim := "melee"
		if c.Weapons[i].Missile {
			aim = "missile"
		}
		if stats.Fields != nil && slices.Contains(stats.Fields.Unknown, aim) {
			weapon.Line[1] = ""
		}
		if !hasNotches(&s.Outline) {
			list = append(list, weapon)
			continue
		}
		weapon.Line = append(weapon.Line, "Notch on: "+cmp.Or(strike.NotchOn, "never"), "breaks on: "+cmp.Or(strike.BreaksOn, "never"))
		list = append(list, weapon, character.Stat{
			ID: id + " notch", Label: w.Say("change.d20.notch_on", "weapon", strike.Name), Value: strike.NotchOn,
		}, character.Stat{
			ID: id + " break", Label: w.Say("change.d20.breaks_on", "weapon", strike.Name), Value: strike.BreaksOn,
		})
	}
	return list
}

// A creatureReport is what "stats --json" prints.
type creatureReport struct {
	System  string         `json:"system"`
	Name    string         `json:"name"`
	HitDice int            `json:"hit_dice"`
	Plus    int            `json:"hit_dice_plus,omitempty"`
	HP      int            `json:"hp"`
	AC      int            `json:"ac"`
	Armour  string         `json:"armour"`
	Morale  int            `json:"morale"`
	Move    int            `json:"move"`
	Attacks []attackReport `json:"attacks"`
}

type attackReport struct {
	Name    string `json:"name"`
	Count   int    `json:"count"`
	Bonus   int    `json:"bonus"`
	Damage  string `json:"damage"`
	Missile bool   `json:"missile"`
}

// CreatureProfile lists a creature's figures.
func CreatureProfile(c *Creature, w *words.Words) character.Profile {
	report := creatureReport{ID, c.Name, c.HitDice, c.HitDicePlus, c.HP, c.AC, c.Armour.Name, c.Morale, c.Move, []attackReport{}}
	for _, attack := range c.Attacks {
		report.Attacks = append(report.Attacks, attackReport{attack.Name, attack.Count, attack.Bonus, attack.Damage.String(), attack.Missile})
	}
	stated := func(id, title, value, more string) character.Stat {
		return character.Stat{ID: id, Value: value, Line: []string{title, value + more}}
	}
	return character.Profile{Heading: c.Name, JSON: character.JSONOf(report), Stats: []character.Stat{
		stated("hit_dice", "Hit dice", c.DescribeHitDice(), ""),
		stated("hp", "HP", exact.Figure(c.HP), ""),
		stated("ac", "AC", exact.Figure(c.AC), ", counts as "+c.Armour.Name),
		stated("morale", "Morale", exact.Figure(c.Morale), ""),
		stated("move", "Move", exact.Figure(c.Move), " feet"),
		stated("attacks", "Attacks", cmp.Or(c.DescribeAttacks(w), "none"), ""),
	}}
}
