package change

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/exact"
)

// pairParty knows a character by their name; failing that, by their file, so that a new name is a change and not a stranger.
func pairParty(before, after *campaign.Campaign, visit func(old, now campaign.Member)) {
	was, is := namesIn(before), namesIn(after)
	pair(campaign.Party(before), campaign.Party(after), func(m campaign.Member) string {
		if was[m.Name()] && is[m.Name()] {
			return m.System() + " " + m.Name()
		}
		return m.System() + "/" + filepath.Base(m.File())
	}, visit)
}

func namesIn(c *campaign.Campaign) map[string]bool {
	known := map[string]bool{}
	for _, member := range campaign.Party(c) {
		known[member.Name()] = true
	}
	return known
}

func (c comparison) characters() list {
	before, after, none := c.before, c.after, c.Say("change.none")
	changes := list{}
	pairParty(before, after, func(old, now campaign.Member) {
		change := Change{System: cmp.Or(now, old).System(), Subject: cmp.Or(now, old).Name()}
		switch (campaign.Member{}) {
		case old:
			change.Note = c.Say("change.character.joins")
		case now:
			change.Note = c.Say("change.character.left")
		default:
			id := func(stat character.Stat) string { return stat.ID }
			pair(c.figuresOf(before, old), c.figuresOf(after, now), id, func(old, now character.Stat) {
				change.compare(cmp.Or(now.Label, old.Label), cmp.Or(old.Value, none), cmp.Or(now.Value, none))
			})
			if change.Figures == nil && !bytes.Equal(old.Encode(before), now.Encode(after)) {
				change.Note = c.Say("change.character.other_details")
			}
		}
		changes.add(change)
	})
	return changes
}

// figuresOf lists a character's figures, the headlines first, and then who they are.
func (c comparison) figuresOf(side *campaign.Campaign, m campaign.Member) []character.Stat {
	profile, person := campaign.GameOf(side, m.System()).Profile(m, c.Words), m.Person()
	var headlines, others []character.Stat
	for _, stat := range profile.Stats {
		if stat.Weight && stat.Value != "" {
			stat.Value = c.Say("format.weight", "n", stat.Value, "unit", c.unitOf(side))
		}
		if stat.Headline {
			headlines = append(headlines, stat)
		} else {
			others = append(others, stat)
		}
	}
	detail := func(id, value string) character.Stat {
		return character.Stat{ID: "person " + id, Label: c.Say("change.character." + id), Value: value}
	}
	all := append(append(headlines, others...),
		detail("level", exact.Figure(profile.Level)), detail("name", person.Name), detail("class", profile.Class), detail("player", person.Player))
	return slices.DeleteFunc(all, func(stat character.Stat) bool { return stat.Label == "" })
}
