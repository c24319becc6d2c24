package tree

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// MaxName is the most characters in a name or title.
const MaxName = 200

// A Value is a node that may be absent. Reading one that is of the wrong type or out of range
// logs a problem and gives a harmless result, so that reading goes on to find the rest.
type Value struct {
	node   *Node
	reader *Reader
	parent *Value
	// name is what messages call the value, and step is its part in a path of accepted keys.
	name, step string
	// loneItem marks a single value that stands for a list of one.
	loneItem bool
}

// Exists reports whether the value was given.
func (v Value) Exists() bool { return v.node != nil }

// IsTable reports whether the value is a table.
func (v Value) IsTable() bool { return v.Exists() && v.node.Kind == KindTable }

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return v.Exists() && v.node.Kind == KindList }

// IsNumber reports whether the value is a number without quotes.
func (v Value) IsNumber() bool { return v.Exists() && v.node.Kind == KindNumber }

// Empty reports whether the value is absent, or a table or list with nothing in it.
func (v Value) Empty() bool {
	return !v.Exists() || v.node.Kind.holdsOthers() && len(v.node.Children) == 0
}

// Key returns the value's key as typed.
func (v Value) Key() string { return v.name }

// Layer returns the number of the tweak that gave the value, or 0.
func (v Value) Layer() int { return v.node.Layer }

// Log returns where the value's problems go.
func (v Value) Log() *diag.Log { return v.reader.Log }

// At returns the value's place, or its table's if it is absent.
func (v Value) At() diag.Place {
	switch {
	case v.Exists():
		return v.node.At
	case v.parent != nil:
		return v.parent.At()
	}
	return diag.Place{}
}

// Latest returns the place of whichever part of the value the last tweak gave: the line that a GM has just typed.
func (v Value) Latest() diag.Place { return Latest(v) }

// Latest returns the place of the most recently tweaked part of any of the values, or else the first's own.
func Latest(values ...Value) diag.Place {
	at, layer := values[0].At(), 0
	for _, v := range values {
		if v.Exists() {
			v.node.Walk(func(n *Node) {
				if n.Layer > layer {
					at, layer = n.At, n.Layer
				}
			})
		}
	}
	return at
}

// Fail logs a mistake at the value.
func (v Value) Fail(message, hint string) { v.FailFunc(message, func() string { return hint }) }

// FailFunc is Fail with a hint that is worked out only if it is shown.
func (v Value) FailFunc(message string, hint func() string) {
	if v.Exists() && v.reader.wrongKind[v.node] {
		v.reader.Log.Pending()
		return
	}
	v.reader.Log.ErrorFunc(v.At(), message, hint)
}

// Unknown logs that typed is no known thing of its kind, with the choice that may have been meant.
func (v Value) Unknown(kind, typed string, choices func() []string) {
	v.noteChoices(typed, func() []names.Entry { return unnamed(choices()) })
	v.FailFunc(fmt.Sprintf("unknown %s %q", kind, typed), func() string { return names.Suggest(typed, choices()) })
}

// Misplaced logs, and reports, that the entry is really a key from the top of its file.
func (v Value) Misplaced() bool {
	misplaced := v.belongsAtTop(v.node)
	if misplaced {
		v.Fail(fmt.Sprintf("%q does not belong%s", v.name, v.parent.where()), moveToTop(v.name))
	}
	return misplaced
}

// Find returns the entry of index that typed names, or logs that there is none.
func Find[T names.Named](v Value, kind, typed string, index names.Index[T]) (T, bool) {
	entry, ok := index.Find(typed)
	if !ok {
		v.Unknown(kind, typed, index.IDs)
	}
	v.noteChoices(typed, index.Entries)
	return entry, ok
}

// is reports whether the value exists and is a table (for KindTable) or a single value (for any other kind).
func (v Value) is(kind Kind) bool {
	switch {
	case !v.Exists():
		return false
	case kind == KindTable && v.node.Kind == KindList:
		v.Fail(fmt.Sprintf("%q must be a table of named entries, not a list", v.name), "use [single.brackets] with an id for each entry, or { key = value }")
	case kind == KindTable && v.node.Kind != KindTable:
		v.Fail(fmt.Sprintf("%q must be a table, not a single value", v.name), fmt.Sprintf("write %s = { key = value }, or give it a [heading] with keys under it", v.name))
	case kind != KindTable && v.node.Kind == KindDate:
		v.Fail(fmt.Sprintf("%q was read as a date or time", v.name), "put it in quotes")
	case kind != KindTable && v.node.Kind.holdsOthers():
		v.Fail(fmt.Sprintf("%q must be a single value, not a list or table", v.name), "take away the brackets; a key with a full stop in it needs quotes")
	default:
		return true
	}
	v.reader.wrongKind[v.node] = true
	return false
}

// Text returns the value as text, without space at its ends.
func (v Value) Text() string {
	v.noteType(TypeText)
	if !v.is(KindText) {
		return ""
	}
	return strings.TrimSpace(v.node.Text)
}

// Verbatim is Text with the space at its ends kept.
func (v Value) Verbatim() string {
	if !v.is(KindText) {
		return ""
	}
	return v.node.Text
}

// Indented is Text with the indent of its first line kept, since that shows how its lists are nested.
func (v Value) Indented() string {
	text := v.Text()
	if text == "" {
		return ""
	}
	space := v.node.Text[:strings.Index(v.node.Text, text)]
	return space[len(strings.TrimRight(space, " \t")):] + text
}

// NameOr returns the value as one short line of text, or otherwise if it is absent or blank.
// A reference to the value prints the same.
func (v Value) NameOr(otherwise string) string {
	v.noteType(TypeLine)
	v.noteAbsent(func() string { return otherwise })
	name := strings.Join(strings.Fields(v.Text()), " ")
	if utf8.RuneCountInString(name) > MaxName {
		v.Fail(fmt.Sprintf("%q is longer than %d characters", v.name, MaxName), "shorten it")
		return otherwise
	}
	if name == "" {
		if v.parent != nil {
			v.reader.noteDefault(v.parent.node, v.name, otherwise)
		}
		return otherwise
	}
	v.CiteAs(name)
	return name
}

// Choice returns which of choices the value is, or the first if it is absent.
func (v Value) Choice(choices ...string) string {
	v.noteChoices("", func() []names.Entry { return unnamed(choices) })
	v.noteAbsent(func() string { return choices[0] })
	if !v.is(KindText) {
		return choices[0]
	}
	for _, choice := range choices {
		if names.Fold(choice) == names.Fold(v.node.Text) {
			return choice
		}
	}
	v.Unknown(v.name, v.Text(), func() []string { return choices })
	return choices[0]
}

// Bool returns the value as true or false, or false if it is absent.
func (v Value) Bool() bool {
	v.noteType(TypeBool)
	if !v.is(KindBool) {
		return false
	}
	truth, ok := parseBool(v.Text())
	if !ok {
		v.Fail(fmt.Sprintf("%q must be true or false, not %q", v.name, v.Text()), fmt.Sprintf("write %s = true", v.name))
		return false
	}
	v.CiteAs(strconv.FormatBool(truth))
	return truth
}

func parseBool(text string) (truth, ok bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	truth = text == "true" || text == "yes"
	return truth, truth || text == "false" || text == "no"
}
