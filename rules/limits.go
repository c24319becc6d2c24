package rules

import (
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/tree"
)

// Limits are the largest figures that a character's file may hold, for whatever collects them elsewhere, such as a form.
type Limits struct {
	HitPoints, Level, Count, Modifier, Stance int
	// BestAC and WorstAC are the ends of the d100 scale, on which lower is better.
	BestAC, WorstAC int
	Weight          Decimal
	// Name counts characters.
	Name int
}

// CharacterLimits returns the limits that reading a character enforces.
func CharacterLimits() Limits {
	return Limits{
		HitPoints: d100.MaxHitPoints, Level: d100.MaxLevel, Count: d100.MaxCount, Modifier: d100.MaxModifier, Stance: d100.MaxStance,
		BestAC: d100.BestAC, WorstAC: d100.WorstAC, Weight: tree.MaxWeight, Name: tree.MaxName,
	}
}
