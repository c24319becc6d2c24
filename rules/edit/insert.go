package edit

import (
	"errors"
	"slices"
	"strings"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A place is where entries or items are to go: next to one that is there, or else last.
type place struct {
	path           Path // of the parent
	parent, anchor *tree.Node
	before         bool
}

// A pair is a key and value, or an item, with its comments. The key starts from its table.
type pair struct{ above, text, note string }

var errOrder = errors.New("only a table can follow a [heading]")

// add writes new entries or items in the style of their neighbours.
func (d *Document) add(at place, values []Value) error {
	if len(values) == 0 {
		return nil
	}
	if !d.prefersHeadings(at) {
		return d.addPairs(at, values)
	}
	tables := slices.DeleteFunc(slices.Clone(values), func(v Value) bool { return !isTable(v) })
	others := slices.DeleteFunc(slices.Clone(values), isTable)
	if len(others) > 0 && (at.anchor != nil || at.parent.Kind == tree.KindList) {
		return errOrder
	}
	if len(tables) > 0 {
		if err := d.insertSections(at, d.sectionsFor(at, tables)); err != nil {
			return err
		}
	}
	return d.addPairs(place{path: at.path, parent: d.find(at.path)}, others)
}

func (d *Document) prefersHeadings(at place) bool {
	switch children := at.parent.Children; {
	case at.anchor != nil:
		return d.statements(at.anchor)[0].Heading
	case len(at.path) == 0:
		return true
	case len(children) == 0:
		return false
	default:
		return d.statements(children[len(children)-1])[0].Heading
	}
}

func (d *Document) sectionsFor(at place, tables []Value) string {
	var prefix string
	if len(at.path) > 0 {
		prefix = d.headingTo(at.parent, d.statements(at.parent)[0])
	}
	var texts []string
	for i, key := range typedKeys(tables) {
		heading, key := "["+prefix+key+"]", prefix+key
		if at.parent.Kind == tree.KindList {
			key = strings.TrimSuffix(prefix, ".")
			heading = "[[" + key + "]]"
		}
		texts = append(texts, sections(heading, key, names.FoldAll(at.path.with(tables[i].Key)), tables[i]))
	}
	return strings.Join(texts, "\n")
}

// insertSections puts whole sections at a place, with a blank line between them and their neighbour.
func (d *Document) insertSections(at place, text string) error {
	if at.anchor == nil && len(at.path) == 0 {
		end := len(d.source.Text)
		if end > 0 && (d.startOfLine(end) != end || d.blankAbove(end) == end) {
			text = "\n" + text
		}
		return d.apply(d.newLines(end, text))
	}
	var last *tree.Statement
	switch {
	case at.anchor == nil:
		all := d.statements(at.parent)
		last = all[len(all)-1]
	case at.before:
		return d.apply(insertion(d.top(d.statements(at.anchor)[0]), text+"\n"))
	default:
		last = d.statements(at.anchor)[0]
	}
	// A heading cannot part the pairs of a section, and should not part the anchor's sections.
	for _, s := range d.source.Statements[slices.Index(d.source.Statements, last)+1:] {
		if s.Heading && (at.anchor == nil || !d.holds(at.anchor, s.Node)) {
			break
		}
		if !s.Bracketed() {
			last = s
		}
	}
	return d.apply(d.newLines(d.bottom(last), "\n"+text))
}

func (d *Document) addPairs(at place, values []Value) error {
	write := spread
	if d.inBrackets(at.parent) {
		write = inline
	}
	var pairs []pair
	for i, key := range typedKeys(values) {
		if key += " = "; at.parent.Kind == tree.KindList {
			key = ""
		}
		pairs = append(pairs, pair{text: key + write(values[i])})
	}
	return d.insertPairs(at, pairs)
}

// inBrackets reports whether what a table or list holds is written inside { } or [ ].
func (d *Document) inBrackets(n *tree.Node) bool {
	all := d.statements(n)
	return len(all) > 0 && (all[0].Bracketed() || all[0].Node == n && !all[0].Heading)
}

func (d *Document) insertPairs(at place, pairs []pair) error {
	if len(pairs) == 0 {
		return nil
	}
	next := d.neighbour(at)
	if next == nil {
		return d.apply(d.firstPairs(at, pairs))
	}
	prefix := d.keyTo(at.parent, next)
	for i := range pairs {
		pairs[i].text = prefix + pairs[i].text
	}
	switch {
	case !d.alone(next) && at.before:
		return d.apply(insertion(next.Start, joined(pairs)+", "))
	case !d.alone(next):
		return d.apply(insertion(next.End, ", "+joined(pairs)))
	}
	var comma string
	if next.Bracketed() {
		comma = ","
	}
	if at.before {
		return d.apply(insertion(d.top(next), lines(pairs, d.indent(next), comma, comma)))
	}
	if next.Comma == 0 { // it was the last, and the new last one does without a comma too
		return d.apply(insertion(next.End, comma), d.newLines(d.bottom(next), lines(pairs, d.indent(next), comma, "")))
	}
	return d.apply(d.newLines(d.bottom(next), lines(pairs, d.indent(next), comma, comma)))
}

// neighbour returns the pair or item that new ones go next to, or nil if the parent has none.
func (d *Document) neighbour(at place) (next *tree.Statement) {
	for _, s := range d.source.Statements {
		// It is inside the parent, and its key starts from the parent or from above.
		if s.Heading || s.Node == at.parent || !d.holds(at.parent, s.Node) || s.Within != nil && !d.holds(s.Within.Node, at.parent) {
			continue
		}
		anchored := at.anchor == nil || d.holds(at.anchor, s.Node)
		if next != nil && (at.before || !anchored) {
			break
		}
		if anchored {
			next = s
		}
	}
	return next
}

// firstPairs puts pairs into a parent that has none.
func (d *Document) firstPairs(at place, pairs []pair) splice {
	text := lines(pairs, "", "", "")
	switch own := d.own(at.parent); {
	case own != nil && own.Heading:
		return d.newLines(d.bottom(own), text)
	case own != nil && at.parent.Kind == tree.KindTable && own.Value.End-own.Value.Start == len("{}"):
		return insertion(own.Value.Start+1, " "+joined(pairs)+" ")
	case own != nil:
		return insertion(own.Value.Start+1, joined(pairs))
	case len(d.source.Statements) == 0:
		return d.newLines(len(d.source.Text), text)
	}
	first := d.statements(at.parent)[0]
	if len(at.path) > 0 {
		text = "[" + strings.TrimSuffix(d.headingTo(at.parent, first), ".") + "]\n" + text
	}
	return insertion(d.top(first), text+"\n")
}

// joined writes pairs on one line, or on several if they have comments.
func joined(pairs []pair) string {
	if slices.ContainsFunc(pairs, func(p pair) bool { return strings.TrimSpace(p.above+p.note) != "" }) {
		return "\n" + lines(pairs, "  ", ",", "")
	}
	var texts []string
	for _, p := range pairs {
		texts = append(texts, p.text)
	}
	return strings.Join(texts, ", ")
}

func lines(pairs []pair, indent, comma, lastComma string) string {
	var text strings.Builder
	for i, p := range pairs {
		if i == len(pairs)-1 {
			comma = lastComma
		}
		text.WriteString(p.above + indent + p.text + comma + p.note + "\n")
	}
	return text.String()
}
