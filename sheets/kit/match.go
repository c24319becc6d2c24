package kit

import (
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// Match reads a name as a character sheet does, so that "chain mail" and "3 torches" are understood.
// It returns the id of the entry that is meant, or "", and how many of it if the words say.
func (k *Kit) Match(entries []rules.Entry, typed string) (id string, count int) {
	w := k.Campaign.Words
	i, count := boxes.NewList(w, boxes.Listings(entries), w.Choices("match.armour_suffixes")...).FindCounted(typed)
	if i < 0 {
		return "", 0
	}
	return entries[i].ID, count
}
