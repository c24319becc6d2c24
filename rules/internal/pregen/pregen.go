// Package pregen rolls ready-made d100 characters for players who drop in.
package pregen

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/dice"
)

// MaxCount is the most characters rolled at once.
const MaxCount = 500

// Party rolls count characters of one level. A larger party from the same seed starts with the same characters.
func Party(s *d100.System, count, level int, seed int64) ([]*d100.Character, error) {
	if count < 1 || count > MaxCount {
		return nil, fmt.Errorf("the count must be from 1 to %d, not %d", MaxCount, count)
	}
	if level < 1 || level > d100.MaxLevel {
		return nil, fmt.Errorf("the level must be from 1 to %d, not %d", d100.MaxLevel, level)
	}
	m := maker{System: s, roller: dice.NewRoller(seed), dealt: map[string][]int{}, named: map[string]bool{}}
	party := make([]*d100.Character, count)
	for i := range party {
		place := deal(m, "places", places)
		party[i] = m.character(deal(m, "roles like "+place[0].id, place), level)
	}
	return party, nil
}

// A maker rolls the characters of one party.
type maker struct {
	*d100.System
	roller dice.Roller
	dealt  map[string][]int // what is left of each pack
	named  map[string]bool
}

// deal draws from a shuffled pack, so that nothing comes twice until everything has come once.
func deal[T any](m maker, pack string, cards []T) T {
	left := m.dealt[pack]
	if len(left) == 0 {
		left = m.order(len(cards))
	}
	m.dealt[pack] = left[1:]
	return cards[left[0]]
}

// order returns the numbers below n, shuffled.
func (m maker) order(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	m.roller.Shuffle(order)
	return order
}

func pick[T any](m maker, choices []T) T { return choices[m.roller.Below(len(choices))] }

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

func (m maker) dealWord(key string) string { return deal(m, key, m.Words().Choices(key)) }

// name numbers its names once a campaign's own short lists have no new one to give.
func (m maker) name() string {
	const tries = 100
	for try := 0; ; try++ {
		name := strings.TrimSpace(m.Words().Say("pregen.name", "opening", m.dealWord("pregen.openings"), "ending", m.dealWord("pregen.endings"),
			"root", m.dealWord("pregen.roots"), "tail", m.dealWord("pregen.tails")))
		if try >= tries {
			name = strings.TrimSpace(fmt.Sprint(name, " ", len(m.named)+try-tries+1))
		}
		if name != "" && !m.named[name] {
			m.named[name] = true
			return name
		}
	}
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
