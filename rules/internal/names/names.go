// Package names compares ids as people type them, and suggests the one that was meant.
package names

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

var spellings = strings.NewReplacer("armor", "armour", "offense", "offence", "defense", "defence", "color", "colour", "’", "'")

// Fold returns the form in which two ids are equal: no case, spaces, underscores or hyphens, and British spelling.
// A hyphen that joins numbers is kept, and so is a sign, as in "Sword -1".
func Fold(id string) string { return fold(id, isSign) }

// FoldAll returns each of a path's keys folded.
func FoldAll(keys []string) []string {
	folds := make([]string, len(keys))
	for i, key := range keys {
		folds[i] = Fold(key)
	}
	return folds
}

// fold asks keep about each hyphen between a word and a number, giving the offset of the hyphen.
func fold(id string, keep func(id string, at int) bool) string {
	if isPlain(id) {
		return british(id)
	}
	folded := make([]byte, 0, 64) // most fit, and so cost no allocation
	for i, r := range id {
		switch {
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
			folded = append(folded, byte(r))
		case isHyphen(r):
			last, _ := utf8.DecodeLastRune(folded)
			if beforeNumber(id, i) && (len(folded) == 0 || unicode.IsDigit(last) || keep(id, i)) {
				folded = append(folded, '-')
			}
		case r != '_' && !unicode.IsSpace(r) && (r <= unicode.MaxASCII || !unicode.Is(unicode.Cf, r)):
			folded = utf8.AppendRune(folded, unicode.ToLower(unicode.ToUpper(r)))
		}
	}
	text := id
	if string(folded) != id {
		text = string(folded)
	}
	return british(norm.NFKC.String(text))
}

// isPlain reports whether a name has only a to z and digits, as most keys do.
func isPlain(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
}

func british(text string) string {
	if strings.Contains(text, "or") || strings.Contains(text, "fense") || strings.Contains(text, "’") {
		return spellings.Replace(text)
	}
	return text
}

// Slug returns a name in lower case, with a hyphen for each run of anything but letters and digits.
func Slug(name string) string {
	if isPlain(name) {
		return name
	}
	words := strings.FieldsFunc(strings.ToLower(norm.NFC.String(name)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return strings.Join(words, "-")
}

// Title returns a name for an entry that states none: "war_scythe" gives "War scythe".
func Title(id string) string {
	if !strings.Contains(id, " ") {
		id = strings.ReplaceAll(strings.ReplaceAll(id, "-", " "), "_", " ")
	}
	first, length := utf8.DecodeRuneInString(id)
	if length == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + id[length:]
}

// Closest returns the choice that typed is most likely a typo for, or "" if none is near.
func Closest(typed string, choices []string) string {
	const longestCompared = 80
	want := Fold(typed)
	if want == "" || len(want) > longestCompared {
		return ""
	}
	length := utf8.RuneCountInString(want)
	best, least := "", (length+2)/3+1
	var containing, starting string
	for _, choice := range choices {
		have := Fold(choice)
		if len(have) > longestCompared {
			continue
		}
		if longer := utf8.RuneCountInString(have) - length; max(longer, -longer) < least {
			if distance := distance(want, have); distance < least && distance < length {
				best, least = choice, distance
			}
		}
		if starting == "" && length >= 3 && strings.HasPrefix(have, want) {
			starting = choice
		}
		if containing == "" && min(len(want), len(have)) >= 3 && (strings.Contains(have, want) || strings.Contains(want, have)) {
			containing = choice
		}
	}
	if least > 1 {
		return cmp.Or(starting, best, containing)
	}
	return cmp.Or(best, starting, containing)
}

// distance counts the edits between two words. Two letters swapped are one typo, not two.
func distance(a, b string) int {
	edits := levenshtein.ComputeDistance(a, b)
	if edits == 2 && len(a) == len(b) {
		for i := 1; i < len(a); i++ {
			if a[i-1] == b[i] && a[i] == b[i-1] && a[:i-1] == b[:i-1] && a[i+1:] == b[i+1:] {
				return 1
			}
		}
	}
	return edits
}

// Suggest returns a hint for a name that is not among choices.
func Suggest(typed string, choices []string) string {
	const mostListed = 30
	if closest := Closest(typed, choices); closest != "" {
		return fmt.Sprintf("did you mean %q?", closest)
	}
	switch {
	case len(choices) == 0:
		return "there are none to choose from"
	case len(choices) > mostListed:
		return "choose from " + strings.Join(choices[:mostListed], ", ") + " and more"
	}
	return "choose from " + strings.Join(choices, ", ")
}
