package odds

import (
	"cmp"
	"slices"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/exact"
)

// A Trade is what a full suit of each armour costs and saves a character who spends nothing on defence.
type Trade struct {
	// Carried is the weight besides armour: the weapons and gear of the worked example's character.
	Carried exact.Decimal `json:"carried"`
	Builds  []Build       `json:"builds"`
	// Suits go from the lightest to the heaviest.
	Suits []Suit `json:"suits"`
	// Foes go from the least dangerous to the most.
	Foes []Foe `json:"foes"`
	// Rules state the campaign's own formulas, and say if one cannot be followed for these characters.
	Rules []string `json:"rules,omitempty"`
}

// A Build is a character who is average in all but Strength.
type Build struct {
	Name     string `json:"name"`
	Strength int    `json:"strength"`
}

// A Suit is one armour on every location, with the CP that it gives each build.
type Suit struct {
	ID     string        `json:"id"`
	Name   string        `json:"name"`
	AC     int           `json:"ac"`
	Weight exact.Decimal `json:"weight"`
	CP     []int         `json:"cp"`
}

// A Foe is an attacker, with the mean damage of one attack by build and then by suit.
type Foe struct {
	Name        string   `json:"name"`
	CR          int      `json:"cr"`
	DamageBonus int      `json:"damage_bonus"`
	MeanDamage  [][]Mean `json:"mean_damage"`
}

// The samples that stand for all characters and creatures.
const (
	weakBonus, strongBonus = -2, 4
	mostFoes               = 4
)

func tradeOf(s *d100.System) *Trade {
	score := func(bonus int) int { return min(max(s.AverageScore+bonus*s.PointsPerBonus, s.MinScore), s.MaxScore) }
	t := &Trade{Builds: []Build{{"Weak", score(weakBonus)}, {"Average", score(0)}, {"Strong", score(strongBonus)}}}
	unknown := false
	wearers := map[string][]d100.Fighter{}
	for _, armour := range s.Armour {
		suit := Suit{ID: armour.ID, Name: armour.Name, AC: armour.AC}
		for _, build := range t.Builds {
			wearer := sample(s, build.Strength, armour)
			stats := s.Stats(wearer)
			unknown = unknown || len(d100.Unknown(stats)) > 0
			t.Carried, suit.Weight, suit.CP = stats.Load-stats.ArmourWeight, stats.ArmourWeight, append(suit.CP, stats.CP)
			wearers[suit.ID] = append(wearers[suit.ID], s.Fighter(wearer))
		}
		t.Suits = append(t.Suits, suit)
	}
	if t.Rules = d100.OwnRules(s); unknown {
		t.Rules = append(t.Rules, s.Words().Say("report.d100.unknown"))
	}
	slices.SortStableFunc(t.Suits, func(a, b Suit) int { return cmp.Or(cmp.Compare(a.Weight, b.Weight), b.AC-a.AC) })
	for _, attacker := range sampleFoes(s) {
		foe := Foe{attacker.Name, attacker.CR, attacker.Strike.DamageBonus, make([][]Mean, len(t.Builds))}
		for _, suit := range t.Suits {
			perHit := tallyBlows(s, d100.Attack{Attacker: attacker, Defender: wearers[suit.ID][0]}, s.Locations...).mean()
			for i, wearer := range wearers[suit.ID] {
				_, hit := toHit(d100.Attack{Attacker: attacker, Defender: wearer})
				foe.MeanDamage[i] = append(foe.MeanDamage[i], Mean{times(hit, perHit)})
			}
		}
		t.Foes = append(t.Foes, foe)
	}
	return t
}

func sample(s *d100.System, strength int, armour d100.Armour) *d100.Character {
	c := &d100.Character{
		Name: "Novice", HitDice: []int{s.HitDie.Sides}, Armour: map[string]d100.Piece{},
		Scores: map[string]int{},
	}
	for _, ability := range s.Abilities {
		c.Scores[ability.ID] = s.AverageScore
	}
	c.Scores[s.Strength.ID] = strength
	for _, location := range s.Locations {
		c.Armour[location.ID] = armour.On(location.ID)
	}
	if example := d100.ExampleCharacter(s); example != nil {
		c.Weapons, c.Gear, c.Class, c.Fields = example.Weapons, example.Gear, example.Class, example.Fields
	}
	return c
}

// sampleFoes spreads its choice over the creatures that can hurt with one roll. With none, a first-level character stands in.
func sampleFoes(s *d100.System) (foes []d100.Fighter) {
	hardest := func(c d100.Creature) int { return s.Chart.Damage(s.DamageDie.Sides+c.Damage, s.Bare.AC) }
	creatures := slices.DeleteFunc(slices.Clone(s.Creatures), func(c d100.Creature) bool { return c.Hits > 1 || hardest(c) == 0 })
	if len(creatures) == 0 {
		return []d100.Fighter{s.Fighter(sample(s, s.AverageScore, s.Bare))}
	}
	slices.SortStableFunc(creatures, func(a, b d100.Creature) int { return cmp.Compare(a.CR*hardest(a), b.CR*hardest(b)) })
	count := min(mostFoes, len(creatures))
	for i := range count {
		foes = append(foes, creatures[((i+1)*len(creatures)-1)/count].Fighter())
	}
	return foes
}
