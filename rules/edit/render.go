package edit

import (
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/tomltext"
)

// New text is written as the built-in files are. Its lines end in "\n" until it is put into a file.

// longLine is the length past which a list or table is spread over several lines.
const longLine = 100

func typedKey(key string) string { return tomltext.Escaped(toml.Key{key}.String()) }

// typedKeys returns the keys of entries. Those that repeat are told apart by spaces after them, which reading trims.
func typedKeys(entries []Value) (keys []string) {
	seen := map[string]int{}
	for _, entry := range entries {
		keys = append(keys, typedKey(entry.Key+strings.Repeat(" ", seen[entry.Key])))
		seen[entry.Key]++
	}
	return keys
}

// inline writes a value on one line.
func inline(v Value) string {
	var parts []string
	for _, item := range v.Items {
		parts = append(parts, inline(item))
	}
	switch v.Kind {
	case KindText:
		return tomltext.Escaped(tomltext.Quoted(v.Text))
	case KindList:
		return tomltext.Items(parts...)
	case KindTable:
		if len(parts) == 0 {
			return "{}"
		}
		for i, key := range typedKeys(v.Items) {
			parts[i] = key + " = " + parts[i]
		}
		return tomltext.Inline(parts...)
	}
	return v.Text
}

// spread writes a value that has lines to itself.
func spread(v Value) string {
	switch text := inline(v); {
	case v.Kind == KindText && strings.Contains(v.Text, "\n"):
		return tomltext.Escaped(tomltext.Multiline(v.Text))
	case v.Kind == KindList && len(text) > longLine:
		var lines []string
		for _, item := range v.Items {
			lines = append(lines, "  "+inline(item)+",\n")
		}
		return "[\n" + strings.Join(lines, "") + "]"
	default:
		return text
	}
}

func isTable(v Value) bool { return v.Kind == KindTable }

// sections writes a table under its heading, and any large tables in it under theirs. key is the heading's key as typed,
// and path the same, folded. Either all the tables in it get headings or none does, so that they keep their order.
func sections(heading, key string, path []string, table Value) string {
	within := func(entry Value) []string { return append(slices.Clip(path), names.Fold(entry.Key)) }
	headed := !schema.Files.IsByRange(path) && slices.ContainsFunc(table.Items, func(entry Value) bool {
		return isTable(entry) && (schema.Files.IsByRange(within(entry)) || slices.ContainsFunc(entry.Items, isTable) || len(inline(entry)) > longLine)
	})
	var pairs, below []string
	for i, typed := range typedKeys(table.Items) {
		if entry := table.Items[i]; headed && isTable(entry) {
			below = append(below, sections("["+key+"."+typed+"]", key+"."+typed, within(entry), entry))
		} else {
			pairs = append(pairs, typed+" = "+spread(entry)+"\n")
		}
	}
	if len(pairs) > 0 || len(below) == 0 || strings.HasPrefix(heading, "[[") {
		below = slices.Insert(below, 0, heading+"\n"+strings.Join(pairs, ""))
	}
	return strings.Join(below, "\n")
}
