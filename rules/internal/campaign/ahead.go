package campaign

import (
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// readAhead reads the titles, dice and card options that prose may cite, before any prose is read.
// So a reference prints the same wherever it stands. Their mistakes are reported when their own turn comes.
func readAhead(root *tree.Table) {
	tables := names.IndexOf(tree.Each(root.Get("tables"), table.MaxRows, func(t *tree.Table) names.Entry {
		t.Get("die").Dice()
		return t.Entry("title")
	}))
	tree.Each(root.Get("handouts"), table.MaxRows, func(t *tree.Table) names.Entry { return t.Entry("title") })
	new(Deck).readOptions(root.Get("cards").Table())
	tree.Each(root.Get("decks"), table.MaxRows, func(t *tree.Table) string {
		new(Deck).readOptions(t)
		source, _ := tables.Find(t.Get("table").NameOr(t.Key()))
		return t.Get("title").NameOr(source.Name)
	})
}
