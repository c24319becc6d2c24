// Package audience reads who may see a handout, table, deck or creature.
package audience

import "overcrit/rules/internal/tree"

// The audiences.
const (
	Players = "players"
	GM      = "gm"
)

// Read returns an entry's audience, or "" if it states none.
func Read(t *tree.Table) string {
	value := t.Get("audience")
	if !value.Exists() {
		return ""
	}
	return value.Choice(GM, Players)
}
