package table

import (
	"cmp"
	"fmt"
	"slices"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A Claim is the faces that one row takes, and the row.
type Claim struct {
	Faces dice.Range
	Row   tree.Value
	// Label is what messages call the row.
	Label string
}

// CheckCover logs every face of the dice that has no claim or two, and every claim that the dice cannot reach.
// With no dice, only the faces between the claims count. whole is where to report that there are no claims.
func CheckCover(claims []Claim, on dice.Dice, whole tree.Value) {
	if len(claims) == 0 {
		whole.Fail(fmt.Sprintf("%q is empty", whole.Key()), "give it an entry for every face of the dice")
		return
	}
	claims = slices.SortedStableFunc(slices.Values(claims), byFaces)
	reach := on.Reach()
	if on.Count == 0 {
		reach = dice.Range{Low: claims[0].Faces.Low, High: dice.Endless}
	}
	var previous *Claim
	covered := reach.Low - 1
	for i := range claims {
		claim := &claims[i]
		faces := claim.Faces.Within(reach)
		if on.Count > 0 {
			claim.checkReach(on)
		}
		if faces.Empty() {
			continue
		}
		if faces.Low > covered+1 {
			reportGap(dice.Range{Low: covered + 1, High: faces.Low - 1}, on, previous, claim)
		} else if faces.Low <= covered {
			reportOverlap(dice.Range{Low: faces.Low, High: min(covered, faces.High)}, on, previous, claim)
		}
		if faces.High > covered {
			previous, covered = claim, faces.High
		}
	}
	if on.Count > 0 && previous != nil && covered < reach.High {
		reportGap(dice.Range{Low: covered + 1, High: reach.High}, on, previous, nil)
	}
}

func byFaces(a, b Claim) int { return cmp.Compare(a.Faces.Low, b.Faces.Low) }

func (c *Claim) checkReach(on dice.Dice) {
	reach := on.Reach()
	within := c.Faces.Within(reach)
	rolls := fmt.Sprintf("%s rolls %d to %d", on, reach.Low, reach.High)
	switch {
	case within.Empty():
		c.Row.Fail(fmt.Sprintf("%s cannot be rolled: %s", c.Label, rolls), "remove it, or change the dice")
	case c.Faces.Low < reach.Low && c.Faces.Low != -dice.Endless, c.Faces.High > reach.High && c.Faces.High != dice.Endless:
		c.Row.Fail(fmt.Sprintf("part of %s cannot be rolled: %s", c.Label, rolls), "make it "+within.Typed(on)+", or change the dice")
	}
}

func reportGap(gap dice.Range, on dice.Dice, before, after *Claim) {
	message := "nothing covers " + gap.Typed(on)
	var rows []tree.Value
	switch {
	case before == nil:
		message, rows = message+", before "+after.Label, []tree.Value{after.Row}
	case after == nil:
		message, rows = message+", after "+before.Label, []tree.Value{before.Row}
	default:
		message, rows = fmt.Sprintf("%s, between %s and %s", message, before.Label, after.Label), []tree.Value{after.Row, before.Row}
	}
	rows[0].Log().Error(tree.Latest(rows...), message, "add an entry for "+gap.Typed(on)+", or widen its neighbour")
}

func reportOverlap(overlap dice.Range, on dice.Dice, first, second *Claim) {
	at, other := tree.Latest(second.Row, first.Row), first
	if at == first.Row.Latest() && at != second.Row.Latest() {
		other = second
	}
	second.Row.Log().Error(at, fmt.Sprintf("%s and %s overlap on %s", first.Label, second.Label, overlap.Typed(on)),
		fmt.Sprintf("each face belongs to one entry: narrow this one, or the other at %s", other.Row.At()))
}

// ReadClaims reads a collection keyed by ranges. Each tweak's rows take just the faces that they name
// from the rows before; one with exactly another's faces changes only the keys that it gives.
func ReadClaims(rows tree.Value, on dice.Dice) []Claim {
	var settled, laid []Claim
	entries := rows.Entries(MaxRows)
	readable := len(entries) > 0 || !rows.IsTable() || rows.Empty()
	for i, row := range entries {
		if faces, ok := row.KeyRange(on); ok {
			laid = append(laid, Claim{faces, row, "row " + row.Key()})
		} else {
			readable = false
		}
		if i == len(entries)-1 || entries[i+1].Layer() != row.Layer() {
			settled, laid = layOver(settled, laid, on), nil
		}
	}
	if readable && rows.IsTable() {
		CheckCover(settled, on, rows)
	}
	return slices.SortedStableFunc(slices.Values(settled), byFaces)
}

func layOver(settled, laid []Claim, on dice.Dice) []Claim {
	var added []Claim
	for _, claim := range laid {
		remove, replace := claim.Row.Directive("remove"), claim.Row.Directive("replace")
		var remnants []Claim
		settled = slices.DeleteFunc(settled, func(old Claim) bool {
			if old.Faces.Within(claim.Faces).Empty() {
				return false
			}
			if old.Faces == claim.Faces && !replace {
				claim.Row = claim.Row.Over(old.Row)
			}
			remnants = append(remnants, old.without(claim.Faces, on)...)
			return true
		})
		settled = append(settled, remnants...)
		if !remove {
			added = append(added, claim)
		}
	}
	return append(settled, added...)
}

// without returns what is left of a claim on either side of taken.
func (c Claim) without(taken dice.Range, on dice.Dice) (left []Claim) {
	for _, side := range []dice.Range{{Low: c.Faces.Low, High: taken.Low - 1}, {Low: taken.High + 1, High: c.Faces.High}} {
		if !side.Empty() && (on.Count == 0 || !side.Within(on.Reach()).Empty()) {
			left = append(left, Claim{side, c.Row, c.Label})
		}
	}
	return left
}

// An Outcome is a named result of one roll, such as a hit location.
type Outcome struct {
	names.Entry
	Faces dice.Range
}

// ReadOutcomes reads a collection of entries, each with a name and a range, that must cover the dice.
// They come back in the order of their ranges. more reads any other keys.
func ReadOutcomes(collection tree.Value, on dice.Dice, most int, more func(id string, entry *tree.Table)) []Outcome {
	var claims []Claim
	outcomes := tree.Each(collection, most, func(entry *tree.Table) Outcome {
		value := entry.Need("range")
		faces, ok := value.Range(on)
		if ok {
			claims = append(claims, Claim{faces, value, fmt.Sprintf("%q", entry.Key())})
		}
		outcome := Outcome{entry.Entry("name"), faces.Within(on.Reach())}
		more(outcome.ID, entry)
		return outcome
	})
	if collection.IsTable() && len(claims) == len(outcomes) && (len(claims) > 0 || collection.Empty()) {
		CheckCover(claims, on, collection)
	}
	slices.SortStableFunc(outcomes, func(a, b Outcome) int { return a.Faces.Low - b.Faces.Low })
	return outcomes
}
