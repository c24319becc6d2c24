package layout

import (
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// nextBreak returns the first offset after from at which a line may start, or the length of the text.
// These are the places of Unicode's line breaking algorithm, UAX #14, less a few that read badly.
func nextBreak(text string, from int) int {
	for from < len(text) {
		length := plainWord(text[from:])
		if length == 0 {
			segment, _, _, _ := uniseg.FirstLineSegmentInString(text[from:], -1)
			length = len(segment)
		}
		if from += length; !readsBadly(text[:from], text[from:]) {
			break
		}
	}
	return from
}

// plainWord measures the ASCII word and space that start text, if another such word or the end follows,
// and is otherwise 0. Most words are of this kind, and need no look at Unicode's tables.
func plainWord(text string) int {
	inWord := func(i int) bool {
		return i < len(text) && (isDigit(text[i]) || 'a' <= text[i]|0x20 && text[i]|0x20 <= 'z')
	}
	end := 0
	for inWord(end) {
		end++
	}
	if end > 0 && end < len(text) && (text[end] == ',' || text[end] == '.') {
		end++
	}
	switch {
	case end == len(text):
		return end
	case end > 0 && text[end] == ' ' && inWord(end+1):
		return end + 1
	}
	return 0
}

// readsBadly rules out breaking a range, a sum of dice, a fraction or "x-ray", or starting a line with a dash.
// A soft hyphen is never printed, so it is no place to break either.
func readsBadly(before, after string) bool {
	last, length := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	switch {
	case after == "" || unicode.IsSpace(last) || last == zeroWidthSpace:
		return false
	case last == softHyphen, unicode.Is(unicode.Pd, next):
		return true
	case unicode.Is(unicode.Pd, last) || last == '/':
		stem := before[:len(before)-length]
		short := len(stem) < 2 || stem[len(stem)-1] == ' ' || stem[len(stem)-2] == ' '
		return short || unicode.IsDigit(next) || isNumber(stem)
	}
	// What is left in alphabets is the likes of "+" before "(", which are parts of one sum.
	return last < firstWideRune && next < firstWideRune
}

const (
	softHyphen = '\u00ad'
	// firstWideRune starts the scripts that are written without spaces.
	firstWideRune = '\u2e80'
)
