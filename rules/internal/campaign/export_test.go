package campaign

import (
	"slices"
	"testing"

	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// Register adds a system to the registry until a test ends. That test must not be parallel.
func Register(t *testing.T, id string, read func(tree.Value, *words.Words) Game) {
	games, before := map[*Campaign]Game{}, registry
	registry = append(slices.Clip(registry), system{
		id:   id,
		read: func(c *Campaign, value tree.Value) { games[c] = read(value, c.Words) },
		of:   func(c *Campaign) Game { return games[c] },
	})
	t.Cleanup(func() { registry = before })
}
