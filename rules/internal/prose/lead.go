package prose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// CutTitle returns the bold words that open a text, and the rest, if they stand apart from it as a title does.
// They do in "**Split Lip** No whistling", and not in "**Reef** the sails".
func CutTitle(text Text) (title string, rest Text) {
	const longest = 60
	if len(text) == 0 || text[0].Marker != "" {
		return "", text
	}
	spans := text[0].Spans
	end := slices.IndexFunc(spans, func(s Span) bool { return !s.Bold })
	if end < 0 {
		end = len(spans)
	}
	bold, after := oneLine(spans[:end]), slices.Clone(spans[end:])
	title = strings.TrimRight(bold, ".: –—-")
	apart := len(after) == 0 || title != bold || strings.HasSuffix(bold, "!") || strings.HasSuffix(bold, "?")
	for len(after) > 0 {
		typed := after[0].Text
		words := trimSeparator(typed)
		apart = apart || strings.Trim(typed[:len(typed)-len(words)], " ") != ""
		if after[0].Text = words; words != "" {
			first, _ := utf8.DecodeRuneInString(words)
			apart = apart || words != typed && (unicode.IsUpper(first) || strings.ContainsRune("“\"", first)) || len(after) < len(spans)-end && unicode.IsUpper(first)
			break
		}
		after = after[1:]
	}
	if title == "" || !apart || utf8.RuneCountInString(title) > longest {
		return "", text
	}
	if len(after) == 0 {
		return title, text[1:]
	}
	return title, slices.Concat(Text{{Spans: after}}, text[1:])
}

// trimSeparator takes away what parts a title from its text. A dash that is a number's sign stays.
func trimSeparator(text string) string {
	text = strings.TrimLeft(text, " \n.:—")
	for _, dash := range []string{"- ", "– "} {
		text = strings.TrimPrefix(text, dash)
	}
	return text
}

// RunIn returns text with some spans put at its start.
func RunIn(lead []Span, text Text) Text {
	if len(text) == 0 || text[0].Marker != "" {
		return slices.Concat(Text{{Spans: lead}}, text)
	}
	return slices.Concat(Text{{Spans: slices.Concat(lead, text[0].Spans)}}, text[1:])
}
