package prose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// special holds every character that markup can start with.
const special = "*_\\{[!<&`@~="

// A token is words, a run of * or _ that may turn out to be markup, or a tag that surely is.
type token struct {
	text          string
	opens, closes bool
	paired        bool
	// bold and italic are 1 in a tag that starts that style, and −1 in one that ends it.
	bold, italic int
}

func (r reading) spans(source string) (result []Span) {
	if source != "" && !strings.ContainsAny(source, special) {
		return []Span{{Text: source}}
	}
	tokens := r.tokenize(source)
	pairUp(tokens)
	var style Span
	var words strings.Builder
	flush := func() {
		if words.Len() > 0 {
			result = append(result, Span{words.String(), style.Bold, style.Italic})
			words.Reset()
		}
	}
	for _, t := range tokens {
		switch {
		case t.paired:
			flush()
			style.Bold, style.Italic = style.Bold != (len(t.text) == 2), style.Italic != (len(t.text) == 1)
		case t.bold != 0:
			flush()
			style.Bold = t.bold > 0
		case t.italic != 0:
			flush()
			style.Italic = t.italic > 0
		default:
			words.WriteString(t.text)
		}
	}
	flush()
	if !slices.ContainsFunc(result, func(s Span) bool { return strings.Trim(s.Text, " \n") != "" }) {
		return nil
	}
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

func (r reading) tokenize(source string) (tokens []token) {
	var inAddress, underscored bool
	for at := 0; at < len(source); {
		rest := source[at:]
		found, length := r.markup(rest)
		if length == 0 && strings.IndexByte("*_=", rest[0]) >= 0 {
			length = len(rest) - len(strings.TrimLeft(rest, rest[:1]))
			// In a web address these are its own, but for those at its end that close a style.
			if run := rest[:length]; inAddress && (!endsWord(rest[length:]) || rest[0] != '*' && !underscored) {
				found = literal(run)
			} else if found = delimiters(source[:at], run, rest[length:]); rest[0] == '_' {
				underscored = found[0].opens && !underscored
			}
		} else if length == 0 {
			if length = 1 + strings.IndexAny(rest[1:], special); length == 0 {
				length = len(rest)
			}
			found = literal(rest[:length])
			space := strings.LastIndexByte(rest[:length], ' ')
			inAddress = inAddress && space < 0 || isAddress(rest[space+1:length])
		}
		tokens, at = append(tokens, found...), at+length
	}
	return tokens
}

func literal(text string) []token { return []token{{text: text}} }

func isAddress(word string) bool {
	return strings.Contains(word, "://") || strings.HasPrefix(strings.TrimLeft(word, "(\"“"), "www.")
}

// endsWord reports whether only punctuation comes before the next space.
func endsWord(after string) bool {
	const mostMarks = 8
	after = strings.TrimLeft(after[:min(len(after), mostMarks)], "*_.,;:!?)\"")
	return after == "" || after[0] == ' '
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

// delimiters classifies a run of *, _ or =. Markup hugs the outside of words, so 2*3*4 and snake_case are plain.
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
	case "__", "==":
		// These must hug letters, since they are also typed as blanks to fill in, and as sums.
		t.opens, t.closes = t.opens && inWord(next), t.closes && !unicode.IsSpace(previous)
		return []token{t}
	case "***":
		bold, italic := t, t
		bold.text, italic.text = "**", "*"
		return []token{bold, italic}
	}
	return literal(run)
}
