package d20

import (
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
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
}

// A Creature states the figures that a character has worked out.
type Creature struct {
	names.Entry
	HitDice, HP, AC int
	// Armour is what its hide or harness counts as, for the weapon types.
	Armour  Armour
	Attacks []Attack
	// Morale is the most that the morale dice may show for it to stand. Move is in feet a turn.
	Morale, Move int
	Notes        string
	// GMOnly keeps it off the players' pages.
	GMOnly bool
}

// An Attack is one of a creature's, which it makes Count times in a turn.
type Attack struct {
	names.Entry
	Bonus, Count int
	Damage       dice.Dice
	Missile      bool
}
