// Package prose reads the text of handouts and tables: bold, italic, lists and cited values, and the words of links
// and of the other markup that comes with pasted text.
package prose

import (
	"strconv"
	"strings"
)

// Text is paragraphs of styled words.
type Text []Paragraph

// A Paragraph is a list item if it has a Marker: "•" or "1.".
type Paragraph struct {
	Marker string
	Spans  []Span
	// Depth is how many lists the item's own list is inside.
	Depth int
}

// A Span is words in one style. A newline in it breaks the line.
type Span struct {
	Text         string
	Bold, Italic bool
}

// String returns the words without their styles, a paragraph to a line.
func (t Text) String() string {
	var out strings.Builder
	for i, paragraph := range t {
		if i > 0 {
			out.WriteByte('\n')
		}
		if paragraph.Marker != "" {
			out.WriteString(paragraph.Marker + " ")
		}
		for _, span := range paragraph.Spans {
			out.WriteString(span.Text)
		}
	}
	return out.String()
}

// A reading says what to do with the markup that needs more than the text itself.
type reading struct {
	// cite is given each {{reference}} with its braces, and what it returns is plain text.
	cite func(reference string) string
	// warn is given each piece of markup that is left out.
	warn func(markup, message, hint string)
	// foreign is set for text that may have tags that we do not know.
	foreign bool
}

// quietly returns a reading that warns of nothing.
func quietly(cite func(reference string) string) reading {
	return reading{cite: cite, warn: func(_, _, _ string) {}}
}

func uncited(reference string) string { return reference }

// Plain returns one line's words without their markup. References stay as they are typed.
func Plain(source string) string {
	source = singleSpaced(strings.ReplaceAll(source, "\n", " "))
	if !strings.ContainsAny(source, special) {
		return source
	}
	return oneLine(quietly(uncited).spans(source))
}

func oneLine(spans []Span) string {
	return singleSpaced(strings.ReplaceAll(Text{{Spans: spans}}.String(), "\n", " "))
}

// Escape returns markup that prints as text does.
func Escape(text string) string {
	var out strings.Builder
	for i, r := range text {
		if strings.ContainsRune(special, r) || r == '-' && i == 0 || r == '.' && i < 4 {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// parse reads markup. A blank line ends a paragraph; "- " or "1. " starts a list item, which is nested if it is indented.
func (r reading) parse(source string) (text Text) {
	var next Paragraph
	var lines []string
	var list nesting
	flush := func() {
		if next.Spans = r.spans(strings.Join(lines, " ")); len(next.Spans) > 0 {
			text = append(text, next)
		}
		next, lines = Paragraph{}, nil
	}
	for typed := range strings.Lines(source) {
		line := singleSpaced(typed)
		// "10. " in the middle of a paragraph is the end of a sentence, not a list.
		if marker, rest := cutMarker(line, list.last); marker != "" && (!isNumber(marker) || marker == "1." || next.Marker != "" || len(lines) == 0) {
			flush()
			next.Marker, next.Depth, line = marker, list.add(marker, typed), rest
		} else if line != "" && len(lines) == 0 {
			list = nesting{}
		}
		if line == "" {
			flush()
		} else {
			lines = append(lines, line)
		}
	}
	flush()
	return text
}

// A nesting is the lists that are open: the indent of each, and the latest marker.
type nesting struct {
	indents []int
	last    string
}

// add returns the depth of the item that starts on a line.
func (n *nesting) add(marker, line string) (depth int) {
	const deepest, leastStep, tab = 4, 2, 4
	margin := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	indent := len(margin) + (tab-1)*strings.Count(margin, "\t")
	for depth < len(n.indents) && indent >= n.indents[depth]+leastStep && depth < deepest {
		depth++
	}
	n.indents, n.last = append(n.indents[:depth], indent), marker
	return depth
}

// singleSpaced trims a line and closes up its spaces and tabs. It leaves no-break spaces, which are meant.
func singleSpaced(line string) string {
	line = strings.ReplaceAll(strings.Trim(line, " \t\n"), "\t", " ")
	for strings.Contains(line, "  ") {
		line = strings.ReplaceAll(line, "  ", " ")
	}
	return line
}

func isNumber(marker string) bool { return strings.HasSuffix(marker, ".") }

// cutMarker takes a number of three digits for a marker only where it follows on from the last.
func cutMarker(line, last string) (marker, rest string) {
	first, rest, _ := strings.Cut(line, " ")
	if rest == "" {
		return "", line
	}
	if first == "-" || first == "*" || first == "•" {
		if task, ok := strings.CutPrefix(rest, "[ ] "); ok {
			return "☐", task
		} else if task, ok := strings.CutPrefix(rest, "[x] "); ok {
			return "✓", task
		}
		return "•", rest
	}
	if digits, dotted := strings.CutSuffix(first, "."); dotted && digits != "" && strings.Trim(digits, "0123456789") == "" {
		if number, _ := strconv.Atoi(digits); len(digits) <= 2 || last == strconv.Itoa(number-1)+"." {
			return first, rest
		}
	}
	return "", line
}
