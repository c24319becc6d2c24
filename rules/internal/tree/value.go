package tree

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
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
	return !v.Exists() || v.node.Kind <= KindList && len(v.node.Children) == 0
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
func (v Value) Fail(message, hint string) { v.reader.Log.Error(v.At(), message, hint) }

// Unknown logs that typed is no known thing of its kind, with the choice that may have been meant.
func (v Value) Unknown(kind, typed string, choices func() []string) {
	hint := ""
	if !v.reader.Log.Crowded() {
		hint = names.Suggest(typed, choices())
	}
	v.Fail(fmt.Sprintf("unknown %s %q", kind, typed), hint)
}

// Misplaced logs, and reports, that the entry is really a key from the top of its file.
func (v Value) Misplaced() bool {
	hint := v.misplaced(v.name)
	if hint != "" {
		v.Fail(fmt.Sprintf("%q does not belong%s", v.name, v.parent.where()), hint)
	}
	return hint != ""
}

// Find returns the entry of index that typed names, or logs that there is none.
func Find[T names.Named](v Value, kind, typed string, index names.Index[T]) (T, bool) {
	entry, ok := index.Find(typed)
	if !ok {
		v.Unknown(kind, typed, index.IDs)
	}
	return entry, ok
}

// is reports whether the value exists and is a table (for KindTable) or a single value (for any other kind).
func (v Value) is(kind Kind) bool {
	switch {
	case !v.Exists():
	case kind == KindTable && v.node.Kind == KindList:
		v.Fail(fmt.Sprintf("%q must be a table of named entries, not a list", v.name), "use [single.brackets] with an id for each entry, or { key = value }")
	case kind == KindTable && v.node.Kind != KindTable:
		v.Fail(fmt.Sprintf("%q must be a table, not a single value", v.name), fmt.Sprintf("write %s = { key = value }, or give it a [heading] with keys under it", v.name))
	case kind != KindTable && v.node.Kind == KindDate:
		v.Fail(fmt.Sprintf("%q was read as a date or time", v.name), "put it in quotes")
	case kind != KindTable && v.node.Kind <= KindList:
		v.Fail(fmt.Sprintf("%q must be a single value, not a list or table", v.name), "take away the brackets; a key with a full stop in it needs quotes")
	default:
		return true
	}
	return false
}

// Text returns the value as text, without space at its ends.
func (v Value) Text() string {
	if !v.is(KindText) {
		return ""
	}
	return strings.TrimSpace(v.node.Text)
}

// NameOr returns the value as one short line of text, or otherwise if it is absent or blank.
func (v Value) NameOr(otherwise string) string {
	name := strings.Join(strings.Fields(v.Text()), " ")
	if utf8.RuneCountInString(name) > MaxName {
		v.Fail(fmt.Sprintf("%q is longer than %d characters", v.name, MaxName), "shorten it")
		return otherwise
	}
	if name == "" {
		return otherwise
	}
	v.node.Text = name
	return name
}

// CiteAs sets what a reference to the value prints: an id is cited as its entry's name.
func (v Value) CiteAs(text string) { v.node.Text = text }

// Choice returns which of choices the value is, or the first if it is absent.
func (v Value) Choice(choices ...string) string {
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
	if !v.is(KindBool) {
		return false
	}
	switch strings.ToLower(v.Text()) {
	case "true", "yes":
		v.node.Text = "true"
	case "false", "no":
		v.node.Text = "false"
	default:
		v.Fail(fmt.Sprintf("%q must be true or false, not %q", v.name, v.Text()), fmt.Sprintf("write %s = true", v.name))
	}
	return v.node.Text == "true"
}

// Int returns a whole number from low to high. If it is absent or bad, the result is the one in range nearest to 0.
func (v Value) Int(low, high int) int { return v.IntOr(min(max(0, low), high), low, high) }

// IntOr is Int with a result for when the value is absent or bad.
func (v Value) IntOr(otherwise, low, high int) int {
	number, ok := v.number(exact.Whole(low), exact.Whole(high), []string{"%"})
	if ok && number%exact.One != 0 {
		v.Fail(fmt.Sprintf("%q must be a whole number, not %s", v.name, number), fmt.Sprintf("write %d, or another from %d to %d", number.Round(), low, high))
	} else if ok {
		return number.Round()
	}
	return otherwise
}

// DecimalOr returns a number from low to high, which may be followed by one of units.
func (v Value) DecimalOr(otherwise, low, high exact.Decimal, units ...string) exact.Decimal {
	if number, ok := v.number(low, high, units); ok {
		return number
	}
	return otherwise
}

