package phrase

import (
	"strings"
)

// A Book is one campaign's phrases, and its unit of weight. A nil *Book is the built-in English, in pounds.
type Book struct {
	language, unit string
	own            map[string]Phrase
}

// NewBook returns the built-in phrases of a language, with some replaced. Whatever the language lacks is in English.
// The unit is "lb" or "kg".
func NewBook(language, unit string, own ...Phrase) *Book {
	b := &Book{language, unit, make(map[string]Phrase, len(own))}
	for _, phrase := range own {
		b.own[phrase.Key] = phrase
	}
	return b
}

// Language returns the tag of the language. Plain English is "en-GB", for that is how it is spelt.
func (b *Book) Language() string {
	if b == nil || b.language == "" || b.language == english {
		return "en-GB"
	}
	return b.language
}

// Unit returns "lb" or "kg".
func (b *Book) Unit() string {
	if b == nil {
		return "lb"
	}
	return b.unit
}

// Phrases returns an area's phrases in the order of its file, or none if there is no such area.
func (b *Book) Phrases(area string) []Phrase {
	var phrases []Phrase
	for _, key := range builtin(english, area).keys {
		phrases = append(phrases, b.Phrase(key))
	}
	return phrases
}

// Phrase gives an unknown key as its own text, so that it shows on the page.
func (b *Book) Phrase(key string) Phrase {
	if b != nil {
		if phrase, ok := b.own[key]; ok {
			return phrase
		}
	}
	area, _, _ := strings.Cut(key, ".")
	for _, language := range []string{WithoutRegion(b.Language()), english} {
		if phrase, ok := builtin(language, area).phrases[key]; ok {
			return phrase
		}
	}
	return Phrase{Key: key, Text: key}
}

// WithoutRegion returns "pt" for the tag "pt-BR".
func WithoutRegion(tag string) string {
	language, _, _ := strings.Cut(tag, "-")
	return language
}
