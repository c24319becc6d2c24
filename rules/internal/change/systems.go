package change

import (
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/tree"
)

// A system is what is particular to comparing the rules of one that is written in Go.
type system struct {
	id   string
	odds func(comparison) list

	// The rest may be nil.

	// whole compares the headings that are one thing, and not a set of figures, by their folded keys.
	whole map[string]func(c comparison, old, now *tree.Node) Change
	// place says what it can of the value that some keys lead to.
	place func(c comparison, path []string) place
	// pin returns the lines of a tweak that keep its figures as they are under another unit of weight.
	pin func(*campaign.Campaign) string
}

// systems are in the order that they are reported.
var systems = []system{houseSystem, percentileSystem}
