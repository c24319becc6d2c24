package odds

import (
	"math/big"
	"slices"

	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/dice"
)

// Armour is a weight of d20 armour.
type Armour struct {
	Subject
	AC int `json:"ac"`
	// Hit is the chance that a weapon of no type hits it.
	Hit Chance `json:"hit"`
	// Backswing is the chance that a miss strikes a wielder who wears it. It is nil if no type swings back.
	Backswing *Chance `json:"backswing,omitempty"`
}

// A Size has the mean damage of a hit, and of an attack on each armour.
type Size struct {
	Subject
	Die        string `json:"die"`
	MeanDamage Mean   `json:"mean_damage"`
	PerAttack  []Mean `json:"per_attack"`
}

// A Type is a way to attack with a weapon type. One that can strike the joints has a second Type for that.
type Type struct {
	Subject
	Joints  bool      `json:"joints"`
	Against []Against `json:"against"`
}

// Against is one attack on an armour, given by its id. Shielded is its mean damage if the foe has a shield too.
type Against struct {
	Armour     string `json:"armour"`
	Hit        Chance `json:"hit"`
	MeanDamage Mean   `json:"mean_damage"`
	Shielded   Mean   `json:"mean_damage_shielded"`
}

// A Pair is the mean damage of a hit with a weapon in each hand.
type Pair struct {
	Sizes      [2]Subject `json:"sizes"`
	Dice       [2]string  `json:"dice"`
	MeanDamage Mean       `json:"mean_damage"`
}

// hitting returns the faces that hit ac.
func (b bout) hitting(ac int) dice.Range {
	return dice.Range{Low: b.Needs(b.bonus, ac), High: b.AttackDie.Sides}
}

func (b bout) hit(ac int) *big.Rat { return chanceOn(b.AttackDie, b.hitting(ac)).value }

func (b bout) armour() (all []Armour) {
	swingsBack := slices.ContainsFunc(b.Types, func(t d20.WeaponType) bool { return t.SwingsBack })
	for _, worn := range b.Armour {
		armour := Armour{Subject: Subject(worn.Entry), AC: worn.AC, Hit: Chance{b.hit(worn.AC)}}
		if swingsBack {
			armour.Backswing = &Chance{not(chanceOn(b.AttackDie, b.Under(worn.AC)).value)}
		}
		all = append(all, armour)
	}
	return all
}

func (b bout) sizes() (all []Size) {
	for _, size := range b.Sizes {
		mean := ratio(size.Die.Sides+1, 2)
		row := Size{Subject: Subject(size.Entry), Die: size.Die.String(), MeanDamage: Mean{mean}}
		for _, armour := range b.Armour {
			row.PerAttack = append(row.PerAttack, Mean{times(mean, b.hit(armour.AC))})
		}
		all = append(all, row)
	}
	return all
}

func (b bout) types() []Type {
	all := []Type{b.usual(Subject{Name: "No type"}, d20.WeaponType{DamageRolls: 1})}
	for _, t := range b.Types {
		all = append(all, b.usual(Subject(t.Entry), t))
		if t.JointsPercent > 0 && len(t.JointsAgainst) > 0 {
			all = append(all, b.atJoints(t))
		}
	}
	return all
}

func (b bout) usual(subject Subject, t d20.WeaponType) Type {
	least := percentOf(b.size.Die.Sides, t.MinDamagePercent)
	plain := b.meanOfBest(t.DamageRolls, func(roll int) int { return roll })
	favoured := b.meanOfBest(t.DamageRolls, func(roll int) int { return max(roll, least) })
	row := Type{Subject: subject}
	for _, armour := range b.Armour {
		toHit, mean := 0, plain
		if slices.Contains(t.Against, armour.ID) {
			toHit, mean = t.ToHit, favoured
		}
		row.Against = append(row.Against, b.against(t, armour, toHit, mean))
	}
	return row
}

// atJoints gives up the type's bonus to hit, since the wielder chooses one or the other.
func (b bout) atJoints(t d20.WeaponType) Type {
	mean := b.meanOfBest(t.DamageRolls, func(roll int) int { return percentOf(roll, t.JointsPercent) })
	row := Type{Subject: Subject{t.ID, t.Name + ", at the joints"}, Joints: true}
	for _, armour := range b.Armour {
		if slices.Contains(t.JointsAgainst, armour.ID) {
			row.Against = append(row.Against, b.against(t, armour, 0, mean))
		}
	}
	return row
}

func (b bout) against(t d20.WeaponType, armour d20.Armour, toHit int, perHit *big.Rat) Against {
	hit, pastShield := b.hit(armour.AC-toHit), b.hit(armour.AC-toHit+b.ShieldMelee)
	if t.IgnoresShields {
		pastShield = hit
	}
	return Against{armour.ID, Chance{hit}, Mean{times(hit, perHit)}, Mean{times(pastShield, perHit)}}
}

// percentOf rounds up.
func percentOf(n, percent int) int { return (n*percent + 99) / 100 }

// meanOfBest returns the mean damage of the best of some rolls of the weapon's die.
func (b bout) meanOfBest(rolls int, damage func(roll int) int) *big.Rat {
	total, lower := new(big.Int), new(big.Int)
	for best := 1; best <= b.size.Die.Sides; best++ {
		upTo := raised(best, rolls)
		ways := lower.Sub(upTo, lower)
		total.Add(total, ways.Mul(ways, whole(damage(best))))
		lower = upTo
	}
	return new(big.Rat).SetFrac(total, lower)
}

func pairs(s *d20.System) []Pair {
	all := []Pair{}
	sizes := slices.DeleteFunc(slices.Clone(s.Sizes), func(size d20.Size) bool { return size.TwoHanded })
	for i, a := range sizes {
		for _, b := range sizes[i:] {
			all = append(all, Pair{
				[2]Subject{Subject(a.Entry), Subject(b.Entry)}, [2]string{a.Die.String(), b.Die.String()}, Mean{meanOfPair(a.Die.Sides, b.Die.Sides)},
			})
		}
	}
	return all
}

// meanOfPair keeps the higher of two dice, and adds doubles.
func meanOfPair(a, b int) *big.Rat {
	total := 0
	for high := 1; high <= max(a, b); high++ {
		total += high * (min(high, a)*min(high, b) - min(high-1, a)*min(high-1, b))
		if high <= min(a, b) {
			total += high
		}
	}
	return ratio(total, a*b)
}
