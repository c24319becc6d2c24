package campaign

import (
	"slices"

	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// moveSecretTables takes the GM's tables and sections out of the players' handouts. A handout that holds nothing else
// becomes the GM's; from any other, they go to a handout of their own, whose id ends in "-gm". If a page's author
// hid some of it, that handout is the whole page, since a secret means little away from what it is about.
func (c *Campaign) moveSecretTables() {
	secret := func(s handout.Section) bool { return s.GMOnly || s.Table != nil && s.Table.GMOnly }
	if slices.ContainsFunc(c.Handouts, func(h *handout.Handout) bool { return handout.SecretKeys(h) != nil }) {
		c.root = c.root.Apart("handouts") // an editor must find each section where it was typed
	}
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
		moved.GMOnly = true
		for taken := true; taken; {
			moved.ID += "-gm"
			_, taken = names.IndexOf(c.Handouts).Find(moved.ID)
		}
		ownPages := h.Pages == len(h.Sections) && !slices.ContainsFunc(h.Sections, func(s handout.Section) bool { return s.Headline == "" })
		if slices.ContainsFunc(h.Sections, func(s handout.Section) bool { return s.GMOnly && s.Box }) {
			moved.Pages = 0
		} else if moved.Sections = slices.DeleteFunc(h.Sections, func(s handout.Section) bool { return !secret(s) }); ownPages {
			h.Pages, moved.Pages = len(open), len(moved.Sections) // a handout with a page for each section stays that way
		}
		h.Sections, c.Handouts = open, append(c.Handouts, &moved)
		c.moveSecretKeys(h, moved.ID)
	}
}

// moveSecretKeys does the same in the printed tree, from which the players' slip of changes is made.
func (c *Campaign) moveSecretKeys(h *handout.Handout, to string) {
	handouts, moved := c.root.Child("handouts"), tree.NewTable("sections", h.At)
	for _, key := range handout.SecretKeys(h) {
		moved.Children = append(moved.Children, handouts.Entry(h.ID).Child("sections").Take(key))
	}
	if moved.Children != nil {
		handouts.Default(tree.NewTable(to, h.At, moved))
	}
}
