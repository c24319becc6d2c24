package dice

import (
	"math/big"
	"sync"
)

// Odds counts the ways to roll each total.
type Odds struct {
	reach Range
	// below[i] is the number of ways to roll under reach.Low + i.
	below []big.Int
}

// counted keeps recent odds, since the largest dice take half a second and every deck of a table needs them.
var counted struct {
	sync.Mutex
	odds map[Dice]func() Odds
}

// OddsOf counts every outcome of d.
func OddsOf(d Dice) Odds {
	const mostKept = 8 // the largest take 16 MB each
	counted.Lock()
	odds := counted.odds[d]
	if odds == nil {
		if counted.odds == nil || len(counted.odds) == mostKept {
			counted.odds = map[Dice]func() Odds{}
		}
		odds = sync.OnceValue(func() Odds { return count(d) })
		counted.odds[d] = odds
	}
	counted.Unlock()
	return odds()
}

func count(d Dice) Odds {
	reach := d.Reach()
	totals := reach.High - reach.Low + 1
	below, next := make([]big.Int, totals+1), make([]big.Int, totals+1)
	if d.reading == asDigits {
		for i := range totals {
			if below[i+1].Set(&below[i]); !d.skips(reach.Low + i) {
				below[i+1].Add(&below[i], big.NewInt(1))
			}
		}
		return Odds{reach, below}
	}
	below[1].SetInt64(1)
	known := 1
	for _, g := range append(d.others[:], group{d.Count, d.Sides}) {
		for range max(g.count, -g.count) { // a die taken away spreads the totals just as one added does
			// One more die spreads each total over a window, whose sum is a difference of running sums.
			for i := 1; i <= known+g.sides-1; i++ {
				next[i].Sub(&below[min(i, known)], &below[max(i-g.sides, 0)])
				next[i].Add(&next[i], &next[i-1])
			}
			below, next, known = next, below, known+g.sides-1
		}
	}
	return Odds{reach, below}
}

// Ways counts the throws of the dice whose total is in r.
func (d Dice) Ways(r Range) *big.Int { return OddsOf(d).Ways(r) }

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
