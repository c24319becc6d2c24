package change

import (
	"cmp"
	"maps"
	"slices"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/table"
)

// pictures lists what has changed in the rows' art and the picture files. These are no rules, so players are not told.
func (c comparison) pictures() (changes list) {
	key := func(t *table.Table) string { return names.Fold(t.ID) }
	pair(c.before.Tables, c.after.Tables, key, func(old, now *table.Table) {
		if old != nil && now != nil {
			changes.add(c.rowArt(old, now))
		}
	})
	old := campaign.PictureCodes(c.before)
	if len(old) == 0 {
		return changes
	}
	now := campaign.PictureCodes(c.after)
	for _, path := range slices.Sorted(maps.Keys(now)) {
		if old[path] != "" && old[path] != now[path] {
			changes.add(Change{Subject: c.Say("change.picture", "name", path), Note: c.Say("change.changed")})
		}
	}
	return changes
}

// rowArt compares what a table's rows put on their cards. It names a few rows, and counts more.
func (c comparison) rowArt(before, after *table.Table) Change {
	const mostNamed = 8
	change, unset := Change{System: after.System, Subject: c.Say("change.table_art", "name", after.Name)}, c.Say("change.not_set")
	key := func(row table.Row) string { return cmp.Or(row.Title, row.Faces.Typed(after.Die)) }
	pair(before.Rows, after.Rows, key, func(old, now table.Row) {
		if old.At.File != "" && now.At.File != "" {
			change.compare(key(now), cmp.Or(old.Picture, old.Art, unset), cmp.Or(now.Picture, now.Art, unset))
		}
	})
	if len(change.Figures) > mostNamed {
		change.Note, change.Figures = c.Count("change.rows_changed", len(change.Figures)), nil
	}
	return change
}
