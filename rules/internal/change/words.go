package change

import (
	"strings"

	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
)

// entryNouns says what one entry of each collection is, by the collection's folded key.
var entryNouns = map[string]string{
	"abilities": "ability", "locations": "hit location", "situations": "situation", "armour": "armour",
	"weapons": "weapon", "gear": "gear", "creatures": "creature", "sizes": "weapon size", "types": "weapon type",
	"moves": "move", "quality": "Quality", "natural20": "after a natural 20", "natural1": "after a natural 1", "decks": "deck",
}

// word turns a key into words: "max_spare_notches" gives "max spare Notches".
func word(key string) string {
	if number, err := exact.Parse(key); err == nil {
		return number.Printed()
	}
	words := strings.Split(names.Slug(key), "-")
	for i, w := range words {
		switch w {
		case "ac", "hp", "cr", "cp":
			words[i] = strings.ToUpper(w)
		case "notch", "notches", "strength", "dexterity", "constitution", "overcrit":
			words[i] = names.Title(w)
		}
	}
	return strings.Join(words, " ")
}

// figureName names a key of an inner table as people say it: "torso weight", "AC 4, roll 10".
func figureName(within, key string) string {
	switch {
	case within == "":
		return word(key)
	case within == "weights":
		return word(key) + " weight"
	case within == "cells":
		return "AC " + strings.TrimPrefix(names.Fold(key), "ac") + ", roll"
	case within == "AC":
		return word(key) + " AC"
	case strings.HasSuffix(within, ", roll"):
		return within + " " + word(key) + ":"
	}
	return within + " " + word(key)
}

// withUnit writes a value as the pages do: pounds with lb, and modifiers with their sign.
func withUnit(name, key, value string) string {
	number, err := exact.Parse(value)
	switch fold := names.Fold(key); {
	case value == "" && strings.Contains(name, ", roll "):
		return "by the formula"
	case value == "":
		return "not set"
	case err != nil:
		return value
	case strings.Contains(name, "weight") || strings.Contains(fold, "allowance"):
		return value + " lb"
	case number >= 0 && (fold == "tohit" || fold == "damage" || fold == "bonus"):
		return "+" + value
	}
	return value
}
