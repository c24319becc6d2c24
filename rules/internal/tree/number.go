package tree

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"overcrit/rules/internal/exact"
)

// Int returns a whole number from low to high. If it is absent or bad, the result is the one in range nearest to 0.
func (v Value) Int(low, high int) int { return v.IntOr(min(max(0, low), high), low, high) }

// IntOr is Int with a result for when the value is absent or bad.
func (v Value) IntOr(otherwise, low, high int) int { return v.whole(otherwise, low, high, "%") }

// Count is Int for a number of things. It takes no per cent sign, since "50%" would mean a share of them.
func (v Value) Count(low, high int) int { return v.CountOr(min(max(0, low), high), low, high) }

// CountOr is Count with a result for when the value is absent or bad.
func (v Value) CountOr(otherwise, low, high int) int { return v.whole(otherwise, low, high) }

func (v Value) whole(otherwise, low, high int, units ...string) int {
	if otherwise >= low {
		v.noteAbsent(func() string { return strconv.Itoa(otherwise) })
	}
	number, ok := v.number(exact.Whole(low), exact.Whole(high), units)
	if ok && number%exact.One != 0 {
		v.Fail(fmt.Sprintf("%q must be a whole number, not %s", v.name, number), fmt.Sprintf("write %d, or another from %d to %d", number.Round(), low, high))
	} else if ok {
		return number.Round()
	}
	return otherwise
}

// DecimalOr returns a number from low to high, which may be followed by one of units.
func (v Value) DecimalOr(otherwise, low, high exact.Decimal, units ...string) exact.Decimal {
	v.noteAbsent(otherwise.String)
	if number, ok := v.number(low, high, units); ok {
		return number
	}
	return otherwise
}

func (v Value) number(low, high exact.Decimal, units []string) (exact.Decimal, bool) {
	v.note(func(k *Key) {
		if k.Type, k.Low, k.High = TypeNumber, low.String(), high.String(); len(units) > 0 && units[0] != "%" {
			k.Unit = units[0]
		}
	})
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
	number, err := exact.Parse(digits)
	if err == nil && number >= low && number <= high {
		v.CiteAs(number.Printed())
		return number, true
	}
	hint := fmt.Sprintf("write a number from %s to %s", low, high)
	switch _, withPoint := exact.Parse(strings.Replace(digits, ",", ".", 1)); {
	case err != nil && withPoint == nil:
		v.Fail(fmt.Sprintf("%q has a comma in its number %q", v.name, typed),
			fmt.Sprintf("use a decimal point, as in %s, and no thousands separator", strings.Replace(typed, ",", ".", 1)))
	case errors.Is(err, exact.ErrNotNumber) && len(units) > 0 && units[0] != "%":
		v.Fail(fmt.Sprintf("%q must be a number, not %q", v.name, typed), hint+", in "+units[0])
	case errors.Is(err, exact.ErrNotNumber):
		v.Fail(fmt.Sprintf("%q must be a number, not %q", v.name, typed), hint)
	case errors.Is(err, exact.ErrTooFine):
		v.Fail(fmt.Sprintf("%q %v", v.name, err), "round it")
	case err == nil && number < 0 && low == 0:
		v.Fail(fmt.Sprintf("%q cannot be negative, and is %s", v.name, number), hint)
	default:
		v.Fail(fmt.Sprintf("%q is %s, outside %s to %s", v.name, typed, low, high), hint)
	}
	return 0, false
}
