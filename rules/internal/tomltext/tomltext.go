// Package tomltext writes TOML as a person would lay it out.
package tomltext

import (
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

// File joins sections.
func File(sections ...string) []byte {
	return []byte(Escaped(strings.TrimPrefix(strings.Join(sections, ""), "\n")))
}

// Escaped returns TOML with an escape for each bad byte or replacement character,
// which written plainly would be taken for a sign of a wrongly saved file.
func Escaped(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\uFFFD", `\uFFFD`)
}

// Section is lines after a blank one and their heading, or nothing if there are none.
func Section(heading string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return "\n" + strings.TrimPrefix(heading+"\n", "\n") + strings.Join(lines, "\n") + "\n"
}

// Quoted returns text as a value.
func Quoted(text string) string {
	encoded, _ := toml.Marshal(text) // no text fails to encode
	return string(encoded)
}

// Pair returns a key with a value that is already TOML.
func Pair(key, value string) string { return toml.Key{key}.String() + " = " + value }

// Text returns a key with text.
func Text(key, text string) string { return Pair(key, Quoted(text)) }

// Number returns a key with a whole number.
func Number(key string, n int) string { return Pair(key, strconv.Itoa(n)) }

// Numbers returns a key with a list of whole numbers.
func Numbers(key string, numbers []int) string {
	var items []string
	for _, n := range numbers {
		items = append(items, strconv.Itoa(n))
	}
	return Pair(key, Items(items...))
}

// UnlessZero returns the line of a key with a whole number, or none for 0.
func UnlessZero(key string, n int) []string {
	if n == 0 {
		return nil
	}
	return []string{Number(key, n)}
}

// Items returns values as a list on one line.
func Items(values ...string) string { return "[" + strings.Join(values, ", ") + "]" }

// QuotedItems returns texts as a list on one line.
func QuotedItems(texts []string) string {
	values := make([]string, len(texts))
	for i, text := range texts {
		values[i] = Quoted(text)
	}
	return Items(values...)
}

// Inline returns pairs as one value.
func Inline(pairs ...string) string { return "{ " + strings.Join(pairs, ", ") + " }" }

// List returns the lines of a key with a list, a value to a line, or none if it is empty.
func List(key string, values []string) []string {
	if len(values) == 0 {
		return nil
	}
	lines := []string{Pair(key, "[")}
	for _, value := range values {
		lines = append(lines, "  "+value+",")
	}
	return append(lines, "]")
}

// Lines returns a key with text that keeps its lines in the file, or none if the text is empty.
func Lines(key, text string) []string {
	if text == "" {
		return nil
	}
	if !strings.Contains(text, "\n") {
		return []string{Text(key, text)}
	}
	return []string{Pair(key, Multiline(text+"\n"))}
}

// Multiline returns text as a value in triple quotes, which starts on the next line.
func Multiline(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = Quoted(line)
		lines[i] = line[1 : len(line)-1]
	}
	return `"""` + "\n" + strings.Join(lines, "\n") + `"""`
}

// Repeatable returns keys with texts. It tells repeated keys apart by spaces after them, which reading trims.
func Repeatable(pairs [][2]string) (lines []string) {
	repeats := map[string]int{}
	for _, pair := range pairs {
		key := strings.TrimSpace(pair[0])
		lines = append(lines, Text(key+strings.Repeat(" ", repeats[key]), pair[1]))
		repeats[key]++
	}
	return lines
}
