package campaign

import (
	"slices"

	"overcrit/rules/data"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/tree"
)

// addD20Defaults gives d20 rules the built-in headings for characters and creatures that they lack,
// as rules stored by earlier releases do. A tweak may remove the lists, but not what pages and sums need.
func addD20Defaults(root *tree.Node) {
	needed := []string{"field", "range", "thrown", "prone", "abilities"}
	lists := []string{"saves", "missiles", "classes", "creatures"}
	own := root.Child("d20")
	if own == nil || own.Kind != tree.KindTable {
		return
	}
	lacking := slices.DeleteFunc(slices.Concat(needed, lists), func(key string) bool {
		_, removed := own.RemovedAt(key)
		return own.Child(key) != nil || removed && !slices.Contains(needed, key)
	})
	if len(lacking) == 0 {
		return
	}
	const path = "rules/d20.toml"
	log := new(diag.Log)
	text, _ := data.Files().ReadFile(path) // embedded, so it cannot fail
	file := parse(File{BuiltinPrefix + path, text}, log)
	builtin := file.Child("d20")
	for _, creature := range builtin.Child("creatures").Children {
		if own.Child("armour").Child(creature.Child("armour").Text) == nil {
			creature.Take("armour") // it goes by its AC instead
		}
	}
	for _, key := range builtin.Keys() {
		if !slices.Contains(lacking, key) {
			builtin.Take(key)
		}
	}
	schema.Files.Merge(root, file, 0, log)
}
