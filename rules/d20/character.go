package d20

import (
	"overcrit/rules/edit"
	"overcrit/rules/internal/diag"
)

// A Character is what a player chose and rolled. Outline.Stats works out the rest.
type Character struct {
	Name, Player, Notes string
	// Portrait is the path of a picture, as typed, or "".
	Portrait string
	Class    Class
	// Level and HitPoints are 0 unless stated. Stated hit points stand in place of HitDice.
	Level, HitPoints int
	HitDice          []int
	// CurrentHP is nil unless stated.
	CurrentHP   *int
	Pain, Bleed int
	// Scores and Saves are by id. Any that no sum needs may be left out.
	Scores, Saves map[string]int

	// Armour is the zero Armour if none is stated. ArmourLook is what the player says that it looks like.
	Armour        Armour
	ArmourLook    string
	ArmourNotches int
	Shield        bool
	SpareNotches  int
	Weapons       []Weapon
	Gear          []string
	// Unmatched is what came back on a sheet but no longer matches the rules: a label and its value.
	Unmatched [][2]string
	// ID and Fields are as in a rules.Person.
	ID     string
	Fields edit.Value
	// At is the character's file.
	At diag.Place
}

// A Weapon is one that a character carries.
type Weapon struct {
	Name string
	// Size is one of the rules' Missiles if Missile is set.
	Size             Size
	Missile          bool
	Tricks           []Trick
	Quality, Notches int
	// ToHit and Damage are its own bonuses, as those of a +1 sword are.
	ToHit, Damage int
}
