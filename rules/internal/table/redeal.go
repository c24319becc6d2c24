package table

import (
	"math/big"
	"slices"

	"overcrit/rules/internal/dice"
)

// Redeal returns the row of each card for a fair deck that is as like an earlier one as it can be.
// earlier gives the faces on each of its cards. A card keeps its place while a row has just those faces,
// rows that took over the faces of a lost card come in first, and every row still has the floor or ceiling of its share.
func Redeal(t *Table, earlier []dice.Range, seed int64) []int {
	r := newRedeal(t, len(earlier))
	byFaces := make(map[dice.Range]int, len(t.Rows))
	for i, row := range t.Rows {
		byFaces[row.Faces] = i
	}
	lost := map[dice.Range]bool{}
	for place, faces := range earlier {
		row, found := byFaces[faces]
		if found && r.held[row] < r.most[row] {
			r.cards[place] = row
			r.held[row]++
		} else if r.empty = append(r.empty, place); !found {
			lost[faces] = true
		}
	}
	order := upTo(len(t.Rows))
	dice.NewRoller(seed).Shuffle(order)
	for _, row := range order {
		for r.held[row] < r.least[row] && r.makeRoom() {
			r.add(row)
		}
	}
	for _, row := range order {
		if r.held[row] == 0 && r.most[row] > 0 && overlapsAny(t.Rows[row].Faces, lost) && r.makeRoom() {
			r.add(row)
		}
	}
	for _, row := range order {
		if len(r.empty) > 0 && r.held[row] < r.most[row] {
			r.add(row)
		}
	}
	return r.cards
}

type redeal struct {
	cards []int
	// least, most and held count each row's cards.
	least, most, held []int
	empty             []int // places
}

func newRedeal(t *Table, count int) *redeal {
	r := &redeal{cards: make([]int, count), least: make([]int, len(t.Rows)), most: make([]int, len(t.Rows)), held: make([]int, len(t.Rows))}
	ways, total := waysOf(t)
	for i := range t.Rows {
		share := new(big.Int).Mul(ways[i], big.NewInt(int64(count)))
		whole, rest := new(big.Int).QuoRem(share, total, new(big.Int))
		r.least[i], r.most[i] = int(whole.Int64()), int(whole.Int64())+rest.Sign()
	}
	return r
}

// add gives a row the first empty place, for good.
func (r *redeal) add(row int) {
	r.cards[r.empty[0]], r.empty = row, r.empty[1:]
	r.held[row]++
	r.least[row] = max(r.least[row], 1)
}

// makeRoom empties a place if none is, and reports whether there is one. It takes a second copy before a row's only card.
func (r *redeal) makeRoom() bool {
	for _, keep := range []int{1, 0} {
		if len(r.empty) > 0 {
			break
		}
		if place := slices.IndexFunc(r.cards, func(row int) bool { return r.held[row] > max(r.least[row], keep) }); place >= 0 {
			r.held[r.cards[place]]--
			r.empty = []int{place}
		}
	}
	return len(r.empty) > 0
}

func overlapsAny(faces dice.Range, others map[dice.Range]bool) bool {
	for other := range others {
		if !dice.Overlap(faces, other).Empty() {
			return true
		}
	}
	return false
}
