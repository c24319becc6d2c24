package paths

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/names"
)

// A Limit reports whether a name is too long. Campaigns hold files that were named under each, so neither may change.
type Limit func(name string) bool

// Made is the limit for what overcrit names. It leaves room for a folder within Windows' 260.
func Made(name string) bool { return len(name) > 80 }

// Given is the limit for what a person names in the workbench.
func Given(name string) bool { return utf8.RuneCountInString(name) > 60 }

// Part reduces text to letters, digits and hyphens, for a part of a name. It is otherwise if none are left.
func Part(text, otherwise string, tooLong Limit) string {
	slug, end := names.Slug(text), 0
	for at, letter := range slug {
		if next := at + utf8.RuneLen(letter); !tooLong(slug[:next]) {
			end = next
		} else {
			break
		}
	}
	return cmp.Or(strings.TrimRight(slug[:end], "-"), otherwise)
}

// NoDevice adds kind to a stem that Windows keeps for a device, as it does whatever follows the dot.
func NoDevice(stem, kind string) string {
	switch word := strings.TrimRight(stem, "0123456789"); {
	case len(stem) == 3 && (word == "con" || word == "prn" || word == "aux" || word == "nul"),
		len(stem) == 4 && (word == "com" || word == "lpt"):
		return stem + "-" + kind
	}
	return stem
}
