package edit

import (
	"slices"
	"strings"

	"overcrit/rules/internal/tree"
)

// text returns part of the file with plain line ends, as splices take it.
func (d *Document) text(start, end int) string {
	return strings.ReplaceAll(strings.ReplaceAll(d.source.Text[start:end], "\r\n", "\n"), "\r", "\n")
}

func (d *Document) startOfLine(at int) int {
	return strings.LastIndexAny(d.source.Text[:at], "\r\n") + 1
}

// endOfText returns where the line that holds an offset ends, short of its line end.
func (d *Document) endOfText(at int) int {
	if end := strings.IndexAny(d.source.Text[at:], "\r\n"); end >= 0 {
		return at + end
	}
	return len(d.source.Text)
}

// endOfLine returns where the next line starts.
func (d *Document) endOfLine(at int) int {
	if at = d.endOfText(at); strings.HasPrefix(d.source.Text[at:], "\r\n") {
		return at + 2
	}
	return min(at+1, len(d.source.Text))
}

// lineAbove returns the start and the trimmed text of the line before the one that starts at an offset past 0.
func (d *Document) lineAbove(at int) (start int, text string) {
	if at--; at > 0 && d.source.Text[at-1:at+1] == "\r\n" {
		at--
	}
	start = d.startOfLine(at)
	return start, strings.Trim(d.source.Text[start:at], " \t")
}

// blankAbove returns the start of the blank lines, if any, before the line that starts at an offset.
func (d *Document) blankAbove(at int) int {
	for at > 0 {
		start, text := d.lineAbove(at)
		if text != "" {
			break
		}
		at = start
	}
	return at
}

func (d *Document) indent(s *tree.Statement) string { return d.text(d.startOfLine(s.Start), s.Start) }

// note returns what follows a statement and its comma on their line.
func (d *Document) note(s *tree.Statement) string {
	end := max(s.End, s.Comma+1)
	return d.text(end, d.endOfText(end))
}

// alone reports whether a statement shares its lines with nothing but its comma and a comment.
func (d *Document) alone(s *tree.Statement) bool {
	note := strings.TrimLeft(d.note(s), " \t")
	return strings.Trim(d.indent(s), " \t") == "" && (note == "" || note[0] == '#') && s.Comma < d.endOfText(s.End)
}

// top returns where the comments directly above a statement start, or else its line.
// Comments that open the file are taken to be about the whole of it.
func (d *Document) top(s *tree.Statement) int {
	floor := d.endBefore(s) // the lines of a long text may look like comments
	at := d.startOfLine(s.Start)
	for at > 0 {
		start, text := d.lineAbove(at)
		if start < floor || !strings.HasPrefix(text, "#") {
			return at
		}
		at = start
	}
	return d.startOfLine(s.Start)
}

// endBefore returns where the last statement before s ends, or 0.
func (d *Document) endBefore(s *tree.Statement) (end int) {
	for _, other := range d.source.Statements {
		if other.End <= s.Start {
			end = max(end, other.End)
		}
	}
	return end
}

// topOfDetached is top with any further paragraphs of comment, back to the first blank line after the statement before.
func (d *Document) topOfDetached(s *tree.Statement) int {
	top, floor := d.top(s), d.endBefore(s)
	for at := top; floor > 0 && at > floor; {
		start, text := d.lineAbove(at)
		if text == "" && strings.TrimSpace(d.text(at, d.endOfText(at))) != "" {
			top = at
		}
		at = start
	}
	return top
}

// bottom returns where the line after a statement starts. For a heading that is after its last pair.
func (d *Document) bottom(s *tree.Statement) int {
	if s.Heading && len(s.Inner) > 0 {
		s = s.Inner[len(s.Inner)-1]
	}
	return d.endOfLine(s.End)
}

// newLines puts whole lines where one starts, or at the end of the file, which keeps its lack of a last line end.
func (d *Document) newLines(at int, lines string) splice {
	if d.startOfLine(at) != at {
		lines = "\n" + strings.TrimSuffix(lines, "\n")
	}
	return insertion(at, lines)
}

// holds reports whether n is outer, or anywhere inside it.
func (d *Document) holds(outer, n *tree.Node) bool {
	for n != nil && n != outer {
		n = d.parents[n]
	}
	return n != nil
}

// statements returns all that defines a node or anything in it, but for what is within another of them.
func (d *Document) statements(n *tree.Node) (found []*tree.Statement) {
	for _, s := range d.source.Statements {
		if d.holds(n, s.Node) && (s.Within == nil || !d.holds(n, s.Within.Node)) {
			found = append(found, s)
		}
	}
	return found
}

// own returns the node's own heading, pair or item. A table that only dotted keys lead through has none.
func (d *Document) own(n *tree.Node) *tree.Statement {
	if i := slices.IndexFunc(d.source.Statements, func(s *tree.Statement) bool { return s.Node == n }); i >= 0 {
		return d.source.Statements[i]
	}
	return nil
}

func isHeading(s *tree.Statement) bool { return s.Heading }
func isPair(s *tree.Statement) bool    { return !s.Heading }

// keyTo returns the start of a statement's own key, as typed, as far as it leads to a table, with a full stop after it.
func (d *Document) keyTo(table *tree.Node, s *tree.Statement) (key string) {
	for _, part := range s.Keys {
		if d.holds(part.Node, table) {
			key += d.text(part.Start, part.End) + "."
		}
	}
	return key
}

// headingTo is keyTo from the top of the file.
func (d *Document) headingTo(table *tree.Node, s *tree.Statement) string {
	if s == nil {
		return ""
	}
	return d.headingTo(table, s.Within) + d.keyTo(table, s)
}
