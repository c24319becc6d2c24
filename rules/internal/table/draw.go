package table

import (
	"fmt"
	"math/big"
	"slices"
	"sort"

	"overcrit/rules/internal/dice"
)

// A Draw is how a deck's cards are chosen from its table.
type Draw string

// The draws.
const (
	Fair   Draw = "fair"   // every row gets the floor or ceiling of its exact share
	Random Draw = "random" // every card is its own roll
	Each   Draw = "each"   // every row once, in order
)

// Deal returns the row of each card, in print order. It depends only on the ranges and its arguments,
// so editing a row's words never reshuffles a deck. Each ignores count and seed.
func Deal(t *Table, draw Draw, count int, seed int64) ([]int, error) {
	switch {
	case draw == Each:
		return upTo(len(t.Rows)), nil
	case t.Die.Count == 0:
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

func dealRandom(t *Table, count int, roller dice.Roller) []int {
	cards := make([]int, count)
	for i := range cards {
		roll := roller.Roll(t.Die)
		cards[i] = sort.Search(len(t.Rows), func(row int) bool { return t.Rows[row].Faces.High >= roll })
	}
	return cards
}

// dealFair lays the rows end to end in a random order, and takes evenly spaced points from a random start.
// A row's expected count is then exactly its share, and its count is never a whole card from that.
func dealFair(t *Table, count int, roller dice.Roller) []int {
	odds, order := dice.OddsOf(t.Die), upTo(len(t.Rows))
	roller.Shuffle(order)
	total := odds.Outcomes()
	position := roller.BigBelow(total)
	var cards []int
	for _, row := range order {
		share := odds.Ways(t.Rows[row].Faces)
		position.Add(position, share.Mul(share, big.NewInt(int64(count))))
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
