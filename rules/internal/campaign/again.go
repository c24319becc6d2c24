package campaign

import (
	"maps"

	"overcrit/rules/internal/prose"
)

// A comparison reads a campaign a second time, to see it in other words or without all that is worked out.

// Again compiles a campaign's files, or some like them, once more. Its handouts have only what was written in them,
// and none of the charts that follow from the rules. It is nil if the rules do not compile.
func Again(c *Campaign, files Files) *Campaign {
	again, _ := (&Campaign{Files: files, fsys: c.fsys, chartsFor: []string{}}).compileFiles()
	return again
}

// AsWritten is Again without the amendments for a replaced or dropped rule, which also follow from the rules.
func AsWritten(c *Campaign, files Files) *Campaign {
	again, _ := (&Campaign{Files: files, fsys: c.fsys, chartsFor: []string{}, unamended: true}).compileFiles()
	return again
}

// Citer returns a reader of prose that fills in references as the campaign's pages do.
func Citer(c *Campaign) *prose.Citer {
	computed := usualTitles(c.Words)
	for _, game := range Games(c) {
		maps.Copy(computed, game.Citable())
	}
	return prose.NewCiter(c.root, computed, c.Words)
}
