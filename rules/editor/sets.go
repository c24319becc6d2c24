package editor

import (
	"embed"
	"fmt"
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/phrase"
)

//go:embed sets
var setFiles embed.FS

// setsIn returns the ready-made sets of fields in a language, or else in English.
func setsIn(language string) edit.Value {
	text, err := setFiles.ReadFile("sets/" + phrase.WithoutRegion(language) + ".toml")
	if err != nil {
		return setsIn("en")
	}
	doc, _ := edit.Parse("", text) // its tests have read it
	return doc.Get(nil)
}

// setChoices are in English, as the forms are.
func setChoices() (all []Choice) {
	for _, set := range setsIn("en").Items {
		all = append(all, Choice{set.Key, set.Get("name").Text})
	}
	return all
}

// Take adds one of its key's Sets to a game's fields, under a section of its own and in the campaign's language.
// It leaves out each field that the game has already, and returns the names of those that it added.
func (b *Batch) Take(to Address, id string) (added []string, err error) {
	set := setsIn(b.editor.root("").Get("language").text()).Get(id)
	if !set.Exists() || to.Character != "" || b.editor.GameOf(to).ID == "" || to.last() != "fields" {
		return nil, fmt.Errorf("there is no set %q here", id)
	}
	fields := slices.DeleteFunc(set.Get("fields").Items, func(v edit.Value) bool {
		return slices.ContainsFunc(b.editor.Get(to).items(), func(f *Field) bool {
			return names.Same(f.Key, v.Key) || names.Same(f.Name(), v.Get("name").Text)
		})
	})
	for _, f := range fields {
		added = append(added, f.Get("name").Text)
	}
	hasSection := func(f *Field) bool { return f.Get("section").text() == set.Get("name").Text }
	if len(fields) > 0 && !slices.ContainsFunc(b.editor.Get(to).items(), hasSection) {
		fields[0].Items = append(fields[0].Items, set.Get("name").As("section"))
	}
	return added, b.putLast(to, fields...)
}
