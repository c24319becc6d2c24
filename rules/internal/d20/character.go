package d20

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/d20"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// ReadCharacter reads a character's file.
func ReadCharacter(s *System, value tree.Value) *d20.Character {
	t := value.Table()
	t.Need("system") // which is how the file came here
	c := &d20.Character{
		Name: character.Name(t), Player: t.Get("player").NameOr(""), Notes: t.Get("notes").Text(), Portrait: t.Get("picture").Text(),
		Pain: t.Get("pain").Count(0, maxNumber), Bleed: t.Get("bleed").Count(0, maxNumber),
		ArmourLook: t.Get("armour_look").NameOr(""), ArmourNotches: t.Get("armour_notches").Count(0, maxNumber),
		Shield: t.Get("shield").Bool(), SpareNotches: t.Get("spare_notches").Count(0, s.MaxSpareNotches),
		At: diag.Place{File: value.At().File},
	}
	if current := t.Get("current_hp"); current.Exists() {
		c.CurrentHP = new(current.Count(0, character.MaxHitPoints))
	}
	// Every key is asked for before any is read, so that one typed under a heading is known for what it is.
	class, scores, saves, armour, weapons := t.Need("class"), t.Need("abilities"), t.Get("saves"), t.Get("armour"), t.Get("weapons")
	health, gear, unmatched := character.AskHealth(t), t.Get("gear"), t.Get("unmatched")

	errorsBefore := t.Log().Errors()
	c.Class, c.Armour = choose(class, "class", s.Classes), choose(armour, "armour", s.Armour)
	if class.Exists() && class.Text() == "" {
		class.Unknown("class", "", names.IndexOf(s.Classes).IDs)
	}
	c.Scores, c.Saves = s.readScores(scores), readNumbers(saves, "save", s.Saves, dice.Range{Low: 1, High: maxNumber})
	total := func(rolls []int) int {
		return s.Stats(&d20.Character{Class: c.Class, Scores: c.Scores, HitDice: rolls}, nil).HP
	}
	if t.Log().Errors() > errorsBefore || !class.Exists() || !scores.Exists() {
		total = nil
	}
	c.HitDice, c.HitPoints, c.Level = health.Read(c.Class.DieAt, total)
	for _, item := range weapons.Items(character.MaxCarried) {
		c.Weapons = append(c.Weapons, s.readWeapon(item))
	}
	for _, item := range gear.Items(character.MaxCarried) {
		if name := item.NameOr(""); name != "" {
			c.Gear = append(c.Gear, name)
		}
	}
	c.Unmatched = character.Unmatched(unmatched)
	return c
}

// choose returns the entry that a value names, or the zero T if it is blank or names none.
func choose[T names.Named](value tree.Value, kind string, entries []T) (chosen T) {
	if value.Text() != "" {
		chosen, _ = tree.Find(value, kind, value.Text(), names.IndexOf(entries))
	}
	return chosen
}

func (s *System) readScores(value tree.Value) map[string]int {
	errorsBefore := value.Log().Errors()
	scores := readNumbers(value, "ability", s.Abilities, s.Scores())
	if !value.IsTable() || value.Log().Errors() > errorsBefore {
		return scores
	}
	for _, ability := range s.Abilities {
		if _, given := scores[ability.ID]; !given && slices.Contains(neededAbilities[:], ability.ID) {
			value.Fail(fmt.Sprintf("%s has no score", ability.Name), fmt.Sprintf("add %s = … to the abilities", ability.ID))
		}
	}
	return scores
}

// readNumbers reads a number for each of some entries, which go by id, name or first three letters.
func readNumbers(value tree.Value, kind string, entries []names.Entry, allowed dice.Range) map[string]int {
	numbers, index := map[string]int{}, names.IndexOf(entries)
	for _, typed := range value.Entries(maxEntries) {
		entry, ok := index.Find(typed.Key())
		if i := character.Abbreviated(typed.Key(), entries); !ok && i >= 0 {
			entry, ok = entries[i], true
		}
		switch _, repeated := numbers[entry.ID]; {
		case repeated:
			typed.Fail(fmt.Sprintf("%s is given twice", entry.Name), fmt.Sprintf("%q is the same %s: keep one", typed.Key(), kind))
		case ok:
			numbers[entry.ID] = typed.Count(allowed.Low, allowed.High)
		case !typed.Misplaced():
			typed.Unknown(kind, typed.Key(), index.IDs)
		}
	}
	return numbers
}

// readWeapon reads a weapon's figures, or the bare name of a missile weapon.
func (s *System) readWeapon(value tree.Value) d20.Weapon {
	weapon := d20.Weapon{Quality: s.UsualQuality()}
	sizes := names.IndexOf(slices.Concat(s.Missiles, s.Sizes))
	sizeHint := func() string { return "give it a size: " + strings.Join(sizes.IDs(), ", ") }
	var sized bool
	if !value.IsTable() {
		if weapon.Size, sized = sizes.Find(value.Text()); !sized {
			value.FailFunc(fmt.Sprintf("the weapon %q has no size", value.Text()), func() string {
				return fmt.Sprintf(`write { name = %q, size = "medium", type = "stabby" }, and %s`, value.Text(), sizeHint())
			})
		}
		weapon.Name, weapon.Missile = weapon.Size.Name, !slices.Contains(s.Sizes, weapon.Size)
		return weapon
	}
	t := value.Table()
	weapon.Name, weapon.Notches = t.Need("name").NameOr(""), t.Get("notches").Count(0, maxNumber)
	if size := t.Get("size"); size.Exists() {
		weapon.Size, _ = tree.Find(size, "size", size.Text(), sizes)
	} else if weapon.Size, sized = sizes.Find(weapon.Name); !sized {
		t.Lacks(fmt.Sprintf("the weapon %q has no size", weapon.Name), sizeHint, "size", "name")
	}
	weapon.Missile = !slices.Contains(s.Sizes, weapon.Size)
	for _, item := range t.Get("type").Items(maxEntries) {
		trick := choose(item, "weapon type", s.Tricks)
		if trick.ID != "" && !slices.ContainsFunc(weapon.Tricks, func(held d20.Trick) bool { return held.ID == trick.ID }) {
			weapon.Tricks = append(weapon.Tricks, trick)
		}
	}
	if quality := t.Get("quality"); quality.Exists() {
		weapon.Quality = s.readRating(quality)
	}
	return weapon
}

// readRating reads a Quality by its rating or its name.
func (s *System) readRating(value tree.Value) int {
	var ratings []string
	named, _ := names.IndexOf(s.Qualities).Find(value.Text())
	for _, quality := range s.Qualities {
		rating := strconv.Itoa(quality.Rating)
		if quality == named || rating == strings.TrimSuffix(value.Text(), ".0") {
			return quality.Rating
		}
		ratings = append(ratings, rating+" ("+quality.Name+")")
	}
	value.Fail(fmt.Sprintf("there is no Quality %q", value.Text()), "choose from "+strings.Join(ratings, ", "))
	return s.UsualQuality()
}
