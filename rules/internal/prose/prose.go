// Package prose reads the text of handouts and tables: bold, italic, lists and cited values.
package prose

import (
	"strings"
)

// Text is paragraphs of styled words.
type Text []Paragraph

// A Paragraph is a list item if it has a Marker: "•" or "1.".
type Paragraph struct {
	Marker string
	Spans  []Span
}

// A Span is words in one style.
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

// Parse reads markup. A blank line ends a paragraph; "- " or "1. " starts a list item.
// cite is given each {{reference}} with its braces, and what it returns is plain text.
func Parse(source string, cite func(reference string) string) Text {
	var text Text
	var marker string
	var lines []string
	flush := func() {
		if len(lines) > 0 {
			text = append(text, Paragraph{marker, spans(strings.Join(lines, " "), cite)})
		}
		marker, lines = "", nil
	}
	for line := range strings.Lines(source) {
		line = singleSpaced(line)
		// "10. " in the middle of a paragraph is the end of a sentence, not a list.
		if next, rest := cutMarker(line); next != "" && (next == "•" || next == "1." || marker != "" || len(lines) == 0) {
			flush()
			marker, line = next, rest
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

// singleSpaced trims a line and closes up its spaces and tabs. It leaves no-break spaces, which are meant.
func singleSpaced(line string) string {
	line = strings.ReplaceAll(strings.Trim(line, " \t\n"), "\t", " ")
	for strings.Contains(line, "  ") {
		line = strings.ReplaceAll(line, "  ", " ")
	}
	return line
}

func cutMarker(line string) (marker, rest string) {
	first, rest, _ := strings.Cut(line, " ")
	number, dotted := strings.CutSuffix(first, ".")
	switch {
	case rest == "":
	case first == "-" || first == "*" || first == "•":
		return "•", rest
	case dotted && len(number) > 0 && len(number) <= 2 && strings.Trim(number, "0123456789") == "":
		return first, rest
	}
	return "", line
}
