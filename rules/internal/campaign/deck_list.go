package campaign

import (
	"fmt"
	"slices"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// defaultDecks are printed, if their tables exist, by a campaign that has no [decks].
var defaultDecks = []string{"overcrit", "critical-fail"}

func (c *Campaign) readDecks(root *tree.Table, tables names.Index[*table.Table], removed func(table string) bool) {
	poker := cardSizes["poker"]
	c.Cards = Deck{Draw: table.Fair, Cards: defaultCards, Seed: 1, Width: poker[0], Height: poker[1], Backs: "long-edge"}
	if seed := root.Get("seed"); seed.Exists() {
		c.Cards.set("seed", seed)
	}
	c.Cards.readOptions(root.Get("cards").Table())

	c.Decks = tree.Each(root.Get("decks"), table.MaxRows, func(t *tree.Table) Deck { return c.readDeck(t, tables, removed) })
	c.Decks = slices.DeleteFunc(c.Decks, func(d Deck) bool { return d.Table == nil })
}

// addUsualDecks adds the default decks, so that tweaks find them like any others. They come with
// the built-in rules; a campaign's own rules have them only if it lists no [decks].
func addUsualDecks(root *tree.Node, builtin bool) {
	tables, decks := root.Child("tables"), root.Child("decks")
	if tables == nil || decks != nil && (!builtin || decks.Kind != tree.KindTable) {
		return
	}
	if decks == nil {
		decks = root.Add("decks", tables.At)
	}
	for _, id := range defaultDecks {
		_, removed := decks.RemovedAt(id)
		if t := tables.Child(id); t != nil && t.Kind == tree.KindTable && !removed && decks.Child(id) == nil {
			decks.Add(id, t.At)
		}
	}
}

// readDeck gives a deck no table if that is unknown, or a tweak removed it.
func (c *Campaign) readDeck(t *tree.Table, tables names.Index[*table.Table], removed func(table string) bool) Deck {
	deck, source, readers := c.Cards, t.Get("table"), audience.Read(t)
	entry, id := t.Entry("title"), source.NameOr(t.Key())
	if !t.Exists() || removed(id) || t.Mistyped("table") {
		deck.readOptions(t)
		return deck
	}
	if found, ok := table.Find(source, id, tables, "deck"); ok {
		deck = deck.of(found)
		if entry.Name = t.Get("title").NameOr(found.Name); entry.Name != found.Name {
			entry.Name = prose.Plain(entry.Name)
		}
	}
	deck.readOptions(t)
	deck.Entry, deck.At = entry, t.At()
	if readers != "" {
		deck.GMOnly = readers == audience.GM
	}
	if deck.Table != nil && len(deck.Table.Rows) > 0 && !table.HasOdds(deck.Table) && deck.Draw != table.Each {
		t.Get("draw").Fail(fmt.Sprintf("the table %q has no die, so it cannot be drawn %q", deck.Table.ID, deck.Draw),
			`write draw = "each"`)
	}
	return deck
}
