package rules

import (
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
)

// D20 is the house rules behind the combat handout and the decks.
type D20 = d20.System

// The d100 system, and what its rules list.
type (
	D100      = d100.System
	Ability   = d100.Ability
	Location  = d100.Location
	Armour    = d100.Armour
	Weapon    = d100.Weapon
	Item      = d100.Item
	Situation = d100.Situation
	Creature  = d100.Creature
)

// A d100 character, and the figures that D100.Stats works out.
type (
	Character = d100.Character
	Piece     = d100.Piece
	Stance    = d100.Stance
	Leftover  = d100.Leftover
	Stats     = d100.Stats
	Split     = d100.Split
)

// A d100 attack, as D100.Resolve plays it out.
type (
	Fighter = d100.Fighter
	Attack  = d100.Attack
	Rolls   = d100.Rolls
	Outcome = d100.Outcome
)
