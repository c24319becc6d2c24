package campaign

import (
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// These are functions because a method of Campaign would be public.

// Tree returns the campaign's settings, rules and tweaks as they were merged, with values in their printed form.
func Tree(c *Campaign) *tree.Node { return c.root }

// Merged is Tree with every value as it was typed, and nothing from a language or a linked file.
func Merged(c *Campaign) *tree.Node {
	again, log := &Campaign{Files: c.Files, root: &tree.Node{}}, new(diag.Log)
	base := parseAll(c.Files.Rules, log)
	if c.Files.Dir != "" {
		base = append(base, parse(c.Files.Settings, log))
	}
	again.merge(base, parseAll(c.Files.Tweaks, log), log)
	return again.root
}
