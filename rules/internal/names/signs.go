package names

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// "Sword -1" has a sign, and "Sword 1" has none. In "sword-1" the hyphen may be either, so that
// folds like the second, and is also the Same as the first.

func isHyphen(r rune) bool {
	return r == '-' || r > unicode.MaxASCII && (r == '−' || unicode.Is(unicode.Pd, r))
}

// beforeNumber reports whether a digit follows the character at an offset, with or without spaces.
func beforeNumber(id string, at int) bool {
	_, size := utf8.DecodeRuneInString(id[at:])
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(id[at+size:], " "))
	return unicode.IsDigit(next)
}

// isSign reports whether a hyphen before a number can only be its sign: it is a true minus, or touches the number and no word.
func isSign(id string, at int) bool {
	hyphen, size := utf8.DecodeRuneInString(id[at:])
	before, _ := utf8.DecodeLastRuneInString(id[:at])
	return hyphen == '−' || id[at+size] != ' ' && (at == 0 || before == '(' || unicode.IsSpace(before))
}

func always(string, int) bool { return true }
func never(string, int) bool  { return false }

// mayBeNegative reports whether id has a hyphen before a number.
func mayBeNegative(id string) bool {
	for i, r := range id {
		if isHyphen(r) && beforeNumber(id, i) {
			return true
		}
	}
	return false
}

// Same reports whether two ids fold together, or would if every hyphen before a number were a sign.
func Same(a, b string) bool {
	return Fold(a) == Fold(b) || mayBeNegative(a) && fold(a, always) == fold(b, always)
}

// OtherFolds returns the folds under which to look for an id that is the Same, when there is none under its own.
func OtherFolds(id string) []string {
	if !mayBeNegative(id) {
		return nil
	}
	return []string{fold(id, always), fold(id, never)}
}

// SignedSlug is Slug with each sign as a word: "Sword -1" gives "sword-minus-1".
func SignedSlug(name string) string {
	var spelt strings.Builder
	for i, r := range name {
		switch {
		case r == '+' && beforeNumber(name, i):
			spelt.WriteString(" plus ")
		case isHyphen(r) && beforeNumber(name, i) && isSign(name, i):
			spelt.WriteString(" minus ")
		default:
			spelt.WriteRune(r)
		}
	}
	return Slug(spelt.String())
}

// otherSign reports whether typed is name with its sign changed or left out.
func otherSign(typed, name string) bool {
	unsigned := func(id string) string { return strings.ReplaceAll(fold(id, never), "+", "") }
	return (strings.Contains(name, "+") || mayBeNegative(name)) && !Same(typed, name) && unsigned(typed) == unsigned(name)
}
