package tree

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"overcrit/rules/internal/dice"
)

// Dice returns the value as dice, or no dice if it is absent or bad.
func (v Value) Dice() dice.Dice {
	v.noteType(TypeDice)
	if !v.is(KindText) {
		return dice.Dice{}
	}
	d, err := dice.Parse(v.node.Text)
	if err != nil {
		hint := fmt.Sprintf(`write dice like "d100", "2d6" or "d10-19": up to %d dice of %d sides`, dice.MaxCount, dice.MaxSides)
		if _, err := strconv.Atoi(v.Text()); err == nil {
			hint = fmt.Sprintf("write %s = \"d%s\"", v.name, v.Text())
		}
		v.Fail(fmt.Sprintf("%q %v", v.Text(), err), hint)
		return d
	}
	v.CiteAs(d.String())
	return d
}

// Die returns the value as one plain die, or no dice if it is absent or bad.
func (v Value) Die() dice.Dice {
	d := v.Dice()
	if d.Count > 0 && !dice.Single(d) {
		v.Fail(fmt.Sprintf("%q must be a single die, not %s", v.name, d), `write one die with nothing added, such as "d8"`)
		return dice.Dice{}
	}
	return d
}

// Range returns the value as faces of the dice on.
func (v Value) Range(on dice.Dice) (dice.Range, bool) {
	v.noteType(TypeRange)
	if !v.is(KindText) {
		return dice.Range{}, false
	}
	faces, ok := v.parseRange(v.Text(), on)
	if ok {
		v.CiteAs(faces.Printed(on))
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
