// Package words says every word that is printed on a page. The words are data: each has a key such as
// "roster.title", whose first part is its area, and a campaign may replace any of them.
//
// A phrase is a whole sentence or label with {named} places, so that a translation can put its parts in
// another order. An area is parsed when it is first used.
package words

import (
	"encoding/json"
	"slices"
	"strconv"

	"overcrit/rules/internal/phrase"
)

// Words are one campaign's phrases, and its way of writing numbers: its Words field. They are safe for concurrent use.
// A nil *Words is the built-in English.
type Words phrase.Book

func (w *Words) book() *phrase.Book { return (*phrase.Book)(w) }

// Areas returns the first parts of all keys, in alphabetical order.
func Areas() []string { return phrase.Areas() }

// English returns the built-in English, weighing in the same unit.
func (w *Words) English() *Words { return (*Words)(phrase.NewBook("en", w.book().Unit())) }

// Language returns the tag of the language, such as "de". Plain English is "en-GB".
func (w *Words) Language() string { return w.book().Language() }

// Say returns a phrase with its places filled. Places are given as pairs of a name and its text.
// An unknown key comes back as it is, so that it shows on the page.
func (w *Words) Say(key string, places ...string) string {
	return phrase.Fill(w.book().Phrase(key).Text, places)
}

// Count is Say in the plural form that n calls for. It fills the place {n} itself.
func (w *Words) Count(key string, n int, places ...string) string {
	forms := w.book().Phrase(key)
	text, ok := forms.Plural["one"]
	if !ok || n != 1 {
		text = forms.Text
	}
	return phrase.Fill(text, append(slices.Clip(places), "n", w.Numeral(strconv.Itoa(n))))
}

// Choices returns a phrase that is a list to pick from, such as names.
func (w *Words) Choices(key string) []string { return w.book().Phrase(key).Choices }

// JSON returns the phrases of some areas for a script, as one object by their whole keys. Each is a
// string, an object of plural forms that always has "other", or a list of choices.
func (w *Words) JSON(areas ...string) string {
	object := map[string]any{}
	for _, area := range areas {
		for _, p := range w.book().Phrases(area) {
			object[p.Key] = p.Value()
		}
	}
	text, _ := json.Marshal(object) // strings cannot fail
	return string(text)
}
