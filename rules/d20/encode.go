package d20

import (
	"fmt"
	"strings"

	"overcrit/rules/internal/tomltext"
)

// EncodeCharacter writes a character as a file that reads back the same. What is in the rules is written by
// its id, so that it follows later changes to them. What a half-filled character lacks is left as a comment to complete.
func (o *Outline) EncodeCharacter(c *Character) []byte {
	var weapons, gear, saves []string
	for _, weapon := range c.Weapons {
		weapons = append(weapons, weaponValue(weapon))
	}
	for _, item := range c.Gear {
		gear = append(gear, tomltext.Quoted(item))
	}
	for _, save := range o.Saves {
		saves = append(saves, unlessZero(save.ID, c.Saves[save.ID])...)
	}
	return tomltext.File(
		tomltext.Section("", append(identityLines(c), healthLines(c)...)),
		tomltext.Section("", tomltext.Lines("notes", c.Notes)),
		tomltext.Section("", armourLines(c)),
		tomltext.Section("", tomltext.List("weapons", weapons)),
		tomltext.Section("", tomltext.List("gear", gear)),
		tomltext.Section("[abilities]", o.scoreLines(c.Scores)),
		tomltext.Section("[saves]", saves),
		tomltext.Section("[unmatched]", tomltext.Repeatable(c.Unmatched)),
	)
}

func unlessZero(key string, n int) []string {
	if n == 0 {
		return nil
	}
	return []string{tomltext.Number(key, n)}
}

// needed is a line, or a comment in its place if the text is missing.
func needed(key, text string) string {
	if text == "" {
		return "# " + tomltext.Text(key, "") + "    # missing: take away the first # and fill it in"
	}
	return tomltext.Text(key, text)
}

func identityLines(c *Character) []string {
	lines := []string{tomltext.Text("system", "d20"), needed("name", c.Name), needed("class", c.Class.ID), tomltext.Text("player", c.Player)}
	return append(lines, tomltext.Lines("picture", c.Portrait)...)
}

func healthLines(c *Character) []string {
	lines := unlessZero("level", c.Level)
	if len(c.HitDice) > 0 {
		lines = append(lines, tomltext.Numbers("hit_dice", c.HitDice))
	} else if c.HitPoints == 0 {
		lines = append(lines, "# hit_dice = []    # missing: the hit die's roll at each level")
	}
	lines = append(lines, unlessZero("hit_points", c.HitPoints)...)
	if c.CurrentHP != nil {
		lines = append(lines, tomltext.Number("current_hp", *c.CurrentHP))
	}
	return append(append(lines, unlessZero("pain", c.Pain)...), unlessZero("bleed", c.Bleed)...)
}

func armourLines(c *Character) []string {
	lines := append(tomltext.Lines("armour", c.Armour.ID), tomltext.Lines("armour_look", c.ArmourLook)...)
	lines = append(lines, unlessZero("armour_notches", c.ArmourNotches)...)
	if c.Shield {
		lines = append(lines, tomltext.Pair("shield", "true"))
	}
	return append(lines, unlessZero("spare_notches", c.SpareNotches)...)
}

func weaponValue(w Weapon) string {
	pairs := append([]string{tomltext.Text("name", w.Name)}, tomltext.Lines("size", w.Size.ID)...)
	var types []string
	for _, trick := range w.Tricks {
		types = append(types, tomltext.Quoted(trick.ID))
	}
	if len(types) == 1 {
		pairs = append(pairs, tomltext.Pair("type", types[0]))
	} else if len(types) > 1 {
		pairs = append(pairs, tomltext.Pair("type", "["+strings.Join(types, ", ")+"]"))
	}
	pairs = append(pairs, unlessZero("quality", w.Quality)...)
	return tomltext.Inline(append(pairs, unlessZero("notches", w.Notches)...)...)
}

func (o *Outline) scoreLines(scores map[string]int) (lines []string) {
	for _, ability := range o.Abilities {
		if score, given := scores[ability.ID]; given {
			lines = append(lines, tomltext.Number(ability.ID, score))
		} else {
			lines = append(lines, "# "+tomltext.Pair(ability.ID, fmt.Sprintf("   # missing: a score from %d to %d", o.Scores().Low, o.Scores().High)))
		}
	}
	return lines
}
