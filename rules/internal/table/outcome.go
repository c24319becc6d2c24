package table

import (
	"fmt"
	"slices"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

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
			claims = append(claims, Claim{Faces: faces, Row: value, Label: fmt.Sprintf("%q", entry.Key())})
		}
		outcome := Outcome{entry.Entry("name"), dice.Overlap(faces, on.Reach())}
		more(outcome.ID, entry)
		return outcome
	})
	if on.Count > 0 && collection.IsTable() && len(claims) == len(outcomes) && (len(claims) > 0 || collection.Empty()) {
		scale{on: on}.checkCover(claims, collection)
	}
	slices.SortStableFunc(outcomes, func(a, b Outcome) int { return a.Faces.Low - b.Faces.Low })
	return outcomes
}
