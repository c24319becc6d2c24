package campaign

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/phrase"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

const (
	maxPhrases      = 5000
	maxChoices      = 1000
	maxPhraseLength = 2000 // bytes
)

// readWords lays the campaign's [words] over the built-in ones of its language.
func readWords(root *tree.Table) *words.Words {
	language, unit := readLanguage(root), root.Get("weight_unit").Unit()
	own := readPhrases(root.Get("words"), "", phrase.NewBook(language, unit))
	return (*words.Words)(phrase.NewBook(language, unit, own...))
}

// readPhrases reads the phrases under a heading, whose key so far is prefix.
func readPhrases(heading tree.Value, prefix string, base *phrase.Book) (phrases []phrase.Phrase) {
	for _, value := range heading.Entries(maxPhrases) {
		key := prefix + value.Key()
		known := phrasesNear(key, base)
		sameKey := func(p phrase.Phrase) bool { return names.Fold(p.Key) == names.Fold(key) }
		underKey := func(p phrase.Phrase) bool { return strings.HasPrefix(names.Fold(p.Key), names.Fold(key)+".") }
		switch i := slices.IndexFunc(known, sameKey); {
		case i >= 0:
			phrases = append(phrases, readPhrase(value, known[i]))
		case slices.ContainsFunc(known, underKey):
			phrases = append(phrases, readPhrases(value, key+".", base)...)
		case isRetiredWord(key):
			value.Log().Warn(value.At(), fmt.Sprintf("%q is no longer printed", key), "you can delete this line")
		case !value.Misplaced():
			value.FailFunc(fmt.Sprintf("unknown word %q", key), func() string { return suggestWord(key, value, base) })
		}
	}
	return phrases
}

// phrasesNear returns the phrases of the area that a key starts with.
func phrasesNear(key string, base *phrase.Book) []phrase.Phrase {
	area, _, _ := strings.Cut(key, ".")
	return base.Phrases(names.Fold(area))
}

// suggestWord allows for a mistyped area or key, a key under the wrong heading, and the printed word typed as its key.
func suggestWord(key string, value tree.Value, base *phrase.Book) string {
	const listed = `"overcrit words" lists them all`
	if area := names.Closest(key, phrase.Areas()); area != "" && value.IsTable() && !strings.Contains(key, ".") {
		return fmt.Sprintf("did you mean %q? %s", area, listed)
	}
	var keys, elsewhere []string
	for _, area := range phrase.Areas() {
		for _, p := range base.Phrases(area) {
			keys = append(keys, p.Key)
			if typed := names.Fold(value.Key()); strings.HasSuffix(names.Fold(p.Key), "."+typed) || names.Fold(p.Text) == typed {
				elsewhere = append(elsewhere, p.Key)
			}
		}
	}
	if len(elsewhere) > 0 {
		keys = elsewhere
	}
	if meant := names.Closest(key, keys); meant != "" {
		return fmt.Sprintf("did you mean %q? %s", meant, listed)
	}
	if len(elsewhere) > 0 {
		return fmt.Sprintf("did you mean %q? %s", elsewhere[0], listed)
	}
	return listed
}

// readPhrase reads what replaces a built-in phrase. One text will do for all the forms of a plural.
func readPhrase(value tree.Value, usual phrase.Phrase) phrase.Phrase {
	p := phrase.Phrase{Key: usual.Key}
	switch {
	case usual.Choices != nil:
		for _, item := range value.Items(maxChoices) {
			p.Choices = append(p.Choices, item.NameOr(""))
		}
		if p.Choices == nil {
			value.Fail(fmt.Sprintf("%q has nothing to choose from", usual.Key), "list at least one, or delete this line")
			return usual
		}
	case usual.Key == "format.name_case":
		p.Text = value.Choice("lower", "kept")
	case usual.Plural != nil && value.IsTable():
		forms := value.Table()
		p.Text, p.Plural = readText(forms.Need("other"), usual, true), map[string]string{}
		if one := forms.Get("one"); one.Exists() {
			p.Plural["one"] = readText(one, usual, false)
		}
	default:
		p.Text = readText(value, usual, true)
		if usual.Plural != nil {
			p.Plural = map[string]string{}
		}
	}
	return p
}

// readText reads one form, and checks its places. Only the general form is expected to have them all.
func readText(value tree.Value, usual phrase.Phrase, general bool) string {
	errorsBefore := value.Log().Errors()
	text := value.Verbatim()
	if !value.Exists() || value.Log().Errors() > errorsBefore {
		return usual.Text
	}
	if len(text) > maxPhraseLength {
		value.Fail(fmt.Sprintf("%q is longer than %d bytes", usual.Key, maxPhraseLength), "shorten it; a passage belongs in a handout")
		return usual.Text
	}
	if strings.HasPrefix(usual.Key, "format.") && text == "" {
		value.Fail(fmt.Sprintf("%q cannot be empty, or numbers would print wrongly", usual.Key), fmt.Sprintf("the built-in one is %q", usual.Text))
		return usual.Text
	}
	allowed, typed := usual.Places(), phrase.Phrase{Text: text}.Places()
	if usual.Plural != nil && !slices.Contains(allowed, "n") {
		allowed = append(allowed, "n")
	}
	if i := slices.IndexFunc(typed, func(place string) bool { return !slices.Contains(allowed, place) }); i >= 0 {
		value.Fail(fmt.Sprintf("%q has no place {%s}", usual.Key, typed[i]), suggestPlace(typed[i], allowed))
		return usual.Text
	}
	for _, place := range usual.Places() {
		if general && !slices.Contains(typed, place) {
			value.Log().Warn(value.At(), fmt.Sprintf("%q leaves out {%s}, so that will not be printed", usual.Key, place),
				fmt.Sprintf("the built-in words are %q", usual.Text))
		}
	}
	return text
}

func suggestPlace(typed string, places []string) string {
	if meant := names.Closest(typed, places); meant != "" {
		return fmt.Sprintf("did you mean {%s}?", meant)
	}
	if len(places) == 0 {
		return "nothing is filled in here: take the braces away"
	}
	return "its places are {" + strings.Join(places, "}, {") + "}; their names stay in English"
}
