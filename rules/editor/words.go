package editor

import (
	"slices"
	"strings"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/phrase"
)

// wordsIn describes the phrases of one area, each with its built-in words as what it counts as. It is nil if there is no such area.
func wordsIn(area, language, unit string) *Key {
	if language = phrase.WithoutRegion(language); !slices.Contains(phrase.Languages(), language) {
		language = "en"
	}
	phrases := phrase.NewBook(language, unit).Phrases(names.Fold(area))
	if phrases == nil {
		return nil
	}
	top := &Key{Name: area, Label: names.Title(area)}
	for _, p := range phrases {
		key := top
		for _, step := range strings.Split(p.Key, ".")[1:] {
			if key.child(step) == nil {
				key.Keys = append(key.Keys, &Key{Name: step, Label: names.Title(step)})
			}
			key = key.child(step)
		}
		switch {
		case p.Choices != nil:
			key.Item, key.One = &Key{Name: "*", Label: key.Label, Type: "line"}, "choice"
			key.Help = "Yours take the place of: " + strings.Join(p.Choices, ", ") + "."
		case p.Plural["one"] != "":
			key.Type, key.Default = "line", p.Text
			key.Keys = []*Key{
				{Name: "other", Label: "For several", Type: "line", Default: p.Text},
				{Name: "one", Label: "For one", Type: "line", Default: p.Plural["one"]},
			}
		default:
			key.Type, key.Default = "line", p.Text
			if len(p.Text) > longestInBox {
				key.Help = p.Text
			}
		}
	}
	return top
}

// longestInBox is about as much as shows in an empty box.
const longestInBox = 20

// wordsAt describes the area of words that an address is in, or returns nil.
func (e *Editor) wordsAt(at Address) *Key {
	if at.Character != "" || len(at.Path) < 2 || at.Path[0] != "words" {
		return nil
	}
	return wordsIn(at.Path[1], e.root("").Get("language").text(), e.root("").Get("weight_unit").text())
}

// wordsForm returns the form for one area of the GM's own words.
func (e *Editor) wordsForm(at Address) (Form, bool) {
	form := Form{Address: at, Key: e.wordsAt(at)}
	if f := e.Get(at); f != nil && form.Key != nil {
		form.Field = newField(f.node, form.Key, at.Path)
	}
	return form, form.Key != nil
}
