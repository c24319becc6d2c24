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
	// key is the label that the row is printed under, if it has no range.
	key string
}

// A scale is the totals that a set of rows must cover.
type scale struct {
	on dice.Dice
	// modified lets the rows run past the dice, and gaps lets them skip totals.
	modified, gaps bool
	// beyond is a further way out for rows that the dice cannot reach.
	beyond string
}

// rollable returns the part of r that can come up.
func (s scale) rollable(r dice.Range) dice.Range {
	if s.on.Count == 0 || s.modified && dice.Overlap(r, s.on.Reach()) != r {
		return r
	}
	return dice.Rollable(r, s.on)
}

// checkCover logs every face of the dice that has no claim or two, and every claim that the dice cannot reach.
// With no dice, only the faces between the claims count. whole is where to report that there are no claims.
func (s scale) checkCover(claims []Claim, whole tree.Value) {
	if len(claims) == 0 {
		whole.Fail(fmt.Sprintf("%q is empty", whole.Key()), "give it an entry for every face of the dice")
		return
	}
	claims = slices.SortedStableFunc(slices.Values(claims), byFaces)
	reach := s.on.Reach()
	switch {
	case s.on.Count == 0:
		reach = dice.Range{Low: claims[0].Faces.Low, High: -dice.Endless}
	case s.modified:
		reach.Low = min(reach.Low, claims[0].Faces.Low)
	default:
		s.checkReach(claims)
	}
	claims = slices.DeleteFunc(claims, func(c Claim) bool { return s.rollable(c.Faces).Empty() })
	var previous, blamed *Claim
	covered := reach.Low - 1
	for i := range claims {
		claim := &claims[i]
		faces := s.rollable(claim.Faces)
		if gap := s.rollable(dice.Range{Low: covered + 1, High: faces.Low - 1}); !gap.Empty() && !s.gaps {
			reportGap(gap, s.on, previous, claim, whole)
		} else if faces.Low <= covered && previous != blamed {
			// A row typed too wide is one mistake, however many others it runs over.
			others := sort.Search(len(claims[i+1:]), func(j int) bool { return claims[i+1+j].Faces.Low > covered })
			reportOverlap(dice.Range{Low: faces.Low, High: min(covered, faces.High)}, s.on, previous, claim, others)
			blamed = previous
		}
		if faces.High > covered {
			previous, covered = claim, faces.High
		}
	}
	if previous != nil && covered < reach.High {
		reportGap(s.rollable(dice.Range{Low: covered + 1, High: reach.High}), s.on, previous, nil, whole)
	}
}

func byFaces(a, b Claim) int { return cmp.Compare(a.Faces.Low, b.Faces.Low) }

// checkReach takes many rows out of reach for one mistake, in the dice.
func (s scale) checkReach(claims []Claim) {
	const mostListed = 3
	reach := s.on.Reach()
	rolls := fmt.Sprintf("%s rolls %d to %d", s.on, reach.Low, reach.High)
	if dice.InDigits(s.on) {
		rolls += fmt.Sprintf(", in digits of 1 to %d", s.on.Sides)
	}
	beyond := slices.DeleteFunc(slices.Clone(claims), func(c Claim) bool {
		return (c.Faces.Low >= reach.Low || c.Faces.Low == -dice.Endless) && (c.Faces.High <= reach.High || c.Faces.High == dice.Endless) && !s.rollable(c.Faces).Empty()
	})
	if len(beyond) > mostListed {
		beyond[0].Row.Fail(fmt.Sprintf("%s and %d more cannot be rolled: %s", beyond[0].Label, len(beyond)-1, rolls), "change the dice, or remove those rows"+s.beyond)
		return
	}
	for _, c := range beyond {
		if within := s.rollable(c.Faces); within.Empty() {
			c.Row.Fail(fmt.Sprintf("%s cannot be rolled: %s", c.Label, rolls), "remove it, or change the dice"+s.beyond)
		} else {
			c.Row.Fail(fmt.Sprintf("part of %s cannot be rolled: %s", c.Label, rolls), "make it "+within.Typed(s.on)+", or change the dice"+s.beyond)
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
