package dice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

var dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-", "‐", "-", "‒", "-")

func tidy(text string) string {
	return strings.Join(strings.Fields(dashes.Replace(strings.ToLower(text))), " ")
}

// ErrNotDice is returned for text that is not dice at all, as opposed to dice past a limit.
var ErrNotDice = errors.New("is not dice")

// Parse reads d20, d%, 2d6, d10-19, d6+d8 or 4dF. A W, as in German, does for the d.
// It gives d66 its 66 sides: only a table's rows show whether AsDigits is meant.
func Parse(text string) (Dice, error) {
	terms := strings.Split(strings.ReplaceAll(tidy(text), "-", "+-"), "+")
	var d Dice
	var groups []group
	for i, term := range terms {
		term, minus := strings.CutPrefix(term, "-")
		if n, ok := number(term); ok && i > 0 && i == len(terms)-1 {
			if d.Plus = n; minus {
				d.Plus = -n
			}
			break
		}
		g, fate, ok := parseGroup(term)
		if !ok || fate && i > 0 {
			return Dice{}, ErrNotDice
		}
		if fate {
			d.reading = asFate
		}
		if minus {
			g.count = -g.count
		}
		groups = append(groups, g)
	}
	if err := checkLimits(groups, d.Plus); err != nil {
		return Dice{}, err
	}
	d.Count, d.Sides = groups[0].count, groups[0].sides
	copy(d.others[:], groups[1:])
	return d, nil
}

func parseGroup(term string) (g group, fate, ok bool) {
	count, sides, found := strings.Cut(strings.Replace(term, "w", "d", 1), "d")
	if g.count, ok = number(count); strings.TrimSpace(count) == "" {
		g.count, ok = 1, true
	}
	switch strings.TrimSpace(sides) {
	case "%":
		g.sides = 100
	case "f":
		g.sides, fate = 3, true
	default:
		g.sides, found = number(sides)
	}
	return g, fate, ok && found
}

// number reads digits. Too many give the largest int, which is past every limit.
func number(text string) (int, bool) {
	text = strings.TrimSpace(text)
	n, _ := strconv.Atoi(text)
	return n, text != "" && strings.Trim(text, "0123456789") == ""
}

func checkLimits(groups []group, plus int) error {
	left := MaxCount
	for _, g := range groups {
		count := max(g.count, -g.count)
		if left -= count; count < 1 || left < 0 {
			return fmt.Errorf("must be 1 to %d dice", MaxCount)
		}
		if g.sides < 1 || g.sides > MaxSides {
			return fmt.Errorf("must have 1 to %d sides", MaxSides)
		}
	}
	if len(groups) > maxKinds {
		return fmt.Errorf("adds more than %d kinds of dice", maxKinds)
	}
	if plus < -maxPlus || plus > maxPlus {
		return errors.New("adds too much")
	}
	return nil
}
