package tree

import (
	"cmp"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/diag"
)

// A Source is a file with the place of everything in it, for editing.
type Source struct {
	Root *Node
	// Text is the file without its byte-order mark, and with its own line ends.
	Text string
	// Statements are in the order in which they start.
	Statements []*Statement
}

// A Span is bytes of a source's text.
type Span struct{ Start, End int }

// A Statement is a [heading], a key = value, or an item of a list in brackets.
type Statement struct {
	Span
	// Node is what the statement defines. For a [[heading]] that is the new item.
	Node    *Node
	Heading bool
	// Keys are the parts of its own key. An item has none.
	Keys  []KeyPart
	Value Span
	// Within is the statement whose brackets hold this one, or else the heading above it. A heading has none.
	Within *Statement
	// Inner are the statements directly within this one.
	Inner []*Statement
	// Comma is the offset of the comma after it, or 0.
	Comma int
}

// Bracketed reports whether the statement is inside { } or [ ].
func (s *Statement) Bracketed() bool { return s.Within != nil && !s.Within.Heading }

// A KeyPart is one part of a dotted key, with its quotes.
type KeyPart struct {
	Span
	Node *Node
}

// Locate is Parse for a file that is to be edited. It returns nil if there is any mistake in it.
func (s Schema) Locate(file string, data []byte, log *diag.Log) *Source {
	if source := s.locate(file, data); source != nil {
		return source
	}
	s.Parse(file, data, log) // for its messages
	return nil
}

func (s Schema) locate(file string, data []byte) *Source {
	log := new(diag.Log)
	text, ok := decodeText(file, data, log)
	if !ok {
		return nil
	}
	typed, _ := decode(data)
	typed = strings.TrimPrefix(typed, "\ufeff")
	r := &recorder{text: withLineEnds(typed, " \n")} // of the same length, so that offsets hold for typed
	o := outline(file, r.text, r)
	var values map[string]any
	if o.refusal != "" {
		return nil
	}
	if _, err := toml.Decode(text, &values); err != nil || s.complete(o, values, log) == nil || log.Errors() > 0 {
		return nil
	}
	for _, statement := range r.all {
		statement.Node = cmp.Or(statement.Node.joinedTo, statement.Node)
		for i, part := range statement.Keys {
			statement.Keys[i].Node = cmp.Or(part.Node.joinedTo, part.Node)
		}
		if statement.Node.Kind == KindDate {
			statement.Node.Text = typed[statement.Value.Start:statement.Value.End]
		}
	}
	return &Source{o.root, typed, r.all}
}

// A recorder notes where the outliner finds each statement. It is told the text that is left. A nil recorder does nothing.
type recorder struct {
	text string
	all  []*Statement
	open *Statement
}

func (r *recorder) offset(rest string) int { return len(r.text) - len(rest) }

// trimmed is offset without the spaces that come just before.
func (r *recorder) trimmed(rest string) int {
	return len(strings.TrimRight(r.text[:r.offset(rest)], " \t"))
}

func (r *recorder) begin(rest string) {
	if r == nil {
		return
	}
	s := &Statement{Span: Span{Start: r.offset(rest)}, Within: r.open}
	if r.open != nil {
		r.open.Inner = append(r.open.Inner, s)
	}
	r.all, r.open = append(r.all, s), s
}

func (r *recorder) key(node *Node, from, rest string) {
	if r != nil {
		r.open.Keys = append(r.open.Keys, KeyPart{Span{r.offset(from), r.offset(rest)}, node})
	}
}

func (r *recorder) end(node *Node, valueFrom, rest string) {
	if r != nil {
		s := r.open
		s.Node, s.End, r.open = node, r.trimmed(rest), s.Within
		s.Value = Span{r.offset(valueFrom), s.End}
	}
}

func (r *recorder) comma(rest string) {
	if r != nil && len(r.open.Inner) > 0 {
		r.open.Inner[len(r.open.Inner)-1].Comma = r.offset(rest) - 1
	}
}

func (r *recorder) beginHeading(rest string) {
	if r != nil {
		r.open = nil
		r.begin(rest)
	}
}

// endHeading leaves the heading open, for the pairs below it.
func (r *recorder) endHeading(node *Node, rest string) {
	if r != nil {
		r.open.Node, r.open.Heading, r.open.End = node, true, r.trimmed(rest)
	}
}
