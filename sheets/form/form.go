// Package form turns a character into the values of a sheet's fields, and those values back into a character.
// It also has the script that does a sheet's sums in a viewer. The fields are listed in docs/players.md.
package form

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules"
)

//go:embed sheet.js
var source string

// A Form is the fields of one campaign's sheets. It is safe for concurrent use.
type Form struct {
	// Abilities names the field of each score, and Locations is what ends the names of
	// each location's fields, as in armour_torso. Both are in the order of the rules.
	Abilities, Locations []string
	// Armour and Weapons are the choices in the drop-downs.
	Armour, Weapons []string
	// Script defines recalculate(document, event), which one field should call as its calculation,
	// spaceRolls(event), with which the hit dice should validate, and markEdited(document), for a sheet that has no sums.
	Script string

	system  *rules.D100
	catalog catalog
}

// The last choice in each drop-down is for a viewer in which a name cannot be typed.
const (
	ownArmour = "Own armour"
	ownWeapon = "Own weapon"
	// ownMark sets a one-off apart from the thing in the rules that has its name.
	ownMark = " (own)"
)

// New returns the form for a rule set.
func New(s *rules.D100) *Form {
	f := &Form{system: s}
	taken := map[string]bool{}
	for _, ability := range s.Abilities {
		field := unique(taken, scoreField(ability.ID))
		f.Abilities = append(f.Abilities, field)
		f.catalog.Abilities = append(f.catalog.Abilities, listing{field, ability.ID, ability.Name, roleOf(s, ability)})
	}
	clear(taken)
	for _, location := range s.Locations {
		field := unique(taken, plain(location.ID))
		f.Locations = append(f.Locations, field)
		f.catalog.Locations = append(f.catalog.Locations, listing{Key: field, ID: location.ID, Name: location.Name})
	}
	f.catalog.Armour, f.Armour = offer(s.Armour, armourEntry, ownArmour)
	f.catalog.Weapons, f.Weapons = offer(s.Weapons, weaponEntry, ownWeapon)
	f.Script = "var rules = " + asJSON(f.scriptRules()) + ";\n\n" + source
	return f
}

func armourEntry(a rules.Armour) rules.Entry     { return a.Entry }
func weaponEntry(w rules.Weapon) rules.Entry     { return w.Entry }
func itemEntry(i rules.Item) rules.Entry         { return i.Entry }
func abilityEntry(a rules.Ability) rules.Entry   { return a.Entry }
func locationEntry(l rules.Location) rules.Entry { return l.Entry }

func roleOf(s *rules.D100, ability rules.Ability) string {
	switch ability {
	case s.Strength:
		return "strength"
	case s.Dexterity:
		return "dexterity"
	case s.Constitution:
		return "constitution"
	}
	return ""
}

// plain returns an id as part of a field's name.
func plain(id string) string {
	if slug := rules.Slug(id); slug != "" {
		return strings.ReplaceAll(slug, "-", "_")
	}
	return "unnamed"
}

// scoreField is an ability's id alone, unless that could be taken for another field.
func scoreField(id string) string {
	others := []string{
		"name", "class", "level", "player", "hp", "cr", "load", "allowance", "cp", "offence", "defence",
		"attack", "stunned", "notes", "warning", "notice", "overcrit",
	}
	field := plain(id)
	if strings.Contains(field, "_") || slices.Contains(others, field) {
		return "score_" + field
	}
	return field
}

// unique numbers a name that has been taken, and takes the result.
func unique(taken map[string]bool, name string) string {
	free := name
	for n := 2; taken[rules.Fold(free)]; n++ {
		free = numbered(name, n)
	}
	taken[rules.Fold(free)] = true
	return free
}

func numbered(name string, n int) string { return name + "_" + strconv.Itoa(n) }

// offer gives each thing in the rules a label of its own, and returns the drop-down's choices too.
func offer[T any](things []T, entryOf func(T) rules.Entry, own string) (listings []listing, choices []string) {
	taken := map[string]bool{"": true, loosely(own): true}
	choices = []string{" "} // a viewer leaves out an empty choice, and a row must be able to be cleared
	for _, thing := range things {
		entry := entryOf(thing)
		label := entry.Name
		for taken[loosely(label)] {
			label += " (" + entry.ID + ")"
		}
		taken[loosely(label)] = true
		listings, choices = append(listings, listing{Key: label, ID: entry.ID}), append(choices, label)
	}
	return listings, append(choices, own)
}

// scriptRules are the rules as sheet.js takes them. Weights and shares are in ten-thousandths.
type scriptRules struct {
	MinScore, MaxScore, AverageScore, PointsPerBonus, PercentPerBonus int
	HitDie, MinHitPointsPerLevel, DexterityStep                       int
	ConstitutionShare, TwoHandedMultiplier                            int64
	BaseAllowance, AllowancePerStrengthBonus                          int64

	DamageDie, Bare      string
	Abilities, Locations []listing
	Armour               []scriptArmour
	Weapons, Gear        []scriptThing
}

type scriptArmour struct {
	Label   string
	AC      int
	Weights []int64 // by location
}

type scriptThing struct {
	Label         string
	Weight        int64
	ToHit, Damage int  `json:",omitempty"`
	TwoHanded     bool `json:",omitempty"`
}

func (f *Form) scriptRules() scriptRules {
	s := f.system
	r := scriptRules{
		MinScore: s.MinScore, MaxScore: s.MaxScore, AverageScore: s.AverageScore, PointsPerBonus: s.PointsPerBonus, PercentPerBonus: s.PercentPerBonus,
		HitDie: s.HitDie.Sides, MinHitPointsPerLevel: s.MinHitPointsPerLevel, DexterityStep: s.DexterityStep,
		ConstitutionShare: int64(s.ConstitutionShare), TwoHandedMultiplier: int64(s.TwoHandedMultiplier),
		BaseAllowance: int64(s.BaseAllowance), AllowancePerStrengthBonus: int64(s.AllowancePerStrengthBonus),
		DamageDie: s.DamageDie.String(), Bare: labelOf(f.catalog.Armour, s.Bare.Entry),
		Abilities: f.catalog.Abilities, Locations: f.catalog.Locations, Weapons: []scriptThing{}, Gear: []scriptThing{},
	}
	for i, armour := range s.Armour {
		kind := scriptArmour{Label: f.catalog.Armour[i].Key, AC: armour.AC}
		for _, location := range s.Locations {
			kind.Weights = append(kind.Weights, int64(armour.Weights[location.ID]))
		}
		r.Armour = append(r.Armour, kind)
	}
	for i, w := range s.Weapons {
		r.Weapons = append(r.Weapons, scriptThing{f.catalog.Weapons[i].Key, int64(w.Weight), w.ToHit, w.Damage, w.TwoHanded})
	}
	for _, item := range s.Gear {
		r.Gear = append(r.Gear, scriptThing{Label: item.Name, Weight: int64(item.Weight)})
	}
	return r
}

// asJSON is also safe as JavaScript, since U+2028 and U+2029 are escaped.
func asJSON[T scriptRules | record](data T) string {
	text, _ := json.Marshal(data) // both types are plain strings, numbers and lists
	return string(text)
}
