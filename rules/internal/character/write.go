package character

import (
	"fmt"
	"slices"

	"overcrit/rules/edit"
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
func HealthLines(p Person, missing string) []string {
	var rolled, now []string
	if len(p.HitDice) > 0 {
		rolled = []string{tomltext.Numbers("hit_dice", p.HitDice)}
	} else if p.HitPoints == 0 {
		rolled = []string{"# hit_dice = []    # missing: " + missing}
	}
	if p.CurrentHP != nil {
		now = []string{tomltext.Number("current_hp", *p.CurrentHP)}
	}
	return slices.Concat(tomltext.UnlessZero("level", p.Level), rolled, tomltext.UnlessZero("hit_points", p.HitPoints), now)
}

// LastSections returns the headings that end every character's file.
func LastSections(p Person) string {
	var unmatched [][2]string
	for _, leftover := range p.Unmatched {
		unmatched = append(unmatched, [2]string{leftover.Key, leftover.Value})
	}
	return tomltext.Section("[fields]", fieldLines(p.Fields)) + tomltext.Section("[unmatched]", tomltext.Repeatable(unmatched))
}

// ScoreLine returns the line for one of the abilities.
func ScoreLine(ability string, scores map[string]int, allowed dice.Range) string {
	if score, given := scores[ability]; given {
		return tomltext.Number(ability, score)
	}
	return "# " + tomltext.Pair(ability, fmt.Sprintf("   # missing: a score from %d to %d", allowed.Low, allowed.High))
}

// IDLines returns the line for a character's id, if they have one.
func IDLines(p Person) []string {
	if p.ID == "" {
		return nil
	}
	return []string{tomltext.Text("id", p.ID)}
}

func fieldLines(values edit.Value) (lines []string) {
	for _, value := range values.Items {
		switch value.Kind {
		case edit.KindText:
			lines = append(lines, tomltext.Lines(value.Key, value.Text)...)
		case edit.KindList:
			var rows []string
			for _, row := range value.Items {
				if len(row.Items) == 1 { // its name
					row = row.Items[0]
				}
				rows = append(rows, row.String())
			}
			lines = append(lines, tomltext.List(value.Key, rows)...)
		default:
			lines = append(lines, tomltext.Pair(value.Key, value.String()))
		}
	}
	return lines
}
