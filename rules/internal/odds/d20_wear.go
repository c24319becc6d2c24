package odds

import (
	"math/big"

	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/dice"
)

// A Quality has the chance of a Notch from one attack, and the mean attacks until a new weapon breaks, the last one included.
type Quality struct {
	Subject
	Rating         int    `json:"rating"`
	Notch          Chance `json:"notch"`
	AttacksToBreak Mean   `json:"attacks_to_break"`
}

// Notch returns the chance that an attack notches a weapon.
func Notch(s *d20.System, q d20.Quality) Chance { return chanceOn(s.AttackDie, s.Under(q.Rating)) }

func (b bout) qualities() []Quality {
	all := []Quality{}
	for _, q := range b.Qualities {
		all = append(all, Quality{Subject(q.Entry), q.Rating, Notch(b.System, q), b.attacksToBreak(q)})
	}
	return all
}

// attacksToBreak works back from so many Notches that any hit breaks the weapon. One die both hits
// and notches, and a Notch counts against the damage roll of the attack that made it.
func (b bout) attacksToBreak(q d20.Quality) Mean {
	notching, hitting := b.Under(q.Rating), b.hitting(b.foe.AC)
	notches, hits, both := facesIn(notching, b.AttackDie), facesIn(hitting, b.AttackDie), facesIn(dice.Overlap(notching, hitting), b.AttackDie)
	if notches == 0 {
		return Mean{}
	}
	sides := b.size.Die.Sides
	breaking := func(held int) int { return facesIn(b.Under(held), b.size.Die) }
	// The fraction is reduced only at the end, which keeps a d1000 quick.
	attacks, per := whole(b.AttackDie.Sides), whole(hits)
	for held := sides; held >= 0; held-- {
		// Out of every pair of attack and damage rolls: those that change the weapon, and those that leave it whole with a new Notch.
		changes := notches*sides + (hits-both)*breaking(held)
		survives := notches*sides - both*breaking(held+1)
		attacks.Mul(attacks, whole(survives)).Add(attacks, new(big.Int).Mul(per, whole(b.AttackDie.Sides*sides)))
		per.Mul(per, whole(changes))
	}
	return Mean{new(big.Rat).SetFrac(attacks, per)}
}
