// Package words says every word that is printed on a page. The words are data: each has a key such as
// "roster.title", whose first part is its area, and a campaign may replace any of them.
//
// A phrase is a whole sentence or label with {named} places, so that a translation can put its parts in
// another order. An area is parsed when it is first used.
package words

import (
	"encoding/json"
	"maps"
	"strconv"
	"strings"
)

// Words are one campaign's phrases, and its way of writing numbers. They are safe for concurrent use.
// A nil *Words is the built-in English.
type Words struct {
	language, unit string
	own            map[string]Phrase
}

// New returns the built-in words for a language, which weigh in a unit: "lb" or "kg".
// Whatever the language has no built-in words for is in English.
func New(language, unit string) *Words { return &Words{language: language, unit: unit} }

// English returns the built-in English, weighing in the same unit.
func (w *Words) English() *Words {
	if w == nil {
		return nil
	}
	return New(english, w.unit)
}

// Language returns the tag of the language, such as "de". Plain English is "en-GB", for that is how it is spelt.
func (w *Words) Language() string {
	if w == nil || w.language == "" || w.language == english {
		return "en-GB"
	}
	return w.language
}

// With returns the words with some phrases replaced.
func (w *Words) With(phrases ...Phrase) *Words {
	changed := Words{own: map[string]Phrase{}}
	if w != nil {
		changed.language, changed.unit = w.language, w.unit
		maps.Copy(changed.own, w.own)
	}
	for _, phrase := range phrases {
		changed.own[phrase.Key] = phrase
	}
	return &changed
}

// Phrases returns an area's phrases in the order of its file, or none if there is no such area.
func (w *Words) Phrases(area string) []Phrase {
	var phrases []Phrase
	for _, key := range builtin(english, area).keys {
		phrases = append(phrases, w.phrase(key))
	}
	return phrases
}

// phrase gives an unknown key as its own text, so that it shows on the page.
func (w *Words) phrase(key string) Phrase {
	if w != nil {
		if phrase, ok := w.own[key]; ok {
			return phrase
		}
	}
	area, _, _ := strings.Cut(key, ".")
	spoken, _, _ := strings.Cut(w.Language(), "-")
	for _, language := range []string{spoken, english} {
		if phrase, ok := builtin(language, area).phrases[key]; ok {
			return phrase
		}
	}
	return Phrase{Key: key, Text: key}
}

// Say returns a phrase with its places filled. Places are given as pairs of a name and its text.
func (w *Words) Say(key string, places ...string) string { return fill(w.phrase(key).Text, places) }

// Count is Say in the plural form that n calls for. It fills the place {n} itself.
func (w *Words) Count(key string, n int, places ...string) string {
	phrase := w.phrase(key)
	text, ok := phrase.Plural["one"]
	if !ok || n != 1 {
		text = phrase.Text
	}
	return fill(text, append(places[:len(places):len(places)], "n", w.Numeral(strconv.Itoa(n))))
}

// Choices returns a phrase that is a list to pick from, such as names.
func (w *Words) Choices(key string) []string { return w.phrase(key).Choices }

// JSON returns the phrases of some areas for a script, as one object by their whole keys. Each is a
// string, an object of plural forms that always has "other", or a list of choices.
func (w *Words) JSON(areas ...string) string {
	object := map[string]any{}
	for _, area := range areas {
		for _, phrase := range w.Phrases(area) {
			object[phrase.Key] = phrase.value()
		}
	}
	text, _ := json.Marshal(object) // strings cannot fail
	return string(text)
}

// fill reads the text once, so braces in what it puts in are never taken for places.
func fill(text string, places []string) string {
	if len(places) == 0 {
		return text
	}
	var filled strings.Builder
	for text != "" {
		before, name, after := cutPlace(text)
		filled.WriteString(before)
		if name != "" {
			filled.WriteString(placed(name, places))
		}
		text = after
	}
	return filled.String()
}

func placed(name string, places []string) string {
	for i := 0; i+1 < len(places); i += 2 {
		if places[i] == name {
			return places[i+1]
		}
	}
	return "{" + name + "}"
}

// cutPlace cuts text round its first {place}. If there is none, all of it is before.
func cutPlace(text string) (before, name, after string) {
	for from := 0; ; {
		length := strings.IndexByte(text[from:], '}')
		if length < 0 {
			return text, "", ""
		}
		end := from + length
		if start := from + strings.LastIndexByte(text[from:end], '{'); start >= from && start+1 < end {
			return text[:start], text[start+1 : end], text[end+1:]
		}
		from = end + 1
	}
}
