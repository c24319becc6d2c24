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
func ReadClaims(rows tree.Value, on dice.Dice) []Claim {
	var settled, laid []Claim
	entries, readable := rows.Entries(math.MaxInt), rows.IsTable() // the limit is on what the tweaks leave
	for i, row := range entries {
		if faces, ok := row.KeyRange(on); ok {
			laid = append(laid, Claim{faces, row, "row " + row.Key()})
		} else {
			readable = false
		}
		if i == len(entries)-1 || entries[i+1].Layer() != row.Layer() {
			if settled, laid = layOver(settled, laid, on), nil; len(settled) > MaxRows {
				row.Fail(fmt.Sprintf("this table has more than %d rows", MaxRows), "split it into smaller tables")
				return nil
			}
		}
	}
	if readable {
		checkCover(settled, on, rows)
	}
	return slices.SortedStableFunc(slices.Values(settled), byFaces)
}

// layOver gives up, with more than MaxRows claims, as soon as there are too many.
func layOver(settled, laid []Claim, on dice.Dice) (result []Claim) {
	taken, same := union(laid), make(map[dice.Range]tree.Value, len(settled))
	for _, old := range settled {
		same[old.Faces] = old.Row
		if result = append(result, old.without(taken, on)...); len(result) > MaxRows {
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
func (c Claim) without(taken []dice.Range, on dice.Dice) (left []Claim) {
	taken = taken[sort.Search(len(taken), func(i int) bool { return taken[i].High >= c.Faces.Low }):]
	if len(taken) == 0 || taken[0].Low > c.Faces.High {
		return []Claim{c}
	}
	keep := func(part dice.Range) {
		if !part.Empty() && (on.Count == 0 || !dice.Overlap(part, on.Reach()).Empty()) {
			left = append(left, Claim{part, c.Row, c.Label})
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
