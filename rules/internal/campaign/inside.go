package campaign

import (
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/tree"
)

// These are functions because a method of Campaign would be public.

// Tree returns the campaign's settings, rules and tweaks as they were merged, with values in their printed form.
func Tree(c *Campaign) *tree.Node { return c.root }

// D20 returns the whole of the campaign's d20 rules, or nil.
func D20(c *Campaign) *d20.System { return c.d20 }
