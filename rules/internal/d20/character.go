package d20

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/d20"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// ID is this system's.
const ID = "d20"

// PersonOf returns what a character has that those of every game do.
func PersonOf(c *Character) character.Person {
	p := character.Person{
		System: ID, Name: c.Name, Player: c.Player, Notes: c.Notes, Portrait: c.Portrait,
		Level: c.Level, HitPoints: c.HitPoints, HitDice: c.HitDice, CurrentHP: c.CurrentHP,
		ID: c.ID, Fields: c.Fields, At: c.At,
	}
	for _, pair := range c.Unmatched {
		p.Unmatched = append(p.Unmatched, character.Leftover{Key: pair[0], Value: pair[1]})
	}
	return p
}

// CharacterOf returns a character who has nothing but what a person does.
func CharacterOf(p character.Person) *Character {
	c := &Character{
		Name: p.Name, Player: p.Player, Notes: p.Notes, Portrait: p.Portrait,
		Level: p.Level, HitPoints: p.HitPoints, HitDice: p.HitDice, CurrentHP: p.CurrentHP,
		ID: p.ID, Fields: p.Fields, At: p.At, Scores: map[string]int{},
	}
	for _, leftover := range p.Unmatched {
		c.Unmatched = append(c.Unmatched, [2]string{leftover.Key, leftover.Value})
	}
	return c
}

// Beginner returns a first-level character of the first class, with middling scores, who carries nothing.
func Beginner(s *System, p character.Person) (*Character, error) {
	if len(s.Classes) == 0 {
		return nil, errors.New("the d20 rules have no classes")
	}
	c := CharacterOf(p)
	c.Class, c.HitDice = s.Classes[0], []int{character.MiddleRoll(s.Classes[0].DieAt(1))}
	for _, ability := range s.Abilities {
		c.Scores[ability.ID] = (s.Scores().Low + s.Scores().High) / 2
	}
	return c, nil
}

// ReadCharacter reads a character's file.
func ReadCharacter(s *System, value tree.Value) *Character {
	t := value.Table()
	t.Need("system") // which is how the file came here
	person := character.Read(t, ID)
	// Every key is asked for before any is read, so that one typed under a heading is known for what it is.
	pain, bleed, shield := t.Get("pain"), t.Get("bleed"), t.Get("shield")
	look, notches, spares := t.Get("armour_look"), t.Get("armour_notches"), t.Get("spare_notches")
	typedClass, abilities, saves := t.Need("class"), t.Need("abilities"), t.Get("saves")
	armour, weapons := t.Get("armour"), t.Get("weapons")
	health, gear := character.AskHealth(t), t.Get("gear")
	person.Fields = field.ReadValues(s.Fields, t.Get("fields"))

	errorsBefore := t.Log().Errors()
	class, scores := choose(typedClass, "class", s.Classes), s.readScores(abilities)
	if typedClass.Exists() && typedClass.Text() == "" {
		typedClass.Unknown("class", "", names.IndexOf(s.Classes).IDs)
	}
	c := CharacterOf(person)
	sound := t.Log().Errors() == errorsBefore && typedClass.Exists() && abilities.Exists()
	c.Class, c.Scores, c.Saves = class, scores, readNumbers(saves, "save", s.Saves, dice.Range{Low: 1, High: maxNumber})
	c.Pain, c.Bleed, c.Shield = pain.Count(0, maxNumber), bleed.Count(0, maxNumber), shield.Bool()
	c.Armour, c.ArmourLook = choose(armour, "armour", s.Armour), look.NameOr("")
	mostSpares := s.MaxSpareNotches
	if !hasNotches(&s.Outline) {
		mostSpares = maxNumber
	}
	c.ArmourNotches, c.SpareNotches = notches.Count(0, maxNumber), spares.Count(0, mostSpares)
	for _, item := range weapons.Items(character.MaxCarried) {
		c.Weapons = append(c.Weapons, s.readWeapon(item))
	}
	for _, item := range gear.Items(character.MaxCarried) {
		if name := item.NameOr(""); name != "" {
			c.Gear = append(c.Gear, name)
		}
	}
	// This comes last, since a GM's formula for hit points may use any of the rest.
	var total func(rolls []int) int
	if sound {
		total = s.rolledWith(*c)
	}
	health.NeedsNoDice = !s.Fields.KeepsUsual("hp")
	health.Read(&person, 0, class.DieAt, total)
	c.Level, c.HitPoints, c.HitDice, c.CurrentHP = person.Level, person.HitPoints, person.HitDice, person.CurrentHP
	return c
}

func hasNotches(o *Outline) bool { return !slices.Contains(o.Without, "notches") }

// rolledWith returns what gives the hit points that a character would have from some rolls.
func (s *System) rolledWith(c Character) func(rolls []int) int {
	return func(rolls []int) int {
		c.HitDice, c.HitPoints, c.Level = rolls, 0, 0
		return s.Stats(&c, nil).HP
	}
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
	weapon.ToHit, weapon.Damage = modifier(t.Get("to_hit")), modifier(t.Get("damage"))
	if size := t.Get("size"); size.Exists() {
		weapon.Size, _ = tree.Find(size, "size", size.Text(), sizes)
	} else if weapon.Size, sized = sizes.Find(weapon.Name); !sized {
		t.Lacks(fmt.Sprintf("the weapon %q has no size", weapon.Name), sizeHint, "size", "name")
	}
	if weapon.Missile = !slices.Contains(s.Sizes, weapon.Size); weapon.Name == weapon.Size.ID {
		weapon.Name = weapon.Size.Name
	}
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
