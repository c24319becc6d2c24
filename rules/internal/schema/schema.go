// Package schema tells the generic tree what is particular to overcrit's files.
package schema

import (
	"overcrit/rules/internal/override"
	"overcrit/rules/internal/tree"
)

// Files is the schema of settings, rules, tweaks and characters.
var Files = tree.Schema{
	Verbatim: []string{"gear", "unmatched"},
	ByRange:  []string{"tables.*.rows", "d20.modifiers"},
	Free:     []string{"values", "words"},
	Merging:  override.Check,
}
