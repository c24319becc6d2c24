package change

import (
	"maps"
	"slices"

	"overcrit/rules/internal/campaign"
)

// pictures lists the picture files that have changed. These are no rules, so players are not told.
func (c comparison) pictures() (changes list) {
	old := campaign.PictureCodes(c.original.Campaign)
	if len(old) == 0 {
		return nil
	}
	now := campaign.PictureCodes(c.after.Campaign)
	for _, path := range slices.Sorted(maps.Keys(now)) {
		if old[path] != "" && old[path] != now[path] {
			changes.add(Change{Subject: c.Say("change.picture", "name", path), Note: c.Say("change.changed")})
		}
	}
	return changes
}
