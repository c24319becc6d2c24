package tree

import (
	"golang.org/x/text/unicode/norm"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// A spreadsheet or a Markdown page is turned into nodes, as if it had been typed as TOML, so that it is read and checked as TOML is.

// Decode returns a file's bytes as text with plain line ends, and remembers it for messages. It logs a file that is too large, or not text.
func Decode(file string, data []byte, log *diag.Log) (string, bool) {
	text, ok := decodeText(file, data, log)
	return norm.NFC.String(text), ok
}

// NewText returns a value from a linked file. An item of a list has no key.
func NewText(key, text string, at diag.Place) *Node {
	return &Node{Key: key, At: at, Kind: KindText, Text: text, fold: names.Fold(key), linked: true}
}

// NewTable returns a table from a linked file.
func NewTable(key string, at diag.Place, children ...*Node) *Node {
	return &Node{Key: key, At: at, Children: children, fold: names.Fold(key), linked: true}
}

// NewList returns a list of texts from a linked file.
func NewList(key string, texts []string, at diag.Place) *Node {
	list := NewTable(key, at)
	list.Kind = KindList
	for _, text := range texts {
		list.Children = append(list.Children, NewText("", text, at))
	}
	return list
}

// Default adds a key to a table, unless it has that key already.
func (n *Node) Default(child *Node) {
	if n.Child(child.Key) == nil {
		n.insert(len(n.Children), child)
	}
}

// Beside returns a node that is in no tree as a value, to be read as if it stood next to v.
func (v Value) Beside(n *Node) Value { v.node = n; return v }

// Linked reports whether the value came from a file that is not TOML.
func (v Value) Linked() bool { return v.Exists() && v.node.linked }
