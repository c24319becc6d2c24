// Package dice reads dice and ranges as books print them, and counts their outcomes exactly.
package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"overcrit/rules/internal/exact"
)

// The largest dice allowed.
const (
	MaxCount = 100
	MaxSides = 1000
	maxPlus  = 1_000_000
)

// Dice are Count dice of Sides faces, added, plus Plus. The zero Dice is no dice at all.
type Dice struct{ Count, Sides, Plus int }

// D100 is the percentile die.
var D100 = Dice{Count: 1, Sides: 100}

var (
	dashes      = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-", "‐", "-")
	dicePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\d*) ?d ?(\d+|%)(?: ?([+-]) ?(\d+))?$`)
	})
)

func tidy(text string) string {
	return strings.Join(strings.Fields(dashes.Replace(strings.ToLower(text))), " ")
}

// Parse reads d20, d%, 2d6 or d10-19.
func Parse(text string) (Dice, error) {
	parts := dicePattern().FindStringSubmatch(tidy(text))
	if parts == nil {
		return Dice{}, errors.New("is not dice")
	}
	d := Dice{Count: 1, Sides: 100}
	if parts[1] != "" {
		d.Count, _ = strconv.Atoi(parts[1]) // too many digits give the largest int, which is refused below
	}
	if parts[2] != "%" {
		d.Sides, _ = strconv.Atoi(parts[2])
	}
	d.Plus, _ = strconv.Atoi(parts[3] + parts[4])
	switch {
	case d.Count < 1 || d.Count > MaxCount:
		return Dice{}, fmt.Errorf("must be 1 to %d dice", MaxCount)
	case d.Sides < 1 || d.Sides > MaxSides:
		return Dice{}, fmt.Errorf("must have 1 to %d sides", MaxSides)
	case d.Plus < -maxPlus || d.Plus > maxPlus:
		return Dice{}, errors.New("adds too much")
	}
	return d, nil
}

// String writes the dice as they are printed: "d10 + 6". No dice give "".
func (d Dice) String() string {
	if d.Count == 0 {
		return ""
	}
	text := "d" + strconv.Itoa(d.Sides)
	if d.Count > 1 {
		text = strconv.Itoa(d.Count) + text
	}
	if d.Plus != 0 {
		text += exact.Term(d.Plus)
	}
	return text
}

// Add returns the dice with n more added to their total.
func (d Dice) Add(n int) Dice { d.Plus += n; return d }

// Reach returns the lowest and highest totals.
func (d Dice) Reach() Range { return Range{d.Count + d.Plus, d.Count*d.Sides + d.Plus} }
