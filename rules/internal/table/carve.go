package table

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/tree"
)

// ReadClaims reads a collection keyed by ranges. Each tweak's rows take just the faces that they name
// from the rows before; one with exactly another's faces changes only the keys that it gives.
func ReadClaims(rows tree.Value, on dice.Dice) []Claim { return readClaims(rows, scale{on: on}) }

func readClaims(rows tree.Value, s scale) []Claim {
	var settled, laid []Claim
	entries, readable := rows.Entries(math.MaxInt), rows.IsTable() // the limit is on what the tweaks leave
	for i, row := range entries {
		if faces, ok := row.KeyRange(s.on); ok {
			laid = append(laid, Claim{Faces: faces, Row: row, Label: "row " + row.Key()})
		} else {
			readable = false
		}
		if i == len(entries)-1 || entries[i+1].Layer() != row.Layer() || entries[i+1].Linked() != row.Linked() {
			if settled, laid = layOver(settled, laid, s), nil; len(settled) > MaxRows {
				failTooLong(row)
				return nil
			}
		}
	}
	if readable {
		s.checkCover(settled, rows)
	}
	return slices.SortedStableFunc(slices.Values(settled), byFaces)
}

func failTooLong(row tree.Value) {
	row.Fail(fmt.Sprintf("this table has more than %d rows", MaxRows), "split it into smaller tables")
}

// layOver gives up, with more than MaxRows claims, as soon as there are too many.
func layOver(settled, laid []Claim, s scale) (result []Claim) {
	taken, same := union(laid), make(map[dice.Range]tree.Value, len(settled))
	for _, old := range settled {
		same[old.Faces] = old.Row
		if result = append(result, old.without(taken, s)...); len(result) > MaxRows {
			return result
		}
	}
	for _, claim := range laid {
		remove, replace := claim.Row.Directives()
		if old, ok := same[claim.Faces]; ok && !replace {
			claim.Row = claim.Row.Over(old)
		}
		if !remove {
			result = append(result, claim)
		}
	}
	return result
}

// union returns the faces of all the claims, as ranges in order that do not touch.
func union(claims []Claim) (ranges []dice.Range) {
	for _, claim := range slices.SortedFunc(slices.Values(claims), byFaces) {
		if last := len(ranges) - 1; last >= 0 && claim.Faces.Low <= ranges[last].High+1 {
			ranges[last].High = max(ranges[last].High, claim.Faces.High)
		} else {
			ranges = append(ranges, claim.Faces)
		}
	}
	return ranges
}

// without returns what is left of a claim between the ranges taken, as far as the dice can roll it.
func (c Claim) without(taken []dice.Range, s scale) (left []Claim) {
	taken = taken[sort.Search(len(taken), func(i int) bool { return taken[i].High >= c.Faces.Low }):]
	if len(taken) == 0 || taken[0].Low > c.Faces.High {
		return []Claim{c}
	}
	keep := func(part dice.Range) {
		if !s.rollable(part).Empty() {
			left = append(left, Claim{Faces: part, Row: c.Row, Label: c.Label})
		}
	}
	rest := c.Faces
	for ; len(taken) > 0 && taken[0].Low <= rest.High; taken = taken[1:] {
		keep(dice.Range{Low: rest.Low, High: taken[0].Low - 1})
		rest.Low = taken[0].High + 1
	}
	keep(rest)
	return left
}
