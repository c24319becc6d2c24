package layout

import (
	"slices"
	"strings"
)

// Units are the words that stay on one line with a number: those that come After it, as in "18 lb",
// and those that come Before it, as in "page 4". Signs such as + and % always do.
type Units struct{ Before, After []string }

var signs = []string{"+", "-", "−", "±", "×", "÷", "="}

// bindUnits keeps each number on one line with its sign and its unit.
func bindUnits(atoms []atom) {
	for i := 1; i < len(atoms)-1; i++ {
		if atoms[i].kind != space {
			continue
		}
		var units Units
		if given := atoms[i].style.Units; given != nil {
			units = *given
		}
		left, right := strings.TrimLeft(atoms[i-1].text, "("), strings.TrimRight(atoms[i+1].text, ".,;:!?)")
		if isNumber(left) && (right == "%" || slices.Contains(units.After, right)) ||
			isNumber(right) && (slices.Contains(units.Before, left) || slices.Contains(signs, left)) {
			atoms[i].kind = boundSpace
		}
	}
}

// isNumber takes dice and ranges for numbers too.
func isNumber(word string) bool { return word != "" && isDigit(word[len(word)-1]) }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
