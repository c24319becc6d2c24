package rules

import "overcrit/rules/internal/change"

// What differs between two campaigns.
type (
	Changes       = change.Changes
	Change        = change.Change
	ChangedFigure = change.Figure
)

// Compare reports the rules, the characters' figures and the odds that differ, in the words of after.
func Compare(before, after *Campaign) Changes { return change.Between(before, after, after.Words) }
