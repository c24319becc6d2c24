package tree

import (
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/diag"
)

// Limits on a file. The TOML decoder has none, and a few kilobytes past these cost it gigabytes.
const (
	MaxBytes    = 2 << 20
	MaxParts    = 100_000
	MaxDepth    = 16
	MaxEntries  = 10_000 // under one heading, or in one list
	MaxKeyBytes = 400
)

// An outliner runs over a file before the decoder does. It enforces the limits, and finds what the
// decoder does not keep: the line of every key and list item. It leaves values and mistakes to the decoder.
type outliner struct {
	text string
	at   diag.Place
	// parts counts the keys and items met, and nodes the keys among them that were new.
	parts, nodes int
	children     map[childKey]*Node
	refusal      string
	// runaway is the first line whose text in triple quotes seems never to be closed, or 0.
	runaway int
	// repeats are the keys given twice. The decoder lets some of those pass, and drops a value.
	repeats []repeat
	root    *Node
	// recorder is nil unless the file is to be edited.
	recorder *recorder
}

type childKey struct {
	parent *Node
	key    string
}

// A cursor is a node with the depth and the length of the key path that leads to it.
type cursor struct {
	node          *Node
	depth, length int
}

// outline finds the file's keys and items without their values, or stops at the limit that it passes.
func outline(file, text string, r *recorder) *outliner {
	o := &outliner{text: text, at: diag.Place{File: file, Line: 1}, children: map[childKey]*Node{}, recorder: r}
	o.root = &Node{At: o.at}
	top := cursor{node: o.root}
	table := top
	for o.skipBlank(); o.more(); o.skipBlank() {
		if o.text[0] == '[' {
			table = o.header(top)
		} else {
			o.pair(table)
		}
	}
	o.children = nil
	return o
}

func (o *outliner) header(top cursor) cursor {
	o.recorder.beginHeading(o.text)
	list := o.accept("[[")
	if !list {
		o.accept("[")
	}
	table := o.key(top)
	if list {
		table.node.Kind = KindList
		table = o.item(table)
	}
	table.node.At = o.at
	o.takeUntil("#\n")
	o.recorder.endHeading(table.node, o.text)
	return table
}

func (o *outliner) pair(table cursor) {
	before, at, nodes := len(o.text), o.at, o.nodes
	o.recorder.begin(o.text)
	if entry := o.key(table); o.accept("=") {
		// Keys given to one table in two ways are all kept.
		if old := entry.node; o.nodes == nodes && !(old.Kind == KindTable && o.peek("{")) {
			o.repeats = append(o.repeats, repeat{old, &Node{Key: old.Key, At: at}})
		}
		o.value(entry)
	} else if len(o.text) == before {
		o.take(1) // a mistake, which the decoder will name
	}
}

func (o *outliner) key(c cursor) cursor {
	for o.more() {
		if c.node.Kind == KindList && len(c.node.Children) > 0 {
			c.node = c.node.Children[len(c.node.Children)-1]
		}
		o.accept("")
		from := o.text
		c = o.enter(c, o.child(c.node, o.keyPart()))
		o.recorder.key(c.node, from, o.text)
		if !o.accept(".") {
			break
		}
	}
	return c
}

// child returns parent's entry for a key exactly as typed, adding it if it is new.
func (o *outliner) child(parent *Node, key string) *Node {
	const mostSearched = 16 // the first few are searched and not indexed, since most tables have no more
	for _, child := range parent.Children[:min(len(parent.Children), mostSearched)] {
		if child.Key == key {
			return child
		}
	}
	if child := o.children[childKey{parent, key}]; child != nil {
		return child
	}
	child := &Node{Key: key, At: o.at}
	o.nodes++
	if parent.Children = append(parent.Children, child); len(parent.Children) > mostSearched {
		o.children[childKey{parent, key}] = child
	}
	return child
}

func (o *outliner) keyPart() string {
	if o.text == "" || o.text[0] != '"' && o.text[0] != '\'' {
		return o.takeUntil(" \t\n.=[]{},#\"'")
	}
	const longestEscape = len(`\u0000`)
	quoted := o.quoted()
	if !strings.Contains(quoted, `\`) || len(quoted) > longestEscape*MaxKeyBytes {
		return strings.TrimSuffix(quoted[1:], quoted[:1])
	}
	var escaped struct{ Key string }
	_, _ = toml.Decode("Key="+quoted, &escaped) // a bad escape is the decoder's to name
	return escaped.Key
}

func (o *outliner) item(list cursor) cursor {
	item := &Node{At: o.at}
	list.node.Children = append(list.node.Children, item)
	return o.enter(list, item)
}

func (o *outliner) enter(parent cursor, child *Node) cursor {
	c := cursor{child, parent.depth + 1, parent.length + len(child.Key)}
	switch o.parts++; {
	case o.parts > MaxParts:
		o.refusal = "the file has more than 100,000 keys and list items"
	case len(parent.node.Children) > MaxEntries:
		o.refusal = "there are more than 10,000 rows or entries here"
	case c.depth > MaxDepth:
		o.refusal = fmt.Sprintf("keys and lists are nested more than %d deep", MaxDepth)
	case c.length > MaxKeyBytes:
		o.refusal = fmt.Sprintf("this key and its headings are longer than %d bytes", MaxKeyBytes)
	}
	return c
}

func (o *outliner) value(c cursor) {
	o.accept("")
	from := o.text
	switch {
	case o.accept("["):
		c.node.Kind = KindList
		o.until("]", func() {
			o.recorder.begin(o.text)
			o.value(o.item(c))
		})
	case o.accept("{"):
		o.until("}", func() { o.pair(c) })
	case strings.HasPrefix(o.text, `"`), strings.HasPrefix(o.text, "'"):
		c.node.Kind = KindText
		if line := o.at.Line; runsAway(o.quoted()) && o.runaway == 0 {
			o.runaway = line
		}
	default:
		c.node.Kind = KindText // until the decoder says which
		o.takeUntil("\n,[]{}#\"'")
	}
	if !c.node.Kind.holdsOthers() {
		c.node.Text = from[:len(from)-len(o.text)] // as typed, until it is decoded
	}
	o.recorder.end(c.node, from, o.text)
}

// until reads a list's items or an inline table's pairs, up to closer.
func (o *outliner) until(closer string, read func()) {
	for o.skipBlank(); o.more() && !o.accept(closer); o.skipBlank() {
		if o.accept(",") {
			o.recorder.comma(o.text)
			continue
		}
		before := len(o.text)
		if read(); len(o.text) == before {
			return // the wrong closer
		}
	}
}
