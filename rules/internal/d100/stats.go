package d100

import (
	"cmp"
	"fmt"
	"strings"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/exact"
)

// Stats are the figures that follow from a character, with their working.
type Stats struct {
	Name string `json:"name"`
	// Level is 0 if it is not known.
	Level int `json:"level"`
	HP    int `json:"hp"`
	CR    int `json:"cr"`

	ArmourWeight exact.Decimal `json:"armour_weight"`
	WeaponWeight exact.Decimal `json:"weapon_weight"`
	GearWeight   exact.Decimal `json:"gear_weight"`
	Load         exact.Decimal `json:"load"`
	Allowance    exact.Decimal `json:"allowance"`
	// CP is before Dexterity.
	CP            int `json:"cp"`
	CPWithoutGear int `json:"cp_without_gear"`

	// A Dexterity bonus is a Pool; a negative one is a Penalty, added to the CP that attackers use.
	Pool    int `json:"dexterity_pool"`
	Penalty int `json:"dexterity_penalty"`
	// Split is the character's own stance.
	Split
	// Splits are the stances that spend all that can be spent, from all offence to all defence.
	Splits []Split `json:"splits"`

	// Hits is how many attack rolls must all hit before damage is rolled.
	Hits int `json:"hits"`

	Abilities []Score  `json:"abilities"`
	Armour    []Cover  `json:"armour"`
	Weapons   []Strike `json:"weapons"`
	Working   Working  `json:"working"`
	// Fields is nil unless the GM has fields or formulas of their own.
	Fields *character.Fields `json:"fields,omitempty"`
}

// A Split is a stance with what it gives: CR + offence, and the CP that attackers use.
type Split struct {
	Stance
	Attack     int `json:"attack"`
	DefendedCP int `json:"defended_cp"`
}

// A Score is an ability with its bonuses. They are all 0 if the character has no score for it.
type Score struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Score     int    `json:"score"`
	D20Bonus  int    `json:"d20_bonus"`
	D100Bonus int    `json:"d100_bonus"`
}

// Cover is the armour on one location, which is given by its id.
type Cover struct {
	Location string        `json:"location"`
	Name     string        `json:"name"`
	AC       int           `json:"ac"`
	Weight   exact.Decimal `json:"weight"`
}

// A Strike is what a character does with a weapon. DamageBonus includes Strength.
type Strike struct {
	Name        string `json:"name"`
	ToHit       int    `json:"to_hit"`
	DamageBonus int    `json:"damage_bonus"`
	// Working is the sum behind a character's DamageBonus.
	Working string `json:"working"`
}

// Working is the sums behind the figures, as they are printed.
type Working struct {
	HP        string `json:"hp"`
	CR        string `json:"cr"`
	Load      string `json:"load"`
	Allowance string `json:"allowance"`
	CP        string `json:"cp"`
}

// Stats works out a character's figures.
func (s *System) Stats(c *Character) Stats {
	stats := Stats{Name: c.Name, Level: cmp.Or(c.Level, len(c.HitDice)), Hits: 1, Weapons: []Strike{}}
	if stats.HP, stats.Working.HP = s.rolledHitPoints(c); c.HitPoints != 0 {
		stats.HP, stats.Working.HP = c.HitPoints, s.words.Say("working.as_stated")
	}
	stats.CR, stats.Working.CR = stats.HP, s.words.Say("working.full_hit_points")
	for _, ability := range s.Abilities {
		score := Score{ID: ability.ID, Name: ability.Name}
		if value, given := c.Scores[ability.ID]; given {
			score.Score, score.D20Bonus, score.D100Bonus = value, s.Bonus(value), s.Bonus(value)*s.PercentPerBonus
		}
		stats.Abilities = append(stats.Abilities, score)
	}
	s.addLoad(&stats, c)
	if s.fields != nil {
		s.followFormulas(&stats, c)
	}

	var stance Stance
	if s.usesStance() {
		stance = c.Stance
		stats.Pool, stats.Penalty = s.pool(c.Scores[s.Dexterity.ID])
	}
	stats.Split = stats.split(stance)
	spendable := stats.Pool - stats.Pool%s.DexterityStep
	for defence := 0; defence <= spendable; defence += s.DexterityStep {
		stats.Splits = append(stats.Splits, stats.split(Stance{spendable - defence, defence}))
	}
	return stats
}

// CreatureStats gives a creature's stated figures in the form of a character's.
func (s *System) CreatureStats(c *Creature) Stats {
	stated := s.words.Say("working.as_stated")
	stats := Stats{
		Name: c.Name, HP: c.HP, CR: c.CR, CP: c.CP, CPWithoutGear: c.CP, Hits: c.Hits, Abilities: []Score{},
		Weapons: []Strike{{Name: s.words.Say("working.creature_attack"), DamageBonus: c.Damage}},
		Working: Working{HP: stated, CR: stated, CP: stated},
	}
	if len(c.Attacks) > 0 {
		stats.Weapons = c.Attacks
	}
	stats.Split = stats.split(Stance{})
	stats.Splits = []Split{stats.Split}
	for _, location := range s.Locations {
		stats.Armour = append(stats.Armour, Cover{Location: location.ID, AC: c.AC[location.ID]})
	}
	return stats
}

