package dice

import "math/big"

// Odds counts the ways to roll each total.
type Odds struct {
	reach Range
	// below[i] is the number of ways to roll under reach.Low + i.
	below []big.Int
}

// OddsOf counts every outcome of d. The largest dice take about half a second.
func OddsOf(d Dice) Odds {
	totals := d.Count*(d.Sides-1) + 1
	below, next := make([]big.Int, totals+1), make([]big.Int, totals+1)
	below[1].SetInt64(1)
	for rolled, known := 0, 1; rolled < d.Count; rolled++ {
		// One more die spreads each total over a window, whose sum is a difference of running sums.
		for i := 1; i <= known+d.Sides-1; i++ {
			next[i].Sub(&below[min(i, known)], &below[max(i-d.Sides, 0)])
			next[i].Add(&next[i], &next[i-1])
		}
		below, next, known = next, below, known+d.Sides-1
	}
	return Odds{d.Reach(), below}
}

// Ways counts the outcomes whose total is in r.
func (o Odds) Ways(r Range) *big.Int {
	r = Overlap(r, o.reach)
	if r.Empty() {
		return new(big.Int)
	}
	return new(big.Int).Sub(&o.below[r.High-o.reach.Low+1], &o.below[r.Low-o.reach.Low])
}

// Outcomes counts all the outcomes.
func (o Odds) Outcomes() *big.Int { return o.Ways(o.reach) }

// Chance returns the chance of a total in r.
func (o Odds) Chance(r Range) *big.Rat { return new(big.Rat).SetFrac(o.Ways(r), o.Outcomes()) }
