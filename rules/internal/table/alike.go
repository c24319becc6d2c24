package table

import (
	"reflect"
	"slices"

	"overcrit/rules/internal/prose"
)

// joinAlike makes one row of neighbours that a linked file repeats, as it does to give a result several faces.
// Rows that are typed in TOML, or tweaked, stay apart, and so do those that say nothing.
func joinAlike(drafts []draft) []draft {
	joined := make([]draft, 0, len(drafts))
	for _, d := range drafts {
		if last := len(joined) - 1; last >= 0 && alike(joined[last], d) {
			joined[last].Faces.High = d.Faces.High
			joined[last].share += d.share
		} else {
			joined = append(joined, d)
		}
	}
	return joined
}

func alike(a, b draft) bool {
	if !a.value.Linked() || !b.value.Linked() || a.next.Text() != b.next.Text() {
		return false
	}
	a.Faces, a.At, a.share = b.Faces, b.At, b.share
	says := func(text prose.Text) bool { return !isBlank(text) }
	return reflect.DeepEqual(a.Row, b.Row) && reflect.DeepEqual(a.note, b.note) &&
		(a.Title != "" || says(a.Text) || slices.ContainsFunc(a.Cells, says))
}
