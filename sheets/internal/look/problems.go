package look

import (
	"fmt"
	"unicode"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/rules"
)

// Printable returns doc, or an error that names each character in it that no face can print, with its line.
func (l *Look) Printable(doc *layout.Document) (*layout.Document, error) {
	var problems rules.Problems
	for _, r := range doc.Unprintable() {
		message, hint := whyUnprintable(r)
		if problems = append(problems, l.Campaign.ProblemsWith(string(r), message, hint)...); len(problems) > rules.MostShown {
			break
		}
	}
	if problems != nil {
		return nil, problems
	}
	return doc, nil
}

func whyUnprintable(r rune) (message, hint string) {
	name := fmt.Sprintf("%q (%U)", string(r), r)
	switch {
	case unicode.IsControl(r):
		return "the control character " + name + " cannot be printed", `in "double quotes" a backslash starts an escape: write it twice, or use 'single quotes'`
	case r > 0xFFFF || unicode.In(r, unicode.Variation_Selector, unicode.Join_Control):
		return "the character " + name + " cannot be printed", "emoji and other characters beyond U+FFFF are not supported: take it out"
	case fonts.NeedsShaping(r):
		return "the character " + name + " needs shaping, which overcrit cannot do", "joined and right-to-left scripts and stacked accents would print garbled: write it in another script"
	}
	return "no font has the character " + name, `take it out, or set fallback = "FONT.ttf" under [theme.fonts] in ` + rules.SettingsFile
}

// TooLong returns an overflow as a problem at a line. what names the thing, and remedy is any way out other than cutting.
func (l *Look) TooLong(overflow *layout.Overflow, at rules.Place, what, remedy string) error {
	hint := fmt.Sprintf("cut about %d words", max(2, overflow.Words))
	if overflow.TooWide {
		hint = "give the chart fewer columns, or the section columns = 1"
	} else if remedy != "" {
		hint += ", or " + remedy
	}
	return l.Campaign.ProblemAt(at, fmt.Sprintf("%s: it is %v", what, overflow), hint)
}
