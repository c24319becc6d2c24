package rules

import "overcrit/rules/internal/campaign"

// WordsFile returns a campaign's printed words as a tweak, to reword or translate: those of some areas, or else all.
// It fails on an unknown area.
func WordsFile(c *Campaign, areas ...string) ([]byte, error) { return campaign.WordsFile(c, areas) }

// TextFile returns the names, handouts and table rows of a campaign's rules as a tweak that changes no figure.
func TextFile(c *Campaign) []byte { return campaign.TextFile(c) }
