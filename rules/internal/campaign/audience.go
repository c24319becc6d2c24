package campaign

import (
	"slices"

	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
)

// moveSecretTables takes the GM's tables out of the players' handouts. A handout that holds nothing else becomes
// the GM's; from any other, they go to a handout of their own, whose id ends in "-gm".
func (c *Campaign) moveSecretTables() {
	secret := func(section handout.Section) bool { return section.Table != nil && section.Table.GMOnly }
	for _, h := range c.Handouts {
		if h.GMOnly || !slices.ContainsFunc(h.Sections, secret) {
			continue
		}
		open := slices.DeleteFunc(slices.Clone(h.Sections), secret)
		if len(open) == 0 {
			h.GMOnly = true
			continue
		}
		moved := *h
		moved.GMOnly, moved.Sections = true, slices.DeleteFunc(h.Sections, func(section handout.Section) bool { return !secret(section) })
		for taken := true; taken; {
			moved.ID += "-gm"
			_, taken = names.IndexOf(c.Handouts).Find(moved.ID)
		}
		// A handout with a page for each section stays that way.
		if h.Pages == len(open)+len(moved.Sections) && !slices.ContainsFunc(slices.Concat(open, moved.Sections), func(s handout.Section) bool { return s.Headline == "" }) {
			h.Pages, moved.Pages = len(open), len(moved.Sections)
		}
		h.Sections, c.Handouts = open, append(c.Handouts, &moved)
	}
}
