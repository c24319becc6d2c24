// Package dice reads dice and ranges as books print them, and counts their outcomes exactly.
package dice

import (
	"strconv"
	"strings"

	"overcrit/rules/internal/exact"
)

// The largest dice allowed.
const (
	MaxCount = 100
	MaxSides = 1000
	maxPlus  = 1_000_000
	maxKinds = 4
)

// Dice are Count dice of Sides faces, added, plus Plus. The zero Dice is no dice at all.
//
// A table's dice may be more than those three say: d66 is two d6 read as digits, 4dF is four dice that show −1 to 1,
// and d6 + d8 has a second kind. Reach, Ways and Formula allow for all of them.
type Dice struct {
	Count, Sides, Plus int

	reading reading
	// others are the further kinds in a sum. An array keeps Dice comparable.
	others [maxKinds - 1]group
}

// A reading is how the faces of the first kind of dice make a total.
type reading uint8

const (
	added    reading = iota
	asDigits         // d66
	asFate           // each shows −1, 0 or 1
	fromZero         // a d100 read as 00 to 99
)

// A group is dice of one kind. A negative count is taken away.
type group struct{ count, sides int }

// D100 is the percentile die.
var D100 = Dice{Count: 1, Sides: 100}

// Single reports whether d is one ordinary die with nothing added.
func Single(d Dice) bool { return d == Dice{Count: 1, Sides: d.Sides} }

// AsDigits returns d66, d666 and their like on a d4 or d8 as a die for each digit.
func AsDigits(d Dice) (Dice, bool) {
	name := strconv.Itoa(d.Sides)
	if !Single(d) || len(name) < 2 || strings.Trim(name, name[:1]) != "" || !strings.Contains("468", name[:1]) {
		return d, false
	}
	return Dice{Count: len(name), Sides: d.Sides % 10, reading: asDigits}, true
}

// InDigits reports whether d came from AsDigits.
func InDigits(d Dice) bool { return d.reading == asDigits }

// FromZero returns a d10, d100 or d1000 whose highest face is read as 0.
func FromZero(d Dice) (Dice, bool) {
	if !Single(d) || d.Sides != 10 && d.Sides != 100 && d.Sides != 1000 {
		return d, false
	}
	d.reading = fromZero
	return d, true
}

// String writes the dice as they are printed: "d10 + 6". No dice give "".
func (d Dice) String() string {
	var text string
	switch {
	case d.Count == 0:
		return ""
	case d.reading == asDigits:
		text = "d" + strings.Repeat(strconv.Itoa(d.Sides), d.Count)
	case d.reading == asFate:
		text = strings.TrimSuffix(group{d.Count, 3}.String(), "3") + "F"
	default:
		text = group{d.Count, d.Sides}.String()
	}
	for _, g := range d.others {
		if g.count > 0 {
			text += " + " + g.String()
		} else if g.count < 0 {
			text += " − " + group{-g.count, g.sides}.String()
		}
	}
	if d.Plus != 0 {
		text += exact.Term(d.Plus)
	}
	return text
}

func (g group) String() string {
	if g.count == 1 {
		return "d" + strconv.Itoa(g.sides)
	}
	return strconv.Itoa(g.count) + "d" + strconv.Itoa(g.sides)
}

// Formula writes the dice as arithmetic for a dice roller: "1d10+6", or "1d6*10+1d6" for d66. No dice give "".
func (d Dice) Formula() string {
	var text string
	switch count, sides := strconv.Itoa(d.Count), strconv.Itoa(d.Sides); {
	case d.Count == 0:
		return ""
	case d.reading == asDigits:
		for zeros := d.Count - 1; zeros > 0; zeros-- {
			text += "1d" + sides + "*1" + strings.Repeat("0", zeros) + "+"
		}
		text += "1d" + sides
	case d.reading == asFate:
		text = count + "dF"
	case d.reading == fromZero:
		text, d.Plus = "1d"+sides, d.Plus-1
	default:
		text = count + "d" + sides
	}
	for _, g := range d.others {
		if g.count != 0 {
			text += signed(g.count) + "d" + strconv.Itoa(g.sides)
		}
	}
	if d.Plus != 0 {
		text += signed(d.Plus)
	}
	return text
}

func signed(n int) string { return dashes.Replace(exact.Signed(n)) }

// Add returns the dice with n more added to their total.
func (d Dice) Add(n int) Dice { d.Plus += n; return d }

// Reach returns the lowest and highest totals.
func (d Dice) Reach() Range {
	return Range{d.total(func(int) int { return 1 }, func(sides int) int { return sides }),
		d.total(func(sides int) int { return sides }, func(int) int { return 1 })}
}

// total reads the dice, given the face of each one that is added and of each that is taken away.
func (d Dice) total(plus, minus func(sides int) int) (total int) {
	for range d.Count {
		switch face := plus(d.Sides); d.reading {
		case asDigits:
			total = 10*total + face
		case asFate:
			total += face - 2
		case fromZero:
			total += face - 1
		default:
			total += face
		}
	}
	for _, g := range d.others {
		for range g.count {
			total += plus(g.sides)
		}
		for range -g.count {
			total -= minus(g.sides)
		}
	}
	return total + d.Plus
}

// Rollable returns r cut down to the first and last totals in it that the dice can roll. It is empty if there are none.
func Rollable(r Range, on Dice) Range {
	r = Overlap(r, on.Reach())
	for !r.Empty() && on.skips(r.Low) {
		r.Low++
	}
	for !r.Empty() && on.skips(r.High) {
		r.High--
	}
	return r
}

// Totals lists what the dice can roll, in order.
func Totals(d Dice) (totals []int) {
	reach := d.Reach()
	for total := reach.Low; total <= reach.High; total++ {
		if !d.skips(total) {
			totals = append(totals, total)
		}
	}
	return totals
}

// skips reports whether a total within reach cannot come up, as 17 cannot on d66.
func (d Dice) skips(total int) bool {
	for total -= d.Plus; d.reading == asDigits && total > 0; total /= 10 {
		if digit := total % 10; digit == 0 || digit > d.Sides {
			return true
		}
	}
	return false
}
