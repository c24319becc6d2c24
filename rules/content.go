package rules

import (
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
)

// Prose, with its markup read and its references filled in.
type (
	Text      = prose.Text
	Paragraph = prose.Paragraph
	Span      = prose.Span
)

// A handout and its parts.
type (
	Handout   = handout.Handout
	Section   = handout.Section
	Step      = handout.Step
	BlockStat = handout.BlockStat
	Chart     = handout.Chart
	Column    = handout.Column
	Cell      = handout.Cell
)

// A roll table, and a deck drawn from one.
type (
	Table = table.Table
	Row   = table.Row
	Deck  = campaign.Deck
	Draw  = table.Draw
)

// The ways to draw a deck.
const (
	Fair   = table.Fair
	Random = table.Random
	Each   = table.Each
)

// MaxSeverity is the worst that a row can be.
const MaxSeverity = table.MaxSeverity

// DamageChart returns the damage for every roll on the chart against every AC, with stunning results in bold.
func DamageChart(s *D100) *Chart { return handout.DamageChart(s) }

// ClassChart returns each d20 class with its hit die, least hit points and bonuses, or nil if the campaign lacks those rules.
func ClassChart(c *Campaign) *Chart {
	if c.D20 == nil {
		return nil
	}
	return handout.ClassChart(campaign.D20(c), c.Words)
}
