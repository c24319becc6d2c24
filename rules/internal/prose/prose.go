// Package prose reads the text of handouts and tables: bold, italic, lists and cited values.
package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"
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

// A token is words, or a run of * or _ that may turn out to be markup.
type token struct {
	text          string
	opens, closes bool
	paired        bool
}

func spans(source string, cite func(string) string) []Span {
	tokens := tokenize(source, cite)
	open := map[string]int{}
	for i, t := range tokens {
		if opener, ok := open[t.text]; ok && t.closes {
			tokens[opener].paired, tokens[i].paired = true, true
			delete(open, t.text)
		} else if t.opens {
			open[t.text] = i
		}
	}
	var result []Span
	var style Span
	var words strings.Builder
	flush := func() {
		if words.Len() > 0 {
			result = append(result, Span{words.String(), style.Bold, style.Italic})
			words.Reset()
		}
	}
	for _, t := range tokens {
		if !t.paired {
			words.WriteString(t.text)
			continue
		}
		flush()
		style.Bold, style.Italic = style.Bold != (len(t.text) == 2), style.Italic != (len(t.text) == 1)
	}
	flush()
	return result
}

func tokenize(source string, cite func(string) string) []token {
	var tokens []token
	for at := 0; at < len(source); {
		rest := source[at:]
		var length int
		switch {
		case rest[0] == '\\' && len(rest) > 1 && strings.ContainsRune(`*_{\`, rune(rest[1])):
			tokens, length = append(tokens, token{text: rest[1:2]}), 2
		case strings.HasPrefix(rest, "{{"):
			length = referenceLength(rest)
			tokens = append(tokens, token{text: cite(rest[:length])})
		case rest[0] == '*' || rest[0] == '_':
			length = len(rest) - len(strings.TrimLeft(rest, rest[:1]))
			tokens = append(tokens, delimiters(source[:at], rest[:length], rest[length:])...)
		default:
			if length = 1 + strings.IndexAny(rest[1:], `*_\{`); length == 0 {
				length = len(rest)
			}
			tokens = append(tokens, token{text: rest[:length]})
		}
		at += length
	}
	return tokens
}

// referenceLength measures a reference up to its closing braces, or its first word if it has none.
func referenceLength(text string) int {
	const longest = 500
	text = text[:min(len(text), longest)]
	if end := strings.Index(text, "}}"); end >= 0 && !strings.Contains(text[2:end], "{{") {
		return end + 2
	}
	word, _, _ := strings.Cut(text, " ")
	return len(word)
}

// delimiters classifies a run of * or _. Markup hugs the outside of words, so 2*3*4 and snake_case are plain.
func delimiters(before, run, after string) []token {
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	t := token{
		text:   run,
		opens:  after != "" && next != ' ' && (!inWord(previous) || run == "**" && !unicode.IsDigit(previous)),
		closes: before != "" && previous != ' ' && (!inWord(next) || run == "**" && !unicode.IsDigit(next)),
	}
	switch run {
	case "*", "_", "**":
		return []token{t}
	case "***":
		return []token{{"**", t.opens, t.closes, false}, {"*", t.opens, t.closes, false}}
	}
	return []token{{text: run}}
}
