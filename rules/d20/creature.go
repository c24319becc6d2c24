package d20

import (
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/words"
)

// A Creature states the figures that a character has worked out.
type Creature struct {
	names.Entry
	HitDice, HP, AC int
	// HitDicePlus is the 1 of "2+1" hit dice. It may be negative.
	HitDicePlus int
	// Armour is what its hide or harness counts as, for the weapon types.
	Armour  Armour
	Attacks []Attack
	// Morale is the most that the morale dice may show for it to stand. Move is in feet a turn.
	Morale, Move int
	Notes        string
	// GMOnly keeps it off the players' pages.
	GMOnly bool
}

// An Attack is one of a creature's, which it makes Count times in a turn.
type Attack struct {
	names.Entry
	Bonus, Count int
	Damage       dice.Dice
	Missile      bool
}

// DescribeHitDice writes its hit dice: 2, 2+1 or 1−1.
func (c Creature) DescribeHitDice() string {
	if c.HitDicePlus == 0 {
		return exact.Figure(c.HitDice)
	}
	return exact.Figure(c.HitDice) + exact.Signed(c.HitDicePlus)
}

// DescribeAttacks writes what a creature does in a turn: all its melee attacks, or else all its missiles.
func (c Creature) DescribeAttacks(w *words.Words) string {
	written := map[bool][]string{}
	for _, attack := range c.Attacks {
		key := "chart.attack"
		if attack.Count > 1 {
			key = "chart.attack_repeated"
		}
		written[attack.Missile] = append(written[attack.Missile], w.Say(key,
			"count", exact.Figure(attack.Count), "name", attack.Name, "bonus", exact.Signed(attack.Bonus), "damage", w.Dice(attack.Damage)))
	}
	melee, missiles := strings.Join(written[false], "; "), strings.Join(written[true], "; ")
	if melee == "" || missiles == "" {
		return melee + missiles
	}
	return w.Say("chart.melee_or_missiles", "melee", melee, "missiles", missiles)
}
