// Package tree reads TOML as people type it into ordered nodes that know their lines,
// merges those trees, and hands out their values with the type and range checked.
package tree

import (
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// A Kind is what a node holds.
type Kind uint8

// The kinds of node.
const (
	KindTable Kind = iota
	KindList
	KindText
	KindNumber
	KindBool
	KindDate
)

// String names the kind. A date counts as text, since no key takes one.
func (k Kind) String() string {
	return [...]string{"table", "list", "text", "number", "bool", "text"}[k]
}

func (k Kind) holdsOthers() bool { return k == KindTable || k == KindList }

// A Node is a key with its value, or an item of a list.
type Node struct {
	Key  string // as typed
	At   diag.Place
	Kind Kind
	// Children are a table's keys in file order, or a list's items.
	Children []*Node
	// Text is any other value.
	Text string
	// Layer is 0 for the rules themselves, and counts up through the tweaks laid over them.
	Layer int

	fold    string
	index   map[string]*Node      // of a large table
	removed map[string]diag.Place // where tweaks deleted entries, by folded key
	// lastRemoval is the line that most recently deleted one of them.
	lastRemoval *Node
	// In a printed tree, typed is the node that this is a copy of, and defaultName is the name or title
	// that a table leaves to its default. That can be cited, but is no key of it.
	typed, defaultName *Node
	// joinedTo is the table that took this one's keys, because their headings differ only in spelling.
	joinedTo *Node
	// byRange marks rows, which overlap by their faces and not by their keys.
	byRange bool
	// linked marks what came from a spreadsheet or a page, and not from TOML.
	linked bool
}

// Child returns the table's entry for key, however either is spelt, or nil.
func (n *Node) Child(key string) *Node { return n.find(key, names.Fold(key)) }

// find is Child for a key that has been folded.
func (n *Node) find(key, fold string) *Node {
	if child := n.child(fold); child != nil {
		return child
	}
	for _, other := range names.OtherFolds(key) {
		if child := n.child(other); child != nil && names.Same(child.Key, key) {
			return child
		}
	}
	return nil
}

// Entry returns the collection's entry with an id, which has lost any punctuation that its key has, or nil.
func (n *Node) Entry(id string) *Node {
	if child := n.Child(id); child != nil || n == nil {
		return child
	}
	for _, child := range n.Children {
		if slug := names.Slug(child.Key); slug == id || slug+unsigned == id || names.SignedSlug(child.Key) == id {
			return child
		}
	}
	return nil
}

// Copy returns a tree as it was parsed, for a merge to change.
func (n *Node) Copy() *Node {
	root := *n
	root.separate()
	return &root
}

// separate gives a node children of its own, all in one allocation.
func (n *Node) separate() {
	if n.index = nil; len(n.Children) == 0 {
		n.Children = nil
		return
	}
	children := make([]Node, len(n.Children))
	n.Children = slices.Clone(n.Children)
	for i, child := range n.Children {
		children[i], n.Children[i] = *child, &children[i]
		children[i].separate()
	}
}

// IndexAll indexes every large table now. A look-up would do so when it needed to, and so could not be shared between goroutines.
func (n *Node) IndexAll() { n.Walk((*Node).indexIfLarge) }

func (n *Node) indexIfLarge() {
	const mostSearched = 24
	if n.Kind == KindTable && n.index == nil && len(n.Children) > mostSearched {
		n.index = make(map[string]*Node, len(n.Children))
		for _, child := range n.Children {
			n.index[child.fold] = child
		}
	}
}

func (n *Node) child(fold string) *Node {
	if n == nil || n.Kind != KindTable {
		return nil
	}
	if n.indexIfLarge(); n.index != nil {
		return n.index[fold]
	}
	for _, child := range slices.Backward(n.Children) { // of two rows with one key, the later is the tweak's
		if child.fold == fold {
			return child
		}
	}
	return nil
}

func (n *Node) insert(at int, child *Node) {
	n.Children = slices.Insert(n.Children, at, child)
	if n.index != nil {
		n.index[child.fold] = child
	}
}

// Take removes the table's entry for key and returns it, or nil.
func (n *Node) Take(key string) *Node {
	child := n.Child(key)
	if child != nil {
		n.drop(child)
	}
	return child
}

func (n *Node) drop(child *Node) {
	at := slices.Index(n.Children, child)
	n.Children = slices.Delete(n.Children, at, at+1)
	delete(n.index, child.fold)
}

// Add gives a table an empty table under key, as if it had been typed at a place.
func (n *Node) Add(key string, at diag.Place) *Node {
	child := &Node{Key: key, At: at, fold: names.Fold(key)}
	n.insert(len(n.Children), child)
	return child
}

// RemovedAt returns where a tweak deleted the table's entry for key, if one did and none has put it back.
func (n *Node) RemovedAt(key string) (diag.Place, bool) {
	at, ok := n.removed[names.Fold(key)]
	return at, ok && n.Child(key) == nil
}

func (n *Node) hasValues() bool {
	return slices.ContainsFunc(n.Children, func(child *Node) bool { return child.Kind != KindTable })
}

// Keys returns a table's keys as typed.
func (n *Node) Keys() []string {
	keys := make([]string, len(n.Children))
	for i, child := range n.Children {
		keys[i] = child.Key
	}
	return keys
}

// Walk calls visit for n and everything in it, parents first.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Holding returns the places whose key or text contains needle.
func (n *Node) Holding(needle string) (places []diag.Place) {
	n.Walk(func(node *Node) {
		if strings.Contains(node.Key, needle) || strings.Contains(node.Text, needle) {
			places = append(places, node.At)
		}
	})
	return places
}
