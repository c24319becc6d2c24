package change

import (
	"cmp"
	"strings"

	"overcrit/rules/internal/tree"
)

// figures compares every value in a table, at any depth. within names the inner table that it is in.
func figures(change *Change, within string, old, now *tree.Node) {
	pair(childrenOf(old), childrenOf(now), keyOf, func(old, now *tree.Node) {
		either := cmp.Or(now, old)
		name := figureName(within, either.Key)
		switch {
		case keyOf(either) == "text", keyOf(either) == "sections": // prose is reported in words, not figures
		case either.Kind == tree.KindTable && (old == nil || old.Kind == tree.KindTable):
			figures(change, name, old, now)
		default:
			figure(change, name, old, now)
		}
	})
}

func figure(change *Change, name string, old, now *tree.Node) {
	before, after := valueOf(old), valueOf(now)
	// A key that is left out means none, so stating that is no change.
	if old == nil && (after == "0" || after == "no") || now == nil && (before == "0" || before == "no") {
		return
	}
	key := cmp.Or(now, old).Key
	change.compare(name, withUnit(name, key, before), withUnit(name, key, after))
}

func valueOf(n *tree.Node) string {
	if n == nil {
		return ""
	}
	var parts []string
	for _, child := range n.Children {
		parts = append(parts, strings.TrimSpace(word(child.Key)+" "+valueOf(child)))
	}
	plain := strings.Join(strings.Fields(n.Text), " ")
	return cmp.Or(strings.Join(parts, ", "), map[string]string{"true": "yes", "false": "no"}[plain], plain)
}
