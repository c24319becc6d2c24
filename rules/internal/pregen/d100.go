// Package pregen rolls ready-made characters for players who drop in.
package pregen

import (
	"cmp"
	"slices"

	"overcrit/rules/internal/d100"
)

// Party rolls d100 characters of one level. A larger party from the same seed starts with the same characters.
func Party(s *d100.System, order Order) ([]*d100.Character, error) {
	d, err := newDealer(s.Words(), order)
	if err != nil {
		return nil, err
	}
	m := maker{s, d}
	party := make([]*d100.Character, order.Count)
	rollFields := fieldRoller(d100.Fields(s), order)
	for i := range party {
		place := deal(m.dealer, "places", places)
		party[i] = m.character(deal(m.dealer, "roles like "+place[0].id, place), order.Level)
		party[i].Class, party[i].Fields = cmp.Or(order.Class, party[i].Class), rollFields()
	}
	return party, nil
}

// A maker rolls the characters of one party.
type maker struct {
	*d100.System
	dealer
}

func (m maker) character(r role, level int) *d100.Character {
	c := &d100.Character{
		Name: m.name(), Class: m.dealWord("pregen.classes." + r.id), Notes: m.dealWord("pregen.hooks." + r.id),
		Scores: m.scores(r), Armour: map[string]d100.Piece{},
	}
	m.rollHitPoints(c, r, level)
	m.equip(c, r)
	splits := m.Stats(c).Splits
	c.Stance = splits[((len(splits)-1)*r.caution+50)/100].Stance
	return c
}

// scores gives every character much the same bonuses, so that none outshines the rest, in the order that the role needs.
func (m maker) scores(r role) map[string]int {
	bonuses := []int{3 + m.roller.Below(2), 2, 1, m.roller.Below(2), 0, -1}
	scores := map[string]int{}
	for _, ability := range m.Abilities {
		bonus := m.roller.Below(3) - 1
		if rank := slices.Index(r.abilities, m.usualID(ability)); rank >= 0 {
			bonus = bonuses[rank]
		}
		score := m.AverageScore + bonus*m.PointsPerBonus + m.roller.Below(m.PointsPerBonus)
		scores[ability.ID] = min(max(score, m.MinScore), m.MaxScore)
	}
	return scores
}

// usualID knows the three abilities that the formulas use, whatever a campaign calls them.
func (m maker) usualID(ability d100.Ability) string {
	switch ability {
	case m.Strength:
		return strength
	case m.Dexterity:
		return dexterity
	case m.Constitution:
		return constitution
	}
	return ability.ID
}

// rollHitPoints keeps the better of two rolls at the first level, since hit points are also skill
// and a guest should not spend the evening missing. The hardy do so at every level.
func (m maker) rollHitPoints(c *d100.Character, r role, level int) {
	for i := range level {
		roll := m.roller.Roll(m.HitDie)
		if i == 0 || r.hardy {
			roll = max(roll, m.roller.Roll(m.HitDie))
		}
		c.HitDice = append(c.HitDice, roll)
	}
	if m.Stats(c).HP > d100.MaxHitPoints {
		c.HitDice, c.Level, c.HitPoints = nil, level, d100.MaxHitPoints
	}
}
