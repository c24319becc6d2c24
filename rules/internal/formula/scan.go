package formula

import (
	"slices"
	"strings"
	"unicode"
)

type token struct {
	kind tokenKind
	// text is a sign in its plain spelling, a word or number as typed, or a text without its quotes.
	text string
	at   int
}

type tokenKind int

const (
	endToken tokenKind = iota
	signToken
	wordToken
	numberToken
	textToken
)

// signs gives the plain spelling of each sign, as it may be typed or pasted.
var signs = map[string]string{
	"+": "+", "-": "-", "−": "-", "–": "-", "*": "*", "×": "*", "/": "/", "÷": "/", "&": "&",
	"=": "=", "<>": "<>", "≠": "<>", "<": "<", "<=": "<=", "≤": "<=", ">": ">", ">=": ">=", "≥": ">=",
	"(": "(", ")": ")", ",": ",", ".": ".",
}

// strangers are the signs of other languages, with what to write here.
var strangers = map[string]string{
	"==": "write one =",
	"!=": "write <>",
	"=>": "write >=",
	"=<": "write <=",
	"&&": "write and",
	"||": "write or",
	"**": "there are no powers: multiply, or look the figure up in a table",
	"^":  "there are no powers: multiply, or look the figure up in a table",
	"!":  "write not",
	"%":  "for a share, divide by 100; for a remainder, write a - b * floor(a / b)",
	";":  "part a function's values with commas",
	"?":  "write if(test, a, b)",
	"'":  `text goes in double quotes; put the whole formula in 'single' ones`,
	"[":  "use round brackets",
	"$":  "write a field's id alone",
	"@":  "write a field's id alone",
	"{":  "write a field's id alone, and one of your own figures as values.ID",
}

const openQuotes, closeQuotes = `"“„`, `"”“`

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func inWord(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// scan cuts a formula into tokens, of which the last is the end.
func scan(text []rune) (tokens []token, _ *Mistake) {
	skip := func(at int, while func(rune) bool) int {
		for at < len(text) && while(text[at]) {
			at++
		}
		return at
	}
	for at := skip(0, unicode.IsSpace); at < len(text); at = skip(at, unicode.IsSpace) {
		start, r, pair := at, text[at], string(text[at:min(at+2, len(text))])
		afterDot := len(tokens) > 0 && tokens[len(tokens)-1] == token{signToken, ".", at - 1}
		switch {
		case isDigit(r) && !afterDot:
			if at = skip(at, isDigit); at+1 < len(text) && text[at] == '.' && isDigit(text[at+1]) {
				at = skip(at+1, isDigit)
			}
			if end := skip(at, inWord); end > at {
				return nil, mistake(start, `to multiply, write *; dice are text, as in "d6+" & edge`, "%q is not a number", string(text[start:end]))
			}
			tokens = append(tokens, token{numberToken, string(text[start:at]), start})
		case inWord(r):
			at = skip(at, inWord)
			tokens = append(tokens, token{wordToken, string(text[start:at]), start})
		case strings.ContainsRune(openQuotes, r):
			length := slices.IndexFunc(text[at+1:], func(r rune) bool { return strings.ContainsRune(closeQuotes, r) })
			if length < 0 {
				return nil, mistake(start, `end it with "`, "this text is not closed")
			}
			at += length + 2
			tokens = append(tokens, token{textToken, string(text[start+1 : at-1]), start})
		case strangers[pair] != "":
			return nil, mistake(start, strangers[pair], "a formula has no %s", pair)
		case signs[pair] != "":
			at += len([]rune(pair))
			tokens = append(tokens, token{signToken, signs[pair], start})
		case signs[string(r)] != "":
			at++
			tokens = append(tokens, token{signToken, signs[string(r)], start})
		default:
			hint := strangers[string(r)]
			if hint == "" {
				hint = "the signs are + - * / & = <> < <= > >= and round brackets"
			}
			return nil, mistake(start, hint, "a formula has no %q", string(r))
		}
	}
	return append(tokens, token{at: len(text)}), nil
}
