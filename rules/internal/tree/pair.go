package tree

import (
	"iter"
	"slices"
)

// Pairs yields each entry of the table now with the entry of old that has its key, however either is spelt,
// and then each that only old has. The side that lacks an entry is nil, as either table may be.
func Pairs(old, now *Node) iter.Seq2[*Node, *Node] {
	return func(yield func(old, now *Node) bool) {
		for _, entry := range now.Entries() {
			if !yield(old.Child(entry.Key), entry) {
				return
			}
		}
		for _, entry := range old.Entries() {
			if now.Child(entry.Key) == nil && !yield(entry, nil) {
				return
			}
		}
	}
}

// Entries returns a table's entries in order. Any other node has none, and nor has nil.
func (n *Node) Entries() []*Node {
	if n == nil || n.Kind != KindTable {
		return nil
	}
	return slices.Clip(n.Children)
}
