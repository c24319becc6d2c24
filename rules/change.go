package rules

import (
	"overcrit/rules/internal/change"
	"overcrit/rules/words"
)

// What differs between two campaigns.
type (
	Changes       = change.Changes
	Change        = change.Change
	ChangedFigure = change.Figure
)

// Compare reports in plain English the rules, the characters' figures and the odds that differ.
func Compare(before, after *Campaign) Changes { return CompareIn(after.Words.English(), before, after) }

// CompareIn is Compare in other words, such as a campaign's own for a slip.
func CompareIn(w *words.Words, before, after *Campaign) Changes {
	return change.Between(before, after, w)
}
