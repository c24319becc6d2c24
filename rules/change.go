package rules

import "overcrit/rules/internal/change"

// What differs between two campaigns.
type (
	Changes       = change.Changes
	Change        = change.Change
	ChangedFigure = change.Figure
)

// Compare reports in a GM's words the rules, the characters' figures and the odds that differ.
func Compare(before, after *Campaign) Changes { return change.Between(before, after) }
