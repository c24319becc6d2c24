package tree

import (
	"cmp"
	"slices"

	"overcrit/rules/internal/names"
)

// Reading never changes what a node holds. The reader notes how each value prints once its type is known,
// such as "d6 + 1" for "1D6+1", and Printed puts those notes into a copy.

// CiteAs notes how the value prints, in references and comparisons: an id prints as its entry's name.
func (v Value) CiteAs(text string) {
	if text != v.node.Text {
		v.reader.printed[v.node] = text
	}
}

// noteDefault notes the name or title that a table leaves to its default.
func (r *Reader) noteDefault(table *Node, key, text string) {
	if table != nil && table.Kind == KindTable && text != "" {
		r.defaults[table] = &Node{Kind: KindText, Text: text, fold: key}
	}
}

// Printed returns the value's tree with all that has been read so far in its printed form.
// Later reading does not change the result.
func (v Value) Printed() *Node { return v.reader.print(v.node) }

// print shares with n whatever prints as it was typed.
func (r *Reader) print(n *Node) *Node {
	result := n
	own := func() *Node {
		if result == n {
			result = new(*n)
			result.Children, result.index, result.typed = slices.Clone(n.Children), nil, n
		}
		return result
	}
	if text, ok := r.printed[n]; ok {
		own().Text = text
	}
	if name, ok := r.defaults[n]; ok {
		own().defaultName = name
	}
	for i, child := range n.Children {
		if printed := r.print(child); printed != child {
			own().Children[i] = printed
		}
	}
	return result
}

// Apart returns a printed tree in which one entry can be changed, with no change to what was typed.
func (n *Node) Apart(key string) *Node {
	own, entry := *n, n.Child(key)
	own.Children, own.index, own.typed = slices.Clone(n.Children), nil, n.AsTyped()
	own.Children[slices.Index(n.Children, entry)] = entry.Copy()
	return &own
}

// AsTyped returns the tree that a printed one was made from. Any other is its own.
func (n *Node) AsTyped() *Node { return cmp.Or(n.typed, n) }

// Cited is Child for a reference. In a printed tree it also finds a name that was left to its default.
func (n *Node) Cited(key string) *Node {
	if n.defaultName != nil && n.defaultName.fold == names.Fold(key) {
		return n.defaultName
	}
	return n.Child(key)
}
