package d20

import (
	"slices"

	"overcrit/rules/d20"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/tomltext"
)

// EncodeCharacter writes a character as a file that reads back the same. What is in the rules is written by
// its id, so that it follows later changes to them. What a half-filled character lacks is left as a comment to complete.
func EncodeCharacter(o *Outline, c *Character) []byte {
	var weapons, gear, scores, saves []string
	for _, weapon := range c.Weapons {
		if !hasNotches(o) && weapon.Quality == o.UsualQuality() {
			weapon.Quality = 0 // which says nothing of a rule that is gone, and reads back the same
		}
		weapons = append(weapons, weaponValue(weapon))
	}
	for _, item := range c.Gear {
		gear = append(gear, tomltext.Quoted(item))
	}
	for _, ability := range o.Abilities {
		scores = append(scores, character.ScoreLine(ability.ID, c.Scores, o.Scores()))
	}
	for _, save := range o.Saves {
		saves = append(saves, tomltext.UnlessZero(save.ID, c.Saves[save.ID])...)
	}
	health := character.HealthLines(PersonOf(c), "the hit die's roll at each level")
	return tomltext.File(
		tomltext.Section("", slices.Concat(identityLines(c), health,
			tomltext.UnlessZero("pain", c.Pain), tomltext.UnlessZero("bleed", c.Bleed), character.IDLines(PersonOf(c)))),
		tomltext.Section("", tomltext.Lines("notes", c.Notes)),
		tomltext.Section("", armourLines(c)),
		tomltext.Section("", tomltext.List("weapons", weapons)),
		tomltext.Section("", tomltext.List("gear", gear)),
		tomltext.Section("[abilities]", scores),
		tomltext.Section("[saves]", saves),
		character.LastSections(PersonOf(c)),
	)
}

func identityLines(c *Character) []string {
	lines := []string{
		tomltext.Text("system", ID), character.NeededLine("name", c.Name),
		character.NeededLine("class", c.Class.ID), tomltext.Text("player", c.Player),
	}
	return append(lines, tomltext.Lines("picture", c.Portrait)...)
}

func armourLines(c *Character) []string {
	lines := append(tomltext.Lines("armour", c.Armour.ID), tomltext.Lines("armour_look", c.ArmourLook)...)
	lines = append(lines, tomltext.UnlessZero("armour_notches", c.ArmourNotches)...)
	if c.Shield {
		lines = append(lines, tomltext.Pair("shield", "true"))
	}
	return append(lines, tomltext.UnlessZero("spare_notches", c.SpareNotches)...)
}

func weaponValue(w d20.Weapon) string {
	if w.Name == w.Size.Name { // as a bow is, in any language
		w.Name = w.Size.ID
	}
	pairs := append([]string{tomltext.Text("name", w.Name)}, tomltext.Lines("size", w.Size.ID)...)
	var types []string
	for _, trick := range w.Tricks {
		types = append(types, trick.ID)
	}
	if len(types) == 1 {
		pairs = append(pairs, tomltext.Text("type", types[0]))
	} else if len(types) > 1 {
		pairs = append(pairs, tomltext.Pair("type", tomltext.QuotedItems(types)))
	}
	return tomltext.Inline(slices.Concat(pairs,
		tomltext.UnlessZero("to_hit", w.ToHit), tomltext.UnlessZero("damage", w.Damage),
		tomltext.UnlessZero("quality", w.Quality), tomltext.UnlessZero("notches", w.Notches))...)
}
