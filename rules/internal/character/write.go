package character

import (
	"fmt"
	"slices"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/tomltext"
)

// A half-filled sheet lacks some of what a character needs. Each such line is written as a comment to complete.

// NeededLine returns the line of a key that must have some text.
func NeededLine(key, text string) string {
	if text == "" {
		return "# " + tomltext.Text(key, "") + "    # missing: take away the first # and fill it in"
	}
	return tomltext.Text(key, text)
}

// HealthLines returns the lines for a level and hit points. missing says what the hit dice are, should there be none.
func HealthLines(level int, hitDice []int, hitPoints int, current *int, missing string) []string {
	var rolled, now []string
	if len(hitDice) > 0 {
		rolled = []string{tomltext.Numbers("hit_dice", hitDice)}
	} else if hitPoints == 0 {
		rolled = []string{"# hit_dice = []    # missing: " + missing}
	}
	if current != nil {
		now = []string{tomltext.Number("current_hp", *current)}
	}
	return slices.Concat(tomltext.UnlessZero("level", level), rolled, tomltext.UnlessZero("hit_points", hitPoints), now)
}

// ScoreLine returns the line for one of the abilities.
func ScoreLine(ability string, scores map[string]int, allowed dice.Range) string {
	if score, given := scores[ability]; given {
		return tomltext.Number(ability, score)
	}
	return "# " + tomltext.Pair(ability, fmt.Sprintf("   # missing: a score from %d to %d", allowed.Low, allowed.High))
}