func (stats *Stats) split(stance Stance) Split {
	return Split{stance, stats.CR + stance.Offence, stats.CP + stats.Penalty - stance.Defence}
}

func (s *System) pool(dexterity int) (pool, penalty int) {
	bonus := s.Bonus(dexterity) * s.PercentPerBonus
	return max(bonus, 0), max(-bonus, 0)
}

func (s *System) rolledHitPoints(c *Character) (hp int, working string) {
	constitution := c.Scores[s.Constitution.ID]
	hp, bonus := (s.ConstitutionShare * exact.Decimal(constitution)).Round(), s.Bonus(constitution)
	terms := []string{exact.Figure(hp)}
	for _, roll := range c.HitDice {
		gained, term := max(roll+bonus, s.MinHitPointsPerLevel), exact.Figure(roll)+exact.Term(bonus)
		if gained != roll+bonus {
			term += " → " + exact.Figure(gained)
		}
		hp, terms = hp+gained, append(terms, "("+term+")")
	}
	return hp, strings.Join(terms, " + ")
}

func (s *System) addLoad(stats *Stats, c *Character) {
	strength := c.Scores[s.Strength.ID]
	for _, location := range s.Locations {
		piece := cmp.Or(c.Armour[location.ID], s.Bare.On(location.ID))
		stats.Armour = append(stats.Armour, Cover{location.ID, piece.Name, piece.AC, piece.Weight})
		stats.ArmourWeight += piece.Weight
	}
	for _, weapon := range c.Weapons {
		stats.Weapons = append(stats.Weapons, s.strike(weapon, strength))
		stats.WeaponWeight += weapon.Weight * exact.Decimal(max(1, weapon.Count))
	}
	for _, item := range c.Gear {
		stats.GearWeight += item.Weight * exact.Decimal(max(1, item.Count))
	}
	stats.Load, stats.Allowance = stats.ArmourWeight+stats.WeaponWeight+stats.GearWeight, s.Allowance(strength)
	stats.CP = s.penalty(stats.Load - stats.Allowance)
	stats.CPWithoutGear = s.penalty(stats.Load - stats.GearWeight - stats.Allowance)

	w := s.words
	stats.Working.Load = w.Say("working.load",
		"armour", w.Decimal(stats.ArmourWeight), "weapons", w.Decimal(stats.WeaponWeight), "gear", w.Decimal(stats.GearWeight))
	stats.Working.Allowance = fmt.Sprintf("%s%s × %s",
		w.Decimal(s.BaseAllowance), exact.Term(s.Bonus(strength)), w.Decimal(s.AllowancePerStrengthBonus))
	stats.Working.CP = s.penaltyWorking(stats.Load, stats.Allowance)
}

// penalty returns the CP for a weight over the allowance, with halves going up.
func (s *System) penalty(over exact.Decimal) int {
	return int((2*max(0, over) + s.WeightPerCP) / (2 * s.WeightPerCP))
}

func (s *System) penaltyWorking(load, allowance exact.Decimal) string {
	w := s.words
	working := fmt.Sprintf("%s − %s", w.Weight(load), w.Weight(allowance))
	if allowance < 0 {
		working = fmt.Sprintf("%s − (%s)", w.Weight(load), w.Weight(allowance))
	}
	if s.WeightPerCP != exact.One {
		working = fmt.Sprintf("(%s) ÷ %s", working, w.Weight(s.WeightPerCP))
	}
	switch over := load - allowance; {
	case over < 0:
		return w.Say("working.at_least_zero", "sum", working)
	case over%s.WeightPerCP != 0:
		return w.Say("working.rounded", "sum", working)
	}
	return working
}

// strike multiplies a Strength bonus for two hands, but never a penalty.
func (s *System) strike(weapon Weapon, strength int) Strike {
	bonus := s.Bonus(strength)
	working := s.Strength.Name + " " + exact.Signed(bonus)
	if weapon.TwoHanded && bonus > 0 {
		bonus = (s.TwoHandedMultiplier * exact.Decimal(bonus)).Round()
		working = s.words.Say("working.two_hands", "bonus", working, "multiplier", s.words.Decimal(s.TwoHandedMultiplier))
	}
	if weapon.Damage != 0 {
		working = s.words.Say("working.with_weapon", "strength", working, "bonus", exact.Signed(weapon.Damage))
	}
	return Strike{weapon.Name, weapon.ToHit, weapon.Damage + bonus, working}
}
