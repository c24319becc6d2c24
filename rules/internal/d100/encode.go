package d100

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/names"
)

// EncodeCharacter writes a character as a file that reads back the same. What is in the rules is
// written by name alone, so that it follows later changes to them. What a half-filled character
// lacks is left as a comment to complete.
func (s *System) EncodeCharacter(c *Character) []byte {
	parts := []string{
		section("", append(identityLines(c), s.healthLines(c)...)),
		section("", notesLines(c.Notes)),
		section("", s.weaponLines(c.Weapons)),
		section("[abilities]", s.scoreLines(c.Scores)),
		section("[armour]", s.armourLines(c.Armour)),
		section("[stance]", stanceLines(c.Stance)),
		section("[gear]", s.gearLines(c.Gear)),
		section("[unmatched]", leftoverLines(c.Unmatched)),
	}
	text := strings.TrimPrefix(strings.Join(parts, ""), "\n")
	// Written plainly, the replacement character would be taken for a sign of a wrongly saved file.
	return []byte(strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\uFFFD", `\uFFFD`))
}

// section is lines after a blank one and their heading, or nothing if there are none.
func section(heading string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return "\n" + strings.TrimPrefix(heading+"\n", "\n") + strings.Join(lines, "\n") + "\n"
}

func quoted(text string) string {
	encoded, _ := toml.Marshal(text) // no text fails to encode
	return string(encoded)
}

func pair(key, value string) string { return toml.Key{key}.String() + " = " + value }

func number(key string, n int) string { return pair(key, strconv.Itoa(n)) }

func inline(pairs ...string) string { return "{ " + strings.Join(pairs, ", ") + " }" }

func identityLines(c *Character) []string {
	lines := []string{pair("name", quoted(c.Name))}
	if c.Name == "" {
		lines[0] = `# name = ""    # missing: take away the first # and fill it in`
	}
	return append(lines, pair("class", quoted(c.Class)), pair("player", quoted(c.Player)))
}

func (s *System) healthLines(c *Character) (lines []string) {
	if c.Level != 0 {
		lines = append(lines, number("level", c.Level))
	}
	if len(c.HitDice) > 0 {
		lines = append(lines, pair("hit_dice", strings.ReplaceAll(fmt.Sprint(c.HitDice), " ", ", ")))
	} else if c.HitPoints == 0 {
		lines = append(lines, fmt.Sprintf("# hit_dice = []    # missing: one %s roll for each level", s.HitDie))
	}
	if c.HitPoints != 0 {
		lines = append(lines, number("hit_points", c.HitPoints))
	}
	if c.CurrentHP != nil {
		lines = append(lines, number("current_hp", *c.CurrentHP))
	}
	if c.Stunned != 0 {
		lines = append(lines, number("stunned", c.Stunned))
	}
	return lines
}

// notesLines keeps notes of several lines as several lines in the file.
func notesLines(notes string) []string {
	if notes == "" {
		return nil
	}
	if !strings.Contains(notes, "\n") {
		return []string{pair("notes", quoted(notes))}
	}
	lines := []string{`notes = """`}
	for line := range strings.SplitSeq(notes, "\n") {
		line = quoted(line)
		lines = append(lines, line[1:len(line)-1])
	}
	return append(lines, `"""`)
}

func (s *System) scoreLines(scores map[string]int) (lines []string) {
	for _, ability := range s.Abilities {
		if score, given := scores[ability.ID]; given {
			lines = append(lines, number(ability.ID, score))
		} else {
			lines = append(lines, "# "+pair(ability.ID, fmt.Sprintf("   # missing: a score from %d to %d", s.MinScore, s.MaxScore)))
		}
	}
	return lines
}

// reference returns the name, or else the id, by which index finds a thing that is the same.
func reference[T names.Named](index names.Index[T], entry names.Entry, same func(T) bool) (typed string, ok bool) {
	for _, typed := range []string{entry.Name, entry.ID} {
		if found, ok := index.Find(typed); ok && same(found) {
			return typed, true
		}
	}
	return "", false
}

func (s *System) armourLines(worn map[string]Piece) (lines []string) {
	for _, location := range s.Locations {
		piece, covered := worn[location.ID]
		if !covered {
			continue
		}
		value := inline(pair("name", quoted(piece.Name)), number("ac", piece.AC), pair("weight", piece.Weight.String()))
		if typed, ok := reference(s.index.armour, piece.Entry, func(a Armour) bool { return a.On(location.ID) == piece }); ok {
			value = quoted(typed)
		}
		lines = append(lines, pair(location.ID, value))
	}
	return lines
}

func (s *System) weaponLines(weapons []Weapon) []string {
	if len(weapons) == 0 {
		return nil
	}
	lines := []string{"weapons = ["}
	for _, weapon := range weapons {
		lines = append(lines, "  "+s.weaponValue(weapon)+",")
	}
	return append(lines, "]")
}

func (s *System) weaponValue(weapon Weapon) string {
	typed, stock := reference(s.index.weapons, weapon.Entry, func(w Weapon) bool {
		w.Count = weapon.Count
		return w == weapon
	})
	switch {
	case stock && weapon.Count > 1:
		return inline(pair("name", quoted(typed)), number("count", weapon.Count))
	case stock:
		return quoted(typed)
	}
	pairs := []string{pair("name", quoted(weapon.Name)), pair("weight", weapon.Weight.String()), number("to_hit", weapon.ToHit), number("damage", weapon.Damage)}
	if weapon.TwoHanded {
		pairs = append(pairs, pair("two_handed", "true"))
	}
	if weapon.Count > 1 {
		pairs = append(pairs, number("count", weapon.Count))
	}
	return inline(pairs...)
}

func stanceLines(stance Stance) []string {
	if stance == (Stance{}) {
		return nil
	}
	return []string{number("offence", stance.Offence), number("defence", stance.Defence)}
}

func (s *System) gearLines(gear []Item) (lines []string) {
	taken, repeats := map[string]bool{}, map[string]int{}
	for _, item := range gear {
		key := item.Name
		for taken[key] {
			repeats[item.Name]++
			key = fmt.Sprintf("%s %d", item.Name, repeats[item.Name]+1)
		}
		taken[key] = true
		lines = append(lines, pair(key, s.itemValue(key, item)))
	}
	return lines
}

func (s *System) itemValue(key string, item Item) string {
	typed, stock := reference(s.index.gear, item.Entry, func(i Item) bool { return i.Entry == item.Entry && i.Weight == item.Weight })
	var pairs []string
	if !stock {
		typed = item.Name
		if key == typed && item.Count <= 1 && !stray(key) {
			return item.Weight.String()
		}
	}
	if key != typed {
		pairs = append(pairs, pair("name", quoted(typed)))
	}
	if !stock {
		pairs = append(pairs, pair("weight", item.Weight.String()))
	}
	if stock || item.Count > 1 {
		pairs = append(pairs, number("count", max(1, item.Count)))
	}
	return inline(pairs...)
}

// leftoverLines tells repeated keys apart by spaces after them, which reading trims.
func leftoverLines(leftovers []Leftover) (lines []string) {
	repeats := map[string]int{}
	for _, leftover := range leftovers {
		key := strings.TrimSpace(leftover.Key)
		lines = append(lines, pair(key+strings.Repeat(" ", repeats[key]), quoted(leftover.Value)))
		repeats[key]++
	}
	return lines
}
