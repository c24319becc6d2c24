package phrase

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"overcrit/rules/data"
)

func TestEveryPhraseIsTranslated(t *testing.T) {
	for _, language := range Languages() {
		files, _ := fs.Glob(data.Files(), "words/"+language+"/*.toml")
		for _, file := range files {
			area := strings.TrimSuffix(path.Base(file), ".toml")
			for _, key := range builtin(language, area).keys {
				if _, ok := builtin(english, area).phrases[key]; !ok {
					t.Errorf("%s has %s, which English does not", language, key)
				}
			}
		}
		for _, area := range Areas() {
			for key, original := range builtin(english, area).phrases {
				switch phrase, ok := builtin(language, area).phrases[key]; {
				case !ok:
					t.Errorf("rules/data/words/%s/%s.toml lacks %s: %q", language, area, key, original.Value())
				case !slices.Equal(phrase.Places(), original.Places()):
					t.Errorf("%s in %s has the places %v, not %v", key, language, phrase.Places(), original.Places())
				case (phrase.Plural == nil) != (original.Plural == nil) || (phrase.Choices == nil) != (original.Choices == nil):
					t.Errorf("%s in %s is another kind of phrase than in English", key, language)
				case area == "pregen" && len(phrase.Choices) != len(original.Choices):
					t.Errorf("%s in %s is not as long as in English, so a seed would give other figures", key, language)
				}
			}
		}
	}
}
