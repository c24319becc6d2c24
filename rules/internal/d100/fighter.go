package d100

import "overcrit/rules/internal/names"

// A Fighter is a character or a creature as an attack sees it.
type Fighter struct {
	Name       string
	HP, CR, CP int
	// Penalty is what poor Dexterity adds to CP, even when surprised.
	Penalty int
	Stance  Stance
	// Stances are those that spend the whole pool. A creature has only the empty one.
	Stances []Stance
	// Strike is the weapon in hand: the first that they carry, or bare hands.
	Strike Strike
	// Hits is how many attack rolls must all hit before damage is rolled; 0 means 1.
	Hits int
	// AC is by the location's id.
	AC map[string]int

	weapons []Strike
}

// Fighter readies a character.
func (s *System) Fighter(c *Character) Fighter {
	stats := s.Stats(c)
	f := Fighter{
		Name: c.Name, HP: stats.HP, CR: stats.CR, CP: stats.CP, Penalty: stats.Penalty, Stance: stats.Stance,
		Strike:  s.strike(Weapon{Entry: names.Entry{Name: s.words.Say("working.bare_hands")}}, c.Scores[s.Strength.ID]),
		weapons: stats.Weapons, Hits: 1, AC: map[string]int{},
	}
	if len(f.weapons) > 0 {
		f.Strike = f.weapons[0]
	}
	for _, split := range stats.Splits {
		f.Stances = append(f.Stances, split.Stance)
	}
	for _, cover := range stats.Armour {
		f.AC[cover.Location] = cover.AC
	}
	return f
}

// Fighter readies a creature.
func (c Creature) Fighter() Fighter {
	f := Fighter{
		Name: c.Name, HP: c.HP, CR: c.CR, CP: c.CP, Stances: []Stance{{}},
		Strike: Strike{DamageBonus: c.Damage}, Hits: c.Hits, AC: c.AC, weapons: c.Attacks,
	}
	if len(c.Attacks) > 0 {
		f.Strike = c.Attacks[0]
	}
	return f
}

// Wielding returns the fighter with another of their weapons in hand.
func (f Fighter) Wielding(typed string) (Fighter, error) {
	type held struct {
		names.Entry
		strike Strike
	}
	var all []held
	for _, strike := range f.weapons {
		all = append(all, held{names.Entry{ID: strike.Name, Name: strike.Name}, strike})
	}
	found, err := names.IndexOf(all).Get("weapon", typed)
	f.Strike = found.strike
	return f, err
}
