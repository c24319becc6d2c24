// Package phrase holds the lists of printed words: the built-in ones, and a campaign's own over them.
// Package overcrit/rules/words says them.
package phrase

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"overcrit/rules/data"
)

const english = "en"

// A Phrase is a label or sentence, or else a list of Choices.
type Phrase struct {
	Key  string
	Text string
	// Plural is nil unless the phrase counts something. It holds the forms but "other", which is Text.
	Plural  map[string]string
	Choices []string
}

// Value is the phrase as its file has it, for an encoder.
func (p Phrase) Value() any {
	switch {
	case p.Choices != nil:
		return p.Choices
	case p.Plural != nil:
		forms := maps.Clone(p.Plural)
		forms["other"] = p.Text
		return forms
	}
	return p.Text
}

// Areas returns the first parts of all keys, in alphabetical order.
func Areas() []string {
	files, _ := fs.Glob(data.Files(), "words/"+english+"/*.toml") // fails only for a malformed pattern
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".toml")
	}
	return files
}

// Languages returns the codes of those that have built-in words, in alphabetical order.
func Languages() (codes []string) {
	folders, _ := data.Files().ReadDir("words") // embedded, so it cannot fail
	for _, folder := range folders {
		codes = append(codes, folder.Name())
	}
	return codes
}

// A list is one built-in file.
type list struct {
	keys    []string
	phrases map[string]Phrase
}

var parsed struct {
	sync.RWMutex
	lists map[[2]string]list
}

// builtin returns a language's list for an area, which is empty if there is no such file.
func builtin(language, area string) list {
	id := [2]string{language, area}
	parsed.RLock()
	found, ok := parsed.lists[id]
	parsed.RUnlock()
	if ok {
		return found
	}
	text, err := data.Files().ReadFile("words/" + language + "/" + area + ".toml")
	if err != nil {
		return list{}
	}
	if found, err = parseList(area, string(text)); err != nil {
		panic(fmt.Sprintf("built-in words %s/%s.toml: %v", language, area, err)) // a test parses them all
	}
	parsed.Lock()
	defer parsed.Unlock()
	if parsed.lists == nil {
		parsed.lists = map[[2]string]list{}
	}
	parsed.lists[id] = found
	return found
}

// parseList takes a table with the key "other" for plural forms, and any other for a heading.
func parseList(area, text string) (list, error) {
	var root map[string]any
	meta, err := toml.Decode(text, &root)
	found := list{phrases: map[string]Phrase{}}
	for _, key := range meta.Keys() {
		table := root
		for _, heading := range key[:len(key)-1] {
			table, _ = table[heading].(map[string]any)
		}
		if phrase, ok := decodePhrase(table[key[len(key)-1]]); ok && table["other"] == nil {
			phrase.Key = area + "." + strings.Join(key, ".")
			found.keys, found.phrases[phrase.Key] = append(found.keys, phrase.Key), phrase
		}
	}
	return found, err
}

func decodePhrase(value any) (phrase Phrase, ok bool) {
	switch value := value.(type) {
	case string:
		return Phrase{Text: value}, true
	case []any:
		phrase.Choices = make([]string, len(value))
		for i, choice := range value {
			phrase.Choices[i] = fmt.Sprint(choice)
		}
		return phrase, true
	case map[string]any:
		phrase.Text, ok = value["other"].(string)
		phrase.Plural = map[string]string{}
		for form, text := range value {
			if form != "other" {
				phrase.Plural[form] = fmt.Sprint(text)
			}
		}
	}
	return phrase, ok
}
