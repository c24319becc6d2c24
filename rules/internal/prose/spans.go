package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is words, or a run of * or _ that may turn out to be markup.
type token struct {
	text          string
	opens, closes bool
	paired        bool
}

func spans(source string, cite func(string) string) []Span {
	tokens := tokenize(source, cite)
	pairUp(tokens)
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

// pairUp marks the runs of * and _ that close one like them, and the one that they close.
func pairUp(tokens []token) {
	open := map[string]int{}
	for i, t := range tokens {
		if opener, ok := open[t.text]; ok && t.closes {
			tokens[opener].paired, tokens[i].paired = true, true
			delete(open, t.text)
		} else if t.opens {
			open[t.text] = i
		}
	}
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
