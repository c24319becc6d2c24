package change

import (
	"maps"
	"slices"

	"overcrit/rules/internal/campaign"
)

// pictures lists the files that have changed under the same name. A change of name shows where it was typed.
func pictures(before, after *campaign.Campaign) (changes list) {
	old := campaign.PictureCodes(before)
	if len(old) == 0 {
		return nil
	}
	now := campaign.PictureCodes(after)
	for _, path := range slices.Sorted(maps.Keys(now)) {
		if old[path] != "" && old[path] != now[path] {
			changes.add(Change{Subject: path + " (picture)", Note: "changed"})
		}
	}
	return changes
}
