package dice

import (
	"math/big"
	"math/rand/v2"
)

// A Roller makes seeded choices. Stored seeds must draw the same in every release, so it uses
// only the raw output of PCG, which is specified, and none of the helpers in math/rand.
type Roller struct{ source *rand.PCG }

// NewRoller returns the roller for a seed.
func NewRoller(seed int64) Roller {
	const stream = 0x6f76657263726974 // "overcrit"
	return Roller{rand.NewPCG(uint64(seed), stream)}
}

// Below returns a number from 0 to n−1, each as likely as another.
func (r Roller) Below(n int) int { return int(r.BigBelow(big.NewInt(int64(n))).Int64()) }

// BigBelow is Below for any positive n.
func (r Roller) BigBelow(n *big.Int) *big.Int {
	words := (n.BitLen() + 63) / 64
	for {
		drawn := new(big.Int)
		for range words {
			drawn.Or(drawn.Lsh(drawn, 64), new(big.Int).SetUint64(r.source.Uint64()))
		}
		if drawn.Rsh(drawn, uint(words*64-n.BitLen())).Cmp(n) < 0 {
			return drawn
		}
	}
}

// Roll rolls the dice.
func (r Roller) Roll(d Dice) int {
	throw := func(sides int) int { return 1 + r.Below(sides) }
	return d.total(throw, throw)
}

// Shuffle puts numbers in a random order.
func (r Roller) Shuffle(numbers []int) {
	for i := len(numbers) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		numbers[i], numbers[j] = numbers[j], numbers[i]
	}
}
