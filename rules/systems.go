package rules

import (
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
)

// The d20 house rules, as far as they describe weapons and armour.
type (
	D20        = d20.Outline
	D20Armour  = d20.Armour
	D20Size    = d20.Size
	D20Quality = d20.Quality
)

// The d100 system, and what its rules list.
type (
	D100       = d100.System
	Ability    = d100.Ability
	Location   = d100.Location
	Armour     = d100.Armour
	Weapon     = d100.Weapon
	Item       = d100.Item
	Situation  = d100.Situation
	Creature   = d100.Creature
	DamageRule = d100.DamageChart
)

// A d100 character, and the figures that D100.Stats works out.
type (
	Character = d100.Character
	Piece     = d100.Piece
	Stance    = d100.Stance
	Leftover  = d100.Leftover
	Stats     = d100.Stats
	Split     = d100.Split
	Score     = d100.Score
	Cover     = d100.Cover
	Strike    = d100.Strike
	Working   = d100.Working
)

// A d100 attack, as D100.Resolve plays it out.
type (
	Fighter    = d100.Fighter
	Attack     = d100.Attack
	Rolls      = d100.Rolls
	Outcome    = d100.Outcome
	Blow       = d100.Blow
	AttackStep = d100.Step
)
