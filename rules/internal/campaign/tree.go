package campaign

import "overcrit/rules/internal/tree"

// Tree returns the campaign's settings, rules and tweaks as they were merged, with values in their printed form.
func Tree(c *Campaign) *tree.Node { return c.root }
