package table

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/tree"
)

// A Claim is the faces that one row takes, and the row.
type Claim struct {
	Faces dice.Range
	Row   tree.Value
	// Label is what messages call the row.
	Label string
}

// checkCover logs every face of the dice that has no claim or two, and every claim that the dice cannot reach.
// With no dice, only the faces between the claims count. whole is where to report that there are no claims.
func checkCover(claims []Claim, on dice.Dice, whole tree.Value) {
	if len(claims) == 0 {
		whole.Fail(fmt.Sprintf("%q is empty", whole.Key()), "give it an entry for every face of the dice")
		return
	}
	claims = slices.SortedStableFunc(slices.Values(claims), byFaces)
	reach := on.Reach()
	if on.Count == 0 {
		reach = dice.Range{Low: claims[0].Faces.Low, High: dice.Endless}
	} else {
		checkReach(claims, on)
	}
	claims = slices.DeleteFunc(claims, func(c Claim) bool { return dice.Overlap(c.Faces, reach).Empty() })
	var previous, blamed *Claim
	covered := reach.Low - 1
	for i := range claims {
		claim := &claims[i]
		faces := dice.Overlap(claim.Faces, reach)
		if faces.Low > covered+1 {
			reportGap(dice.Range{Low: covered + 1, High: faces.Low - 1}, on, previous, claim, whole)
		} else if faces.Low <= covered && previous != blamed {
			// A row typed too wide is one mistake, however many others it runs over.
			others := sort.Search(len(claims[i+1:]), func(j int) bool { return claims[i+1+j].Faces.Low > covered })
			reportOverlap(dice.Range{Low: faces.Low, High: min(covered, faces.High)}, on, previous, claim, others)
			blamed = previous
		}
		if faces.High > covered {
			previous, covered = claim, faces.High
		}
	}
	if on.Count > 0 && previous != nil && covered < reach.High {
		reportGap(dice.Range{Low: covered + 1, High: reach.High}, on, previous, nil, whole)
	}
}

func byFaces(a, b Claim) int { return cmp.Compare(a.Faces.Low, b.Faces.Low) }

// checkReach takes many rows out of reach for one mistake, in the dice.
func checkReach(claims []Claim, on dice.Dice) {
	const mostListed = 3
	reach := on.Reach()
	rolls := fmt.Sprintf("%s rolls %d to %d", on, reach.Low, reach.High)
	beyond := slices.DeleteFunc(slices.Clone(claims), func(c Claim) bool {
		return (c.Faces.Low >= reach.Low || c.Faces.Low == -dice.Endless) && (c.Faces.High <= reach.High || c.Faces.High == dice.Endless) && !dice.Overlap(c.Faces, reach).Empty()
	})
	if len(beyond) > mostListed {
		beyond[0].Row.Fail(fmt.Sprintf("%s and %d more cannot be rolled: %s", beyond[0].Label, len(beyond)-1, rolls), "change the dice, or remove those rows")
		return
	}
	for _, c := range beyond {
		if within := dice.Overlap(c.Faces, reach); within.Empty() {
			c.Row.Fail(fmt.Sprintf("%s cannot be rolled: %s", c.Label, rolls), "remove it, or change the dice")
		} else {
			c.Row.Fail(fmt.Sprintf("part of %s cannot be rolled: %s", c.Label, rolls), "make it "+within.Typed(on)+", or change the dice")
		}
	}
}

func reportGap(gap dice.Range, on dice.Dice, before, after *Claim, whole tree.Value) {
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
	whole.Log().Error(tree.Latest(append(rows, whole.LastRemoval())...), message, "add an entry for "+gap.Typed(on)+", or widen its neighbour")
}

// reportOverlap is given how many others the first claim also runs over.
func reportOverlap(overlap dice.Range, on dice.Dice, first, second *Claim, others int) {
	message := fmt.Sprintf("%s and %s overlap on %s", first.Label, second.Label, overlap.Typed(on))
	at, other := tree.Latest(second.Row, first.Row), first
	if others > 0 {
		at, message = tree.Latest(first.Row, second.Row), fmt.Sprintf("%s, and %s overlaps %d more", message, first.Label, others)
	}
	if at != second.Row.Latest() {
		other = second
	}
	second.Row.Log().Error(at, message, fmt.Sprintf("each face belongs to one entry: narrow this one, or the other at %s", other.Row.At()))
}
