package d100

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tomltext"
)

// EncodeCharacter writes a character as a file that reads back the same. What is in the rules is
// written by its id, so that it follows later changes to them, of name and language too. What a half-filled character
// lacks is left as a comment to complete.
func (s *System) EncodeCharacter(c *Character) []byte {
	var weapons, scores []string
	for _, weapon := range c.Weapons {
		weapons = append(weapons, s.weaponValue(weapon))
	}
	for _, ability := range s.Abilities {
		scores = append(scores, character.ScoreLine(ability.ID, c.Scores, dice.Range{Low: s.MinScore, High: s.MaxScore}))
	}
	person := PersonOf(c)
	identity := []string{character.NeededLine("name", c.Name), tomltext.Text("class", c.Class), tomltext.Text("player", c.Player)}
	health := character.HealthLines(person, fmt.Sprintf("one %s roll for each level", s.HitDie))
	return tomltext.File(
		tomltext.Section("", slices.Concat(identity, health, tomltext.UnlessZero("stunned", c.Stunned), character.IDLines(person))),
		tomltext.Section("", append(tomltext.Lines("picture", c.Portrait), tomltext.Lines("notes", c.Notes)...)),
		tomltext.Section("", tomltext.List("weapons", weapons)),
		tomltext.Section("[abilities]", scores),
		tomltext.Section("[armour]", s.armourLines(c.Armour)),
		tomltext.Section("[stance]", stanceLines(c.Stance)),
		tomltext.Section("[gear]", s.gearLines(c.Gear)),
		character.LastSections(person),
	)
}

// isListed reports whether the rules have a thing with an entry's id, and the same figures.
func isListed[T names.Named](index names.Index[T], entry names.Entry, same func(T) bool) bool {
	found, ok := index.Find(entry.ID)
	return ok && same(found)
}

func (s *System) armourLines(worn map[string]Piece) (lines []string) {
	for _, location := range s.Locations {
		if piece, covered := worn[location.ID]; covered {
			lines = append(lines, tomltext.Pair(location.ID, s.pieceValue(piece, location.ID)))
		}
	}
	return lines
}

// pieceValue states only the figure that differs from armour of the same name, so that the other follows the rules.
func (s *System) pieceValue(piece Piece, location string) string {
	if isListed(s.index.armour, piece.Entry, func(a Armour) bool { return a.On(location) == piece }) {
		return tomltext.Quoted(piece.ID)
	}
	armour, listed := s.index.armour.Find(piece.Name)
	base, pairs := armour.On(location), []string{tomltext.Text("name", cmp.Or(armour.ID, piece.Name))}
	if !listed || piece.AC != base.AC || piece.Weight == base.Weight {
		pairs = append(pairs, tomltext.Number("ac", piece.AC))
	}
	if !listed || piece.Weight != base.Weight || piece.AC == base.AC {
		pairs = append(pairs, tomltext.Pair("weight", s.scale.encode(piece.Weight)))
	}
	return tomltext.Inline(pairs...)
}

func (s *System) weaponValue(weapon Weapon) string {
	stock := isListed(s.index.weapons, weapon.Entry, func(w Weapon) bool {
		w.Count = weapon.Count
		return w == weapon
	})
	if stock && weapon.Count <= 1 {
		return tomltext.Quoted(weapon.ID)
	}
	pairs := []string{tomltext.Text("name", weapon.ID)}
	if !stock {
		pairs = s.weaponFigures(weapon)
	}
	if weapon.Count > 1 {
		pairs = append(pairs, tomltext.Number("count", weapon.Count))
	}
	return tomltext.Inline(pairs...)
}

// weaponFigures names a weapon, and states only the figures that differ from the weapon of the same name, so that the rest follow the rules.
// A weapon that shares no figure with it, or all, is a one-off.
func (s *System) weaponFigures(weapon Weapon) (pairs []string) {
	base, listed := s.index.weapons.Find(weapon.Name)
	weight, toHit, damage := weapon.Weight != base.Weight, weapon.ToHit != base.ToHit, weapon.Damage != base.Damage
	if !listed || weight && toHit && damage || !weight && !toHit && !damage && weapon.TwoHanded == base.TwoHanded {
		listed, base, weight, toHit, damage = false, Weapon{}, true, true, true
	}
	if pairs = []string{tomltext.Text("name", cmp.Or(base.ID, weapon.Name))}; weight && listed {
		pairs = append(pairs, tomltext.Pair("listed", "true"))
	}
	if weight {
		pairs = append(pairs, tomltext.Pair("weight", s.scale.encode(weapon.Weight)))
	}
	if toHit {
		pairs = append(pairs, tomltext.Number("to_hit", weapon.ToHit))
	}
	if damage {
		pairs = append(pairs, tomltext.Number("damage", weapon.Damage))
	}
	if weapon.TwoHanded != base.TwoHanded {
		pairs = append(pairs, tomltext.Pair("two_handed", strconv.FormatBool(weapon.TwoHanded)))
	}
	return pairs
}

func stanceLines(stance Stance) []string {
	if stance == (Stance{}) {
		return nil
	}
	return []string{tomltext.Number("offence", stance.Offence), tomltext.Number("defence", stance.Defence)}
}

func (s *System) gearLines(gear []Item) (lines []string) {
	taken, repeats := map[string]bool{}, map[string]int{}
	for _, item := range gear {
		name, figures := s.itemFigures(item)
		key := name
		for taken[key] {
			repeats[name]++
			key = fmt.Sprintf("%s %d", name, repeats[name]+1)
		}
		taken[key] = true
		value := tomltext.Inline(figures...)
		if key != name {
			value = tomltext.Inline(append([]string{tomltext.Text("name", name)}, figures...)...)
		} else if weight, alone := strings.CutPrefix(figures[0], "weight = "); alone && len(figures) == 1 && !stray(key) {
			value = weight
		}
		lines = append(lines, tomltext.Pair(key, value))
	}
	return lines
}

// itemFigures returns what an item goes by, and at least one figure. A listed one with a weight of its own stays tied to the rules.
func (s *System) itemFigures(item Item) (name string, figures []string) {
	name, weight, count := item.Name, tomltext.Pair("weight", s.scale.encode(item.Weight)), tomltext.Number("count", max(1, item.Count))
	switch listed, found := s.index.gear.Find(cmp.Or(item.ID, item.Name)); {
	case found && listed.Entry == item.Entry && listed.Weight == item.Weight:
		return listed.ID, []string{count}
	case found && listed.Name == item.Name && listed.Weight != item.Weight:
		name, figures = listed.ID, []string{tomltext.Pair("listed", "true")}
	}
	if figures = append(figures, weight); item.Count > 1 {
		figures = append(figures, count)
	}
	return name, figures
}
