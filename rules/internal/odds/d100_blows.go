package odds

import (
	"maps"
	"math/big"
	"slices"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/dice"
)

// A tally counts the ways, over the location and damage dice, that a d100 hit does each amount of damage.
type tally struct {
	// damages are in rising order, and ways goes with them.
	damages, ways []int
	outcomes      int
}

func tallyBlows(s *d100.System, a d100.Attack, locations ...d100.Location) tally {
	facesByAC := map[int]int{}
	for _, location := range locations {
		facesByAC[a.Defender.AC[location.ID]] += facesIn(location.Faces, dice.D100)
	}
	var t tally
	ways := map[int]int{}
	for ac, faces := range facesByAC {
		for roll := 1; roll <= s.DamageDie.Sides; roll++ {
			ways[s.Chart.Damage(roll+a.Attacker.Strike.DamageBonus, ac)] += faces
			t.outcomes += faces
		}
	}
	t.damages = slices.Sorted(maps.Keys(ways))
	for _, damage := range t.damages {
		t.ways = append(t.ways, ways[damage])
	}
	return t
}

// facesIn counts the faces of a single die that are in r.
func facesIn(r dice.Range, die dice.Dice) int {
	r = dice.Overlap(r, die.Reach())
	return max(0, r.High-r.Low+1)
}

func (t tally) mean() *big.Rat {
	var total int64
	for i, damage := range t.damages {
		total += int64(damage) * int64(t.ways[i])
	}
	return big.NewRat(total, int64(t.outcomes))
}

func (t tally) waysOfAtLeast(damage int) (ways int) {
	first, _ := slices.BinarySearch(t.damages, damage)
	for _, n := range t.ways[first:] {
		ways += n
	}
	return ways
}

func (t tally) atLeast(damage int) *big.Rat { return ratio(t.waysOfAtLeast(damage), t.outcomes) }

// stunning returns the chance that a hit stuns.
func (t tally) stunning(s *d100.System) *big.Rat {
	if !d100.HasStun(s) {
		return new(big.Rat)
	}
	return t.atLeast(s.DamagePerStunRound)
}

const (
	// The exact fraction gains digits with every hit point, so past mostExactHP each step keeps fractionBits.
	mostExactHP  = 300
	fractionBits = 96
)

// hitsToDeal returns the mean number of hits that it takes to do hp damage, or nil if none does any.
//
// With h to go, the mean is the wait for a hit that hurts plus the mean for what that hit leaves.
// That divides once by the ways to hurt, so in units of 1/hurting^hp every step is a whole number.
func (t tally) hitsToDeal(hp int) *big.Rat {
	hurting := t.waysOfAtLeast(1)
	if hurting == 0 {
		return nil
	}
	unit := raised(2, fractionBits)
	if hp <= mostExactHP {
		unit = raised(hurting, hp)
	}
	wait := new(big.Int).Mul(unit, whole(t.outcomes))
	means := make([]big.Int, hp+1)
	var ways, term big.Int
	for left := 1; left <= hp; left++ {
		sum := means[left].Set(wait)
		for i := 0; i < len(t.damages) && t.damages[i] < left; i++ {
			if t.damages[i] > 0 {
				sum.Add(sum, term.Mul(&means[left-t.damages[i]], ways.SetInt64(int64(t.ways[i]))))
			}
		}
		sum.Quo(sum, whole(hurting))
	}
	return new(big.Rat).SetFrac(&means[hp], unit)
}
