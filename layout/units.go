package layout

import (
	"slices"
	"strings"
)

// Words that belong to the figure before them ("18 lb"), and to the figure after them ("AC 4").
var (
	units  = []string{"lb", "lbs", "kg", "oz", "ft", "feet", "foot", "yards", "m", "cm", "mm", "pt", "gp", "sp", "%", "AC", "HP", "CR", "CP", "damage", "offence", "defence", "round", "rounds", "Pain", "Bleed", "Notch", "Notches"}
	labels = []string{"AC", "HP", "CR", "CP", "Quality"}
	signs  = []string{"+", "-", "−", "±", "×", "÷", "="}
)

// bindUnits keeps each figure on one line with its sign and its unit.
func bindUnits(atoms []atom) {
	for i := 1; i < len(atoms)-1; i++ {
		if atoms[i].kind != space {
			continue
		}
		left, right := strings.TrimLeft(atoms[i-1].text, "("), strings.TrimRight(atoms[i+1].text, ".,;:!?)")
		if isFigure(left) && slices.Contains(units, right) || isFigure(right) && (slices.Contains(labels, left) || slices.Contains(signs, left)) {
			atoms[i].kind = boundSpace
		}
	}
}

func isFigure(word string) bool {
	return word != "" && word[len(word)-1] >= '0' && word[len(word)-1] <= '9'
}
