package table

import (
	"math/rand/v2"
	"slices"
	"testing"

	"overcrit/rules/internal/dice"
)

// cutAt returns a d100 table whose rows end at the given faces.
func cutAt(ends []int) *Table {
	t, low := &Table{Die: dice.D100}, 1
	for _, high := range slices.Compact(slices.Sorted(slices.Values(append(ends, 100)))) {
		t.Rows, low = append(t.Rows, Row{Faces: dice.Range{Low: low, High: high}}), high+1
	}
	return t
}

func TestRedealStaysFairAndChangesFewCards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for try := range 2000 {
		ends, count := random.Perm(100)[:1+random.IntN(70)], 1+random.IntN(120)
		for i := range ends {
			ends[i]++
		}
		before, after := cutAt(ends[1:]), cutAt(ends) // one row is split in two
		if try%2 == 1 {
			before, after = after, before
		}
		dealt, _ := Deal(before, Fair, count, int64(try))
		var earlier []dice.Range
		for _, row := range dealt {
			earlier = append(earlier, before.Rows[row].Faces)
		}
		if same := Redeal(before, earlier, 1); !slices.Equal(same, dealt) {
			t.Fatalf("try %d: with no change, %v became %v", try, dealt, same)
		}
		held, needless := make([]int, len(after.Rows)), 0
		for place, row := range Redeal(after, earlier, 1) {
			held[row]++
			if after.Rows[row].Faces != earlier[place] && slices.ContainsFunc(after.Rows, func(r Row) bool { return r.Faces == earlier[place] }) {
				needless++
			}
		}
		for i, row := range after.Rows {
			if off := 100*held[i] - count*(row.Faces.High-row.Faces.Low+1); off <= -100 || off >= 100 {
				t.Fatalf("try %d: the row %v has %d of %d cards", try, row.Faces, held[i], count)
			}
		}
		if needless > 2 {
			t.Fatalf("try %d: %d cards that were right were changed", try, needless)
		}
	}
}
