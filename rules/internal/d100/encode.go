package d100

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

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
		name, stock := item.Name, isListed(s.index.gear, item.Entry, func(i Item) bool { return i.Entry == item.Entry && i.Weight == item.Weight })
		if stock {
			name = item.ID
		}
		key := name
		for taken[key] {
			repeats[name]++
			key = fmt.Sprintf("%s %d", name, repeats[name]+1)
		}
		taken[key] = true
		lines = append(lines, tomltext.Pair(key, s.itemValue(key, name, item, stock)))
	}
	return lines
}

func (s *System) itemValue(key, typed string, item Item, stock bool) string {
	if !stock && key == typed && item.Count <= 1 && !stray(key) {
		return s.scale.encode(item.Weight)
	}
	var pairs []string
	if key != typed {
		pairs = append(pairs, tomltext.Text("name", typed))
	}
	if !stock {
		pairs = append(pairs, tomltext.Pair("weight", s.scale.encode(item.Weight)))
	}
	if stock || item.Count > 1 {
		pairs = append(pairs, tomltext.Number("count", max(1, item.Count)))
	}
	return tomltext.Inline(pairs...)
}
