package tree

import (
	"strings"

	"overcrit/rules/internal/names"
)

// Cited is Child for a reference, which also finds a name that was left to its default.
func (n *Node) Cited(key string) *Node {
	fold := names.Fold(key)
	if n.implied != nil && n.implied.fold == fold {
		return n.implied
	}
	return n.child(fold)
}

// ImplyTitles gives the collection's untitled entries their default titles, for prose that is read before they are.
func (n *Node) ImplyTitles() {
	if n == nil {
		return
	}
	for _, entry := range n.Children {
		if title := entry.child("title"); title == nil || strings.TrimSpace(title.Text) == "" {
			entry.imply("title", names.Title(entry.Key))
		}
	}
}

func (n *Node) imply(key, text string) {
	if n != nil && n.Kind == KindTable && text != "" {
		n.implied = &Node{Kind: KindText, Text: text, fold: key}
	}
}
