package d20

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/d20"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// Limits on a character.
const (
	MaxLevel   = 100
	maxCarried = 1000 // weapons, and pieces of gear
)

// ReadCharacter reads a character's file.
func ReadCharacter(s *System, value tree.Value) *d20.Character {
	t := value.Table()
	t.Need("system") // which is how the file came here
	name := t.Need("name")
	c := &d20.Character{
		Name: name.NameOr(""), Player: t.Get("player").NameOr(""), Notes: t.Get("notes").Text(), Portrait: t.Get("picture").Text(),
		Pain: t.Get("pain").Count(0, maxFigure), Bleed: t.Get("bleed").Count(0, maxFigure),
		ArmourLook: t.Get("armour_look").NameOr(""), ArmourNotches: t.Get("armour_notches").Count(0, maxFigure),
		Shield: t.Get("shield").Bool(), SpareNotches: t.Get("spare_notches").Count(0, s.MaxSpareNotches),
		At: diag.Place{File: value.At().File},
	}
	if name.Exists() && name.Text() == "" {
		name.Fail("the name is blank", `write name = "…" with the character's name`)
	}
	if current := t.Get("current_hp"); current.Exists() {
		c.CurrentHP = new(current.Count(0, maxHitPoints))
	}
	// Every key is asked for before any is read, so that one typed under a heading is known for what it is.
	class, scores, saves, armour, weapons := t.Need("class"), t.Need("abilities"), t.Get("saves"), t.Get("armour"), t.Get("weapons")
	hitDice, hitPoints, level, gear, unmatched := t.Get("hit_dice"), t.Get("hit_points"), t.Get("level"), t.Get("gear"), t.Get("unmatched")

	errorsBefore := t.Log().Errors()
	c.Class, c.Armour = choose(class, "class", s.Classes), choose(armour, "armour", s.Armour)
	if class.Exists() && class.Text() == "" {
		class.Unknown("class", "", names.IndexOf(s.Classes).IDs)
	}
	c.Scores, c.Saves = s.readScores(scores), readNumbers(saves, "save", s.Saves, dice.Range{Low: 1, High: maxFigure})
	s.readHitPoints(c, hitDice, hitPoints, level, errorsBefore)
	if hitDice.Empty() && !hitPoints.Exists() {
		t.Lacks("the character has no hit dice and no hit points", func() string {
			return "before any [heading], add hit_dice = [5, 3] with the hit die's roll at each level, or hit_points = 8"
		}, "hit_dice", "hit_points")
	}
	for _, item := range weapons.Items(maxCarried) {
		c.Weapons = append(c.Weapons, s.readWeapon(item))
	}
	for _, item := range gear.Items(maxCarried) {
		if name := item.NameOr(""); name != "" {
			c.Gear = append(c.Gear, name)
		}
	}
	for _, entry := range unmatched.Entries(maxCarried) {
		c.Unmatched = append(c.Unmatched, [2]string{entry.Key(), entry.Text()})
		entry.Log().Warn(entry.At(), fmt.Sprintf("%q came back on a sheet but matches nothing in the rules, so it does not count", entry.Key()),
			"put it where it belongs, as the rules now name or allow it, and delete this line")
	}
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
		if short := names.Fold(typed.Key()); !ok && len(short) == 3 {
			starting := slices.DeleteFunc(slices.Clone(entries), func(e names.Entry) bool {
				return !strings.HasPrefix(e.ID, short) && !strings.HasPrefix(names.Fold(e.Name), short)
			})
			if ok = len(starting) == 1; ok {
				entry = starting[0]
			}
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

// readHitPoints compares the figures only if there has been no mistake since errorsBefore.
func (s *System) readHitPoints(c *d20.Character, hitDice, hitPoints, level tree.Value, errorsBefore int) {
	for i, roll := range hitDice.Items(MaxLevel) {
		c.HitDice = append(c.HitDice, roll.Count(1, cmp.Or(c.Class.DieAt(i+1).Sides, dice.MaxSides)))
	}
	rolled := s.Stats(c, nil).HP
	c.HitPoints, c.Level = hitPoints.CountOr(0, 1, maxHitPoints), level.CountOr(0, 1, MaxLevel)
	if len(c.HitDice) == 0 || hitDice.Log().Errors() > errorsBefore {
		return
	}
	if c.Level != 0 && c.Level != len(c.HitDice) {
		level.Log().Warn(level.At(), fmt.Sprintf("the level is %d, but the hit dice give level %d", c.Level, len(c.HitDice)),
			"there is one roll in hit_dice for each level: add a roll, or change the level")
	}
	if c.HitPoints != 0 && c.HitPoints != rolled {
		hitPoints.Log().Warn(hitPoints.At(), fmt.Sprintf("hit_points is %d, but the hit dice give %d", c.HitPoints, rolled),
			"the stated figure is used: delete one of the two")
	}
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
	weapon.Name, weapon.Notches = t.Need("name").NameOr(""), t.Get("notches").Count(0, maxFigure)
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
