package change

import (
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/odds"
	"overcrit/rules/internal/tree"
)

var houseSystem = system{
	id:    d20.ID,
	odds:  comparison.headlines,
	whole: map[string]func(comparison, *tree.Node, *tree.Node) Change{"modifiers": comparison.modifiers},
}

// modifiers compares the bands that are left once each tweak has claimed its scores.
func (c comparison) modifiers(_, _ *tree.Node) Change {
	bands := func(of side) string {
		var all []string
		for _, m := range campaign.D20(of.Campaign).Modifiers {
			all = append(all, c.Range(m.Scores, dice.Dice{})+" "+exact.Signed(m.Value))
		}
		return c.Series(all)
	}
	change := Change{Subject: c.Say("change.modifiers")}
	change.compare("", bands(c.before), bands(c.after))
	return change
}

// headlines compares the main odds, if both sides use these rules.
func (c comparison) headlines() (changes list) {
	of := func(s side) []*odds.Headline {
		balance, err := odds.Of(campaign.D20(s.Campaign), nil, odds.Usual())
		if err != nil || !s.Uses(d20.ID) {
			return nil
		}
		return pointers(odds.Headlines(balance.D20, c.Words))
	}
	for old, now := range pairs(of(c.before), of(c.after), func(h *odds.Headline) string { return h.Key }) {
		if old != nil && now != nil {
			change := Change{System: d20.ID, Subject: now.Label}
			change.compare("", old.Value, now.Value)
			changes.add(change)
		}
	}
	return changes
}
