// Package edit changes a TOML file in place. Every byte that a change does not concern stays as it was typed:
// comments, order, spelling, line ends and encoding.
//
// Keys are found as the loader finds them, so "armour" finds [Armor]. New text follows the style of its neighbours.
package edit

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/tree"
)

// A Path is the keys that lead to a value. An item of a list is given by its index from 0, in digits.
type Path []string

// String writes the path as a dotted key.
func (p Path) String() string {
	parts := make([]string, len(p))
	for i, key := range p {
		parts[i] = typedKey(key)
	}
	return strings.Join(parts, ".")
}

func (p Path) parent() Path         { return p[:len(p)-1] }
func (p Path) last() string         { return p[len(p)-1] }
func (p Path) with(key string) Path { return append(slices.Clip(p), key) }
func (p Path) item(index int) Path  { return p.with(strconv.Itoa(index)) }

// A Document is a file that is being edited. A change that returns an error leaves it as it was.
// Changes keep it valid TOML within the loader's limits; whether it is a sound campaign is for the loader to say.
type Document struct {
	name string
	// mark is the file's byte-order mark, and wide the byte order of a file in UTF-16.
	mark    string
	wide    binary.AppendByteOrder
	lineEnd string
	source  *tree.Source
	parents map[*tree.Node]*tree.Node
}

// Parse reads a file, which may be empty. The name is for messages. The error is rules.Problems.
func Parse(name string, data []byte) (*Document, error) {
	d := &Document{name: name, lineEnd: "\n"}
	if err := d.load(data); err != nil {
		return nil, err
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		d.wide = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		d.wide = binary.BigEndian
	}
	d.mark = string(data[:len(data)-len(d.encode(d.source.Text))])
	if at := strings.IndexAny(d.source.Text, "\r\n"); at >= 0 {
		d.lineEnd = d.source.Text[at:d.endOfLine(at)]
	}
	return d, nil
}

func (d *Document) load(data []byte) error {
	log := new(diag.Log)
	source := schema.Files.Locate(d.name, data, log)
	if source == nil {
		return log.Problems()
	}
	d.source, d.parents = source, map[*tree.Node]*tree.Node{}
	source.Root.Walk(func(n *tree.Node) {
		for _, child := range n.Children {
			d.parents[child] = n
		}
	})
	return nil
}

func (d *Document) encode(text string) []byte {
	data := []byte(d.mark)
	if d.wide == nil {
		return append(data, text...)
	}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = d.wide.AppendUint16(data, unit)
	}
	return data
}

// Bytes returns the file as it now stands.
func (d *Document) Bytes() []byte { return d.encode(d.source.Text) }

// Get returns the value at a path, or the zero Value. An empty path gives the whole file.
func (d *Document) Get(path Path) Value { return valueOf(d.find(path)) }

// Line returns the number of the line that defines a path, or 0.
func (d *Document) Line(path Path) int {
	if n := d.find(path); n != nil {
		return n.At.Line
	}
	return 0
}

func (d *Document) find(path Path) *tree.Node {
	n := d.source.Root
	for i := 0; i < len(path) && n != nil; i++ {
		n = child(n, path[:i], path[i])
	}
	return n
}

// child returns the entry or item that key names in the node at a path, or nil.
func child(n *tree.Node, path Path, key string) *tree.Node {
	index := -1
	switch {
	case n.Kind == tree.KindList:
		if i, err := strconv.Atoi(key); err == nil && i < len(n.Children) {
			index = i
		}
	case schema.Files.IsVerbatim(names.FoldAll(path)):
		key = Value{Key: key}.normal().Key
		index = slices.IndexFunc(n.Children, func(entry *tree.Node) bool { return entry.Key == key })
	default:
		return n.Child(key)
	}
	if index < 0 {
		return nil
	}
	return n.Children[index]
}

// change runs the steps of one change, and undoes them all if any fails.
func (d *Document) change(path Path, steps func() error) error {
	before := *d
	err := steps()
	if err != nil {
		*d = before
		return fmt.Errorf("cannot change %s in %s: %w", path, d.name, err)
	}
	return nil
}

// A splice puts text in place of a span.
type splice struct {
	tree.Span
	text string
}

func insertion(at int, text string) splice { return splice{tree.Span{Start: at, End: at}, text} }
func deletion(start, end int) splice       { return splice{Span: tree.Span{Start: start, End: end}} }

// apply makes splices, of which only deletions may overlap, and reads the file again. That outdates every node and statement.
func (d *Document) apply(splices ...splice) error {
	slices.SortStableFunc(splices, func(a, b splice) int { return a.Start - b.Start })
	var text strings.Builder
	done := 0
	for _, s := range splices {
		text.WriteString(d.source.Text[done:max(done, s.Start)])
		text.WriteString(strings.ReplaceAll(s.text, "\n", d.lineEnd))
		done = max(done, s.End)
	}
	text.WriteString(d.source.Text[done:])
	return d.load(d.encode(text.String()))
}
