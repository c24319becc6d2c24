package look

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/rules"
)

// Finish gives a document its language and its pictures, and warns of words that had to be broken.
// It leaves out the characters that no face can print, with a warning at each line that has one.
// It fails if those are letters of the rules' own words, and on pictures that cannot be used.
func (l *Look) Finish(doc *layout.Document) (*layout.Document, error) {
	if missing := doc.Unprintable(); len(missing) > 0 {
		if refused := l.reportUnprintable(missing); refused != nil {
			return nil, refused
		}
		doc.DropUnprintable()
	}
	l.warnOfBrokenWords(doc)
	doc.Language = l.Words.Language()
	if problems := l.embed(doc); problems != nil {
		return nil, problems
	}
	return doc, nil
}

// reportUnprintable returns the problems that are more than warnings. A rule that lacks its letters is no use on paper,
// but nothing that a player types may keep their sheet from being printed.
func (l *Look) reportUnprintable(missing []rune) (refused rules.Problems) {
	// A sentence in a script that we lack would otherwise be reported once for each letter.
	const mostOnALine, mostSought = 3, 300
	if visible := slices.DeleteFunc(slices.Clone(missing), isJoiner); len(visible) > 0 {
		missing = visible // a joiner goes when its emoji does
	}
	reported := map[rules.Place]int{}
	for _, r := range missing[:min(len(missing), mostSought)] {
		message, hint := whyUnprintable(r)
		for _, problem := range l.Campaign.ProblemsWith(string(r), message, hint) {
			at := rules.Place{File: problem.File, Line: problem.Line}
			switch reported[at]++; {
			case strings.HasPrefix(at.File, rules.BuiltinPrefix): // it only repeats a name that the GM gave elsewhere
			case (unicode.IsLetter(r) || isCJK(r)) && !l.isPlayers(at.File):
				if reported[at] <= mostOnALine || refused == nil {
					refused = append(refused, problem)
				}
			case reported[at] <= mostOnALine:
				problem.Message += ", so it is left off the page"
				l.warnOf(problem)
			}
		}
	}
	if len(missing) > mostSought && refused != nil {
		message := fmt.Sprintf("%d different characters cannot be printed, and only the lines with the first %d are counted",
			len(missing), mostSought)
		refused = slices.Insert(refused, 0, rules.Problem{Message: message})
	}
	return refused
}

// isPlayers reports whether a file is a character's, even one that is being imported and is not yet in the party.
func (l *Look) isPlayers(file string) bool {
	files, isIt := l.Campaign.Files, func(f rules.File) bool { return f.Name == file }
	isRules := isIt(files.Settings) || slices.ContainsFunc(files.Rules, isIt) || slices.ContainsFunc(files.Tweaks, isIt)
	return file == "" || rules.IsSource(filepath.Base(file)) && !isRules
}

// warnOfBrokenWords points at each word where the GM typed it, if they did.
func (l *Look) warnOfBrokenWords(doc *layout.Document) {
	const mostListed, longestQuoted = 5, 60
	broken := doc.BrokenWords()
	for _, word := range broken[:min(len(broken), mostListed)] {
		var at rules.Place
		for _, found := range l.Campaign.ProblemsWith(word, "", "") {
			if at.File == "" && !strings.HasPrefix(found.File, rules.BuiltinPrefix) {
				at = rules.Place{File: found.File, Line: found.Line}
			}
		}
		l.Warn(at, fmt.Sprintf("%.*q is too long for its space in %q, and is broken across lines", longestQuoted, word, doc.Title),
			"shorten it, put a space or hyphen in it, or give it more room: fewer columns, or a larger card")
	}
}

func isJoiner(r rune) bool { return unicode.In(r, unicode.Variation_Selector, unicode.Join_Control) }

// isCJK covers the letters of Chinese, Japanese and Korean, and their punctuation and full-width forms.
func isCJK(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hangul) || '\u3000' <= r && r <= '\u30FF' || '\uFF01' <= r && r <= '\uFF9F'
}

func whyUnprintable(r rune) (message, hint string) {
	name := fmt.Sprintf("%q (%U)", string(r), r)
	switch {
	case unicode.IsControl(r):
		return "the control character " + name + " cannot be printed",
			`in "double quotes" a backslash starts an escape: write it twice, or use 'single quotes'`
	case r > 0xFFFF || isJoiner(r):
		return "the character " + name + " cannot be printed", "emoji and other characters beyond U+FFFF are not supported: take it out"
	case fonts.NeedsShaping(r):
		return "the character " + name + " needs shaping, which overcrit cannot do",
			"joined and right-to-left scripts and stacked accents would print garbled: write it in another script"
	case isCJK(r):
		return "no font has the character " + name, `the free font LXGW WenKai has Chinese, Japanese and Korean: put its file in the campaign's folder, ` +
			`and set fallback = "LXGWWenKai-Regular.ttf" under [theme.fonts] in ` + rules.SettingsFile
	}
	return "no font has the character " + name, `take it out, or set fallback = "FONT.ttf" under [theme.fonts] in ` + rules.SettingsFile
}

// TooLong returns an overflow as a problem at a line. what names the thing, and remedy is the way out other than cutting.
func (l *Look) TooLong(overflow *layout.Overflow, at rules.Place, what, remedy string) error {
	hint := fmt.Sprintf("cut about %d words, or %s", max(2, overflow.Words), remedy)
	if overflow.TooWide {
		hint = "give the chart fewer columns, or the section columns = 1"
	}
	return l.Campaign.ProblemAt(at, fmt.Sprintf("%s: it is %v", what, overflow), hint)
}