// MaxWeight is the heaviest that one thing may be, in pounds.
const MaxWeight = 100_000 * exact.One

// Weight returns a weight in pounds, or 0.
func (v Value) Weight() exact.Decimal {
	return v.DecimalOr(0, 0, MaxWeight, "lb", "lbs", "lb.", "lbs.", "pound", "pounds")
}

func (v Value) number(low, high exact.Decimal, units []string) (exact.Decimal, bool) {
	if !v.is(KindNumber) {
		return 0, false
	}
	typed := v.Text()
	digits := strings.ToLower(typed)
	for _, unit := range units {
		if bare, ok := strings.CutSuffix(strings.ToLower(typed), unit); ok {
			digits = bare
		}
	}
	hint := fmt.Sprintf("write a number from %s to %s", low, high)
	number, err := exact.Parse(digits)
	if _, withPoint := exact.Parse(strings.Replace(digits, ",", ".", 1)); err != nil && withPoint == nil {
		v.Fail(fmt.Sprintf("%q has a comma in its number %q", v.name, typed),
			fmt.Sprintf("use a decimal point, as in %s, and no thousands separator", strings.Replace(typed, ",", ".", 1)))
		return 0, false
	}
	switch {
	case errors.Is(err, exact.ErrNotNumber) && len(units) > 0 && units[0] != "%":
		v.Fail(fmt.Sprintf("%q must be a number, not %q", v.name, typed), hint+", in "+units[0])
	case errors.Is(err, exact.ErrNotNumber):
		v.Fail(fmt.Sprintf("%q must be a number, not %q", v.name, typed), hint)
	case errors.Is(err, exact.ErrTooFine):
		v.Fail(fmt.Sprintf("%q %v", v.name, err), "round it")
	case err == nil && number < 0 && low == 0:
		v.Fail(fmt.Sprintf("%q cannot be negative, and is %s", v.name, number), hint)
	case err != nil || number < low || number > high:
		v.Fail(fmt.Sprintf("%q is %s, outside %s to %s", v.name, typed, low, high), hint)
	default:
		v.node.Text = number.Printed()
		return number, true
	}
	return 0, false
}

// Dice returns the value as dice, or no dice if it is absent or bad.
func (v Value) Dice() dice.Dice {
	if !v.is(KindText) {
		return dice.Dice{}
	}
	d, err := dice.Parse(v.node.Text)
	if err != nil {
		hint := `write dice like "d100", "2d6" or "d10-19"`
		if _, err := strconv.Atoi(v.Text()); err == nil {
			hint = fmt.Sprintf("write %s = \"d%s\"", v.name, v.Text())
		}
		v.Fail(fmt.Sprintf("%q %v", v.Text(), err), hint)
		return d
	}
	v.node.Text = d.String()
	return d
}

// Die returns the value as one plain die, or a d1 if it is absent or bad.
func (v Value) Die() dice.Dice {
	d := v.Dice()
	if d.Count > 1 || d.Plus != 0 {
		v.Fail(fmt.Sprintf("%q must be a single die, not %s", v.name, d), `write one die with nothing added, such as "d8"`)
	}
	return dice.Dice{Count: 1, Sides: max(1, d.Sides)}
}

// Range returns the value as faces of the dice on.
func (v Value) Range(on dice.Dice) (dice.Range, bool) {
	if !v.is(KindText) {
		return dice.Range{}, false
	}
	faces, ok := v.parseRange(v.Text(), on)
	if ok {
		v.node.Text = faces.Printed(on)
	}
	return faces, ok
}

// KeyRange returns the value's key as faces of the dice on.
func (v Value) KeyRange(on dice.Dice) (dice.Range, bool) { return v.parseRange(v.name, on) }

func (v Value) parseRange(typed string, on dice.Dice) (dice.Range, bool) {
	faces, err := dice.ParseRange(typed, on)
	switch {
	case errors.Is(err, dice.ErrReversed) && strings.HasSuffix(typed, "00") && faces.Low == 0:
		v.Fail(fmt.Sprintf("the range %q is reversed", typed), `00 means 100 only when die = "d100": write the high end in full`)
		return faces, false
	case errors.Is(err, dice.ErrReversed):
		v.Fail(fmt.Sprintf("the range %q is reversed", typed), "put the low end first: "+faces.Typed(on))
		return faces, true // as it was surely meant, so that no false gap is reported
	case err != nil:
		v.Fail(fmt.Sprintf("%q is not a range", typed), `write one face or a range: 7, 1-5, 96-00, "36+" or "-9 to -5"`)
	}
	return faces, err == nil
}
