package campaign

import (
	"slices"
	"testing"

	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// Register adds a system to the registry until a test ends. That test must not be parallel.
func Register(t *testing.T, id string, read func(tree.Value, *words.Words) Game) {
	// A campaign may be copied, so its game goes by its words, which each reading makes anew.
	games, before := map[*words.Words]Game{}, registry
	registry = append(slices.Clip(registry), system{
		id:   id,
		read: func(c *Campaign, value tree.Value) { games[c.Words] = read(value, c.Words) },
		of:   func(c *Campaign) Game { return games[c.Words] },
	})
	t.Cleanup(func() { registry = before })
}
