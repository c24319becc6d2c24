package table

import (
	"fmt"
	"math/big"
	"slices"

	"overcrit/rules/internal/dice"
)

// A Draw is how a deck's cards are chosen from its table.
type Draw string

// The draws.
const (
	Fair   Draw = "fair"   // every row gets the floor or ceiling of its exact share
	Random Draw = "random" // every card is its own roll
	Each   Draw = "each"   // every row once, or as many times as it has copies, in order
)

// HasOdds reports whether a table can be drawn by chance: it has a die, copies or weights.
func HasOdds(t *Table) bool { return t.Die.Count > 0 || t.shared }

// IsWhole reports whether a table's deck is all its rows, unless that says otherwise.
func IsWhole(t *Table) bool { return t.copied || !HasOdds(t) }

// Deal returns the row of each card, in print order. It depends only on the ranges or shares and its arguments,
// so editing a row's words never reshuffles a deck. Each ignores count and seed.
func Deal(t *Table, draw Draw, count int, seed int64) ([]int, error) {
	switch {
	case draw == Each:
		return dealEach(t), nil
	case !HasOdds(t):
		return nil, fmt.Errorf("the table %q has no die, so it cannot be drawn %q: draw it with \"each\"", t.ID, draw)
	case count < 1 || count > MaxRows:
		return nil, fmt.Errorf("a deck has 1 to %d cards, not %d", MaxRows, count)
	case draw == Random:
		return dealRandom(t, count, dice.NewRoller(seed)), nil
	case draw == Fair:
		return dealFair(t, count, dice.NewRoller(seed)), nil
	}
	return nil, fmt.Errorf("unknown draw %q", draw)
}

func dealEach(t *Table) (cards []int) {
	if !t.copied {
		return upTo(len(t.Rows))
	}
	for i, row := range t.Rows {
		cards = append(cards, slices.Repeat([]int{i}, int(row.share))...)
	}
	return cards
}

// waysOf returns in how many ways each row comes up, and out of how many.
func waysOf(t *Table) (ways []*big.Int, total *big.Int) {
	if t.shared {
		total = new(big.Int)
		for i, row := range t.Rows {
			ways = append(ways, big.NewInt(row.share))
			total.Add(total, ways[i])
		}
		return ways, total
	}
	odds := dice.OddsOf(t.Die)
	for _, row := range t.Rows {
		ways = append(ways, odds.Ways(row.Faces))
	}
	return ways, odds.Outcomes()
}

func dealRandom(t *Table, count int, roller dice.Roller) []int {
	// Each row ends at its highest face, or where its share does when they are laid end to end.
	ends, total := make([]int64, len(t.Rows)), int64(0)
	for i, row := range t.Rows {
		if total += row.share; t.shared {
			ends[i] = total - 1
		} else {
			ends[i] = int64(row.Faces.High)
		}
	}
	cards := make([]int, count)
	for i := range cards {
		if t.shared {
			cards[i], _ = slices.BinarySearch(ends, roller.BigBelow(big.NewInt(total)).Int64())
		} else {
			cards[i], _ = slices.BinarySearch(ends, int64(roller.Roll(t.Die)))
		}
	}
	return cards
}

// dealFair lays the rows end to end in a random order, and takes evenly spaced points from a random start.
// A row's expected count is then exactly its share, and its count is never a whole card from that.
func dealFair(t *Table, count int, roller dice.Roller) []int {
	order := upTo(len(t.Rows))
	roller.Shuffle(order)
	ways, total := waysOf(t)
	position := roller.BigBelow(total)
	var cards []int
	for _, row := range order {
		position.Add(position, new(big.Int).Mul(ways[row], big.NewInt(int64(count))))
		points, _ := new(big.Int).QuoRem(position, total, position)
		cards = append(cards, slices.Repeat([]int{row}, int(points.Int64()))...)
	}
	roller.Shuffle(cards)
	return cards
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
