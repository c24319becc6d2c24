package campaign

import (
	"fmt"
	"slices"
	"testing"

	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// Register adds a system to the registry until a test ends. That test must not be parallel.
func Register(t *testing.T, id string, read func(tree.Value, *words.Words) Game) {
	// A campaign may be copied, so its game goes by the files that it was read from.
	games, before := map[string]Game{}, registry
	files := func(c *Campaign) string { return fmt.Sprint(c.Files.Rules, c.Files.Tweaks) }
	registry = append(slices.Clip(registry), system{
		id:   id,
		read: func(c *Campaign, value tree.Value) { games[files(c)] = read(value, c.Words) },
		of:   func(c *Campaign) Game { return games[files(c)] },
	})
	t.Cleanup(func() { registry = before })
}
