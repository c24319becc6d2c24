package phrase

import (
	"maps"
	"slices"
	"strings"
)

// Places returns the names of the places in any of the phrase's forms, in alphabetical order.
func (p Phrase) Places() []string {
	var names []string
	for _, text := range append(slices.Collect(maps.Values(p.Plural)), p.Text) {
		for text != "" {
			var name string
			if _, name, text = cutPlace(text); name != "" {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Fill is given pairs of a place's name and its text. It reads the text once, so braces in what it puts in are never taken for places.
func Fill(text string, places []string) string {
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
