// Package handout reads handouts, and computes the charts that they ask for.
package handout

import (
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
)

// A Handout is sections to be set in columns. Its Name is its title.
type Handout struct {
	names.Entry
	Subtitle prose.Text
	// System is the id of the system that the handout belongs to, if any.
	System string
	// GMOnly keeps it from the players.
	GMOnly bool
	// Landscape turns the paper on its side.
	Landscape bool
	// Pages is the most that it may take, or 0 to flow on.
	Pages int
	// MinSize and MaxSize bound the body type, in points.
	MinSize, MaxSize float64
	// Grows lets a page with little on it have larger type than MaxSize. It is set unless that or the page count is stated.
	Grows    bool
	Sections []Section
	At       diag.Place

	// secretKeys are those of the sections that its file marks as the GM's.
	secretKeys []string
}

// SecretKeys returns the keys of the sections that a handout's file marks as the GM's.
func SecretKeys(h *Handout) []string { return h.secretKeys }

// A Section prints, in this order, whichever it has of a title, text, steps, a chart, a roll table and a note.
type Section struct {
	// Headline and Subtitle, if given, start a page with a masthead of their own.
	Headline string
	Subtitle prose.Text
	NewPage  bool
	// Columns is how many the page has where this section is, or 0 if that is not stated.
	// Sections that agree flow together.
	Columns int
	Box     bool
	// GMOnly marks what a page's author hid, which is also in a Box, and what goes with a table of the GM's.
	// No handout of the players' has such a section.
	GMOnly bool

	Title string
	// Level is 2 or 3 for a subheading.
	Level int
	// Stats, if it has any, make its title and text a stat block.
	Stats []BlockStat
	Text  prose.Text
	Steps []Step
	Chart *Chart
	Table *table.Table
	Note  prose.Text
	// Art is an emblem or "none", and Picture the path of a file. Either may be "".
	Art, Picture string
	// At is the most recently tweaked line of the section, or of the list that it charts.
	At diag.Place

	// untitled is set if no title is stated, not even a blank one.
	untitled bool
}

// A Step is one of a numbered sequence.
type Step struct {
	Title string
	Text  prose.Text
}

// A BlockStat is one figure of a creature, a spell or the like. It may have no label, as "Medium beast" has none.
type BlockStat struct{ Label, Value string }
