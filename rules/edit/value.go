package edit

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A Kind is what a value holds.
type Kind string

// The kinds of value. A date reads as text.
const (
	KindText   Kind = "text"
	KindNumber Kind = "number"
	KindBool   Kind = "bool"
	KindList   Kind = "list"
	KindTable  Kind = "table"
)

// A Value is what a key holds, apart from how it is typed. The zero Value stands for none.
type Value struct {
	// Key is the value's key, if it is one of a table's Items.
	Key  string `json:"key,omitempty"`
	Kind Kind   `json:"kind"`
	// Text is the text, the digits, or "true" or "false".
	Text string `json:"text,omitempty"`
	// Items are a list's items, or a table's entries in order.
	Items []Value `json:"items,omitempty"`
}

// Text returns text as a value.
func Text(text string) Value { return Value{Kind: KindText, Text: text} }

// Number returns a number such as "12" or "-0.5". Anything else is written as text, for the loader to explain.
func Number(digits string) Value { return Value{Kind: KindNumber, Text: digits} }

// Bool returns true or false as a value.
func Bool(truth bool) Value { return Value{Kind: KindBool, Text: strconv.FormatBool(truth)} }

// List returns a list of values.
func List(items ...Value) Value { return Value{Kind: KindList, Items: items} }

// Table returns a table of entries, each of which has been given its key by [Value.As].
func Table(entries ...Value) Value { return Value{Kind: KindTable, Items: entries} }

// As returns the value as a table's entry for key.
func (v Value) As(key string) Value {
	v.Key = key
	return v
}

// Exists reports whether v is a value at all.
func (v Value) Exists() bool { return v.Kind != "" }

// Get returns a table's entry for key, however either is spelt, or else the zero Value.
func (v Value) Get(key string) Value {
	if v.Kind != KindTable {
		return Value{}
	}
	i := slices.IndexFunc(v.Items, func(entry Value) bool { return entry.Key == key })
	if i < 0 {
		i = slices.IndexFunc(v.Items, func(entry Value) bool { return names.Same(entry.Key, key) })
	}
	if i < 0 {
		return Value{}
	}
	return v.Items[i]
}

// Equal reports whether two values hold the same. The order of a table's entries does not count, nor the spelling of its keys.
func (v Value) Equal(other Value) bool {
	if v.Kind != other.Kind || v.Text != other.Text || len(v.Items) != len(other.Items) {
		return false
	}
	for i, item := range v.Items {
		match := other.Items[i]
		if item.Key != match.Key {
			match = other.Get(item.Key)
		}
		if !item.Equal(match) {
			return false
		}
	}
	return true
}

// String writes the value as TOML, on one line.
func (v Value) String() string { return inline(v.normal()) }

// normal returns the value as it will read back.
func (v Value) normal() Value {
	result := Value{Key: norm.NFC.String(strings.TrimSpace(strings.ToValidUTF8(v.Key, "\uFFFD"))), Kind: v.Kind}
	switch number, isNumber := plainNumber(v.Text); {
	case v.Kind == KindList || v.Kind == KindTable:
		for _, item := range v.Items {
			if v.Kind == KindList {
				item.Key = ""
			}
			result.Items = append(result.Items, item.normal())
		}
	case v.Kind == KindNumber && isNumber:
		result.Text = number
	case v.Kind == KindBool && (v.Text == "true" || v.Text == "false"):
		result.Text = v.Text
	default:
		result.Kind, result.Text = KindText, norm.NFC.String(strings.ToValidUTF8(v.Text, "\uFFFD"))
	}
	return result
}

func plainNumber(typed string) (digits string, ok bool) {
	typed = strings.TrimSpace(typed)
	if whole, err := strconv.ParseInt(typed, 10, 64); err == nil {
		return strconv.FormatInt(whole, 10), true
	}
	const mostExact = 1e15
	number, err := strconv.ParseFloat(typed, 64)
	ok = err == nil && strings.Trim(typed, "+-.0123456789") == "" && max(number, -number) < mostExact
	if number == 0 {
		return "0", ok // never "-0"
	}
	return strconv.FormatFloat(number, 'f', -1, 64), ok
}

func valueOf(n *tree.Node) Value {
	if n == nil {
		return Value{}
	}
	v := Value{Key: n.Key, Kind: Kind(n.Kind.String()), Text: n.Text}
	for _, child := range n.Children {
		v.Items = append(v.Items, valueOf(child))
	}
	return v
}
