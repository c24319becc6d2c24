package odds

import (
	"math/big"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/dice"
)

// A Match is the odds of one d100 fighter's attack on another.
type Match struct {
	Attacker string `json:"attacker"`
	Defender string `json:"defender"`
	Summary
	// Working is the sum behind Target.
	Working string `json:"working"`
	// Damage lists each amount that one attack can do, in rising order. A miss does 0.
	Damage    []Amount `json:"damage"`
	Locations []Spot   `json:"locations"`
	// In each list of stances, the other fighter keeps their own.
	AttackerStances []InStance `json:"attacker_stances"`
	DefenderStances []InStance `json:"defender_stances"`
	// Rules state the campaign's own formulas.
	Rules []string `json:"rules,omitempty"`
}

// A Summary is what one attack does, misses included.
type Summary struct {
	// Target is the highest roll that hits. It may lie beyond the die.
	Target int `json:"target"`
	// Hit is the chance of making every roll that the attack needs.
	Hit        Chance `json:"hit"`
	Hurt       Chance `json:"hurt"`
	MeanDamage Mean   `json:"mean_damage"`
	Stun       Chance `json:"stun"`
	// AttacksToDrop starts from full hit points, and takes every attack to be like the first.
	AttacksToDrop Mean `json:"attacks_to_drop"`
}

// An Amount is the chance of exactly so much damage from an attack and from a hit, and of at least so much from an attack.
type Amount struct {
	Damage  int    `json:"damage"`
	Chance  Chance `json:"chance"`
	OnHit   Chance `json:"chance_on_hit"`
	AtLeast Chance `json:"at_least"`
}

// A Spot is the chance that a hit lands on one location, and what it does there.
type Spot struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	AC         int    `json:"ac"`
	Chance     Chance `json:"chance_on_hit"`
	MeanDamage Mean   `json:"mean_damage"`
	Stun       Chance `json:"stun"`
}

// InStance is the attack when one of the two splits their pool so.
type InStance struct {
	d100.Stance
	Summary
}

// OfAttack works out a match.
func OfAttack(s *d100.System, a d100.Attack) Match {
	blows := tallyBlows(s, a, s.Locations...)
	summarise := summariser(s, blows, a.Defender.HP)
	m := Match{Attacker: a.Attacker.Name, Defender: a.Defender.Name, Summary: summarise(a), Rules: d100.OwnRules(s)}
	_, m.Working = a.Target()
	m.Damage = blows.amounts(m.Hit.value)
	for _, location := range s.Locations {
		there := tallyBlows(s, a, location)
		m.Locations = append(m.Locations, Spot{
			location.ID, location.Name, a.Defender.AC[location.ID],
			Chance{ratio(there.outcomes, blows.outcomes)}, Mean{there.mean()}, Chance{there.stunning(s)},
		})
	}
	for _, stance := range a.Attacker.Stances {
		changed := a
		changed.Attacker.Stance = stance
		m.AttackerStances = append(m.AttackerStances, InStance{stance, summarise(changed)})
	}
	for _, stance := range a.Defender.Stances {
		changed := a
		changed.Defender.Stance = stance
		m.DefenderStances = append(m.DefenderStances, InStance{stance, summarise(changed)})
	}
	return m
}

// Summarise works out an attack in the fighters' own stances only.
func Summarise(s *d100.System, a d100.Attack) Summary {
	return summariser(s, tallyBlows(s, a, s.Locations...), a.Defender.HP)(a)
}

// summariser works out a hit's effects once, since a stance changes only the chance of one.
func summariser(s *d100.System, blows tally, hp int) func(d100.Attack) Summary {
	hurt, mean, stun, hits := blows.atLeast(1), blows.mean(), blows.stunning(s), blows.hitsToDeal(hp)
	return func(a d100.Attack) Summary {
		target, hit := toHit(a)
		summary := Summary{Target: target, Hit: Chance{hit}, Hurt: Chance{times(hit, hurt)}, MeanDamage: Mean{times(hit, mean)}, Stun: Chance{times(hit, stun)}}
		if hits != nil && hit.Sign() > 0 {
			summary.AttacksToDrop = Mean{new(big.Rat).Quo(hits, hit)}
		}
		return summary
	}
}

func toHit(a d100.Attack) (target int, chance *big.Rat) {
	target, _ = a.Target()
	return target, inARow(facesIn(dice.Range{Low: 1, High: target}, dice.D100), dice.D100.Sides, max(1, a.Attacker.Hits))
}

func (t tally) amounts(hit *big.Rat) (amounts []Amount) {
	atLeast := ratio(1, 1)
	add := func(damage int, chance, onHit *big.Rat) {
		if chance.Sign() > 0 {
			amounts = append(amounts, Amount{damage, Chance{chance}, Chance{onHit}, Chance{atLeast}})
			atLeast = new(big.Rat).Sub(atLeast, chance)
		}
	}
	add(0, not(times(hit, t.atLeast(1))), not(t.atLeast(1)))
	for i, damage := range t.damages {
		if onHit := ratio(t.ways[i], t.outcomes); damage > 0 {
			add(damage, times(hit, onHit), onHit)
		}
	}
	return amounts
}
