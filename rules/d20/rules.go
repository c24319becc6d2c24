// Package d20 holds the characters and creatures of the d20 house rules, and computes their figures.
// A campaign's rules are in its D20 field, and its characters in D20Characters.
package d20

import (
	"slices"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
)

// The ids of the abilities that the sums use, whatever a campaign calls them.
const (
	Strength     = "strength"
	Dexterity    = "dexterity"
	Constitution = "constitution"
)

// An Outline is the part of the d20 rules that describes characters, their equipment and their foes.
type Outline struct {
	Name string
	// Without has the built-in rules that the GM has dropped: "notches" and "death-crits".
	Without []string
	// UnderIncludesEqual makes a roll that equals Quality, Notches or a flail wielder's AC count as under it.
	UnderIncludesEqual bool

	Armour []Armour
	// ShieldMelee and ShieldMissiles are what a shield adds to AC.
	ShieldMelee, ShieldMissiles int
	Sizes                       []Size
	// TypeNames are those of the weapon types.
	TypeNames       []string
	Qualities       []Quality
	MaxSpareNotches int

	// AttackDie is also the die of confirm rolls and checks.
	AttackDie                 dice.Dice
	InitiativeDie, MoraleDice dice.Dice
	Abilities, Saves          []names.Entry
	// Modifiers are in the order of their scores.
	Modifiers []Modifier
	// NotchedOn is the attack dice of a hit that give armour a Notch.
	NotchedOn  dice.Range
	ACPerNotch int
	// A Death Crit's roll is DeathDice, the damage, and DeathDicePerPoint for each point of Pain and Bleed.
	DeathDice, DeathDicePerPoint dice.Dice
	// Ranges are the short one and the long one.
	Ranges [2]MissileRange
	// Missiles are weapons that are shot. One stands in place of a size.
	Missiles  []Size
	Tricks    []Trick
	Classes   []Class
	Creatures []Creature
	// Fields is nil unless the GM has fields or formulas of their own.
	Fields *field.Set
}

// A Modifier is what a range of ability scores adds.
type Modifier struct {
	Scores dice.Range
	Value  int
}

// Armour is a weight of armour. Higher AC is better.
type Armour struct {
	names.Entry
	AC int
}

// A Size sets a weapon's damage die.
type Size struct {
	names.Entry
	Die       dice.Dice
	TwoHanded bool
}

// A MissileRange is a distance, and what is added to hit beyond it.
type MissileRange struct{ Feet, Beyond int }

// A Trick is a weapon type, as a player needs it.
type Trick struct {
	names.Entry
	Text prose.Text
	// ToHit is added Against some armour, which is listed by id.
	ToHit   int
	Against []string
}

// A Quality is how well a weapon is made; a lower Rating is better.
type Quality struct {
	names.Entry
	Rating, PricePercent int
}

// A Class gives a character their hit dice and bonuses.
type Class struct {
	names.Entry
	// FirstHitDie is rolled at level 1, and HitDie at every level after.
	FirstHitDie, HitDie dice.Dice
	// LeastHP is the fewest hit points at level 1.
	LeastHP int
	// The attack bonus is AttackBonus + AttackPerLevel × level, up to MaxAttackBonus.
	AttackBonus, AttackPerLevel, MaxAttackBonus int
	// ConfirmPerLevel × level is added to the roll that follows a natural 20 or 1.
	ConfirmPerLevel int
	// Trained classes parry better, and may press or fight defensively.
	Trained bool
	// Notes are its features, which its characters' sheets print.
	Notes string
}

// DieAt returns the hit die of a level.
func (c Class) DieAt(level int) dice.Dice {
	if level <= 1 {
		return c.FirstHitDie
	}
	return c.HitDie
}

// Modifier returns what a score adds. One beyond the chart counts as the nearest on it.
func (o *Outline) Modifier(score int) (value int) {
	for i, m := range o.Modifiers {
		if i == 0 || m.Scores.Low <= score {
			value = m.Value
		}
	}
	return value
}

// Scores returns the ability scores that a character may have.
func (o *Outline) Scores() dice.Range {
	const highest = 100 // where the chart is open-ended
	if len(o.Modifiers) == 0 {
		return dice.Range{Low: 1, High: highest}
	}
	return dice.Range{Low: max(1, o.Modifiers[0].Scores.Low), High: min(highest, o.Modifiers[len(o.Modifiers)-1].Scores.High)}
}

// Under returns the rolls that count as under n.
func (o *Outline) Under(n int) dice.Range {
	if o.UnderIncludesEqual {
		return dice.Range{Low: 1, High: n}
	}
	return dice.Range{Low: 1, High: n - 1}
}

// Bare returns the armour of someone who wears none: the first with the lowest AC.
func (o *Outline) Bare() Armour {
	if len(o.Armour) == 0 {
		return Armour{}
	}
	return slices.MinFunc(o.Armour, func(a, b Armour) int { return a.AC - b.AC })
}

// UsualQuality returns the rating of a weapon that states none: the one nearest to the usual price.
func (o *Outline) UsualQuality() int {
	if len(o.Qualities) == 0 {
		return 0
	}
	off := func(q Quality) int { return max(q.PricePercent-100, 100-q.PricePercent) }
	return slices.MinFunc(o.Qualities, func(a, b Quality) int { return off(a) - off(b) }).Rating
}

// Needs returns the lowest attack die that hits an AC with a bonus. A 1 always misses, and the top face always hits.
func (o *Outline) Needs(bonus, ac int) int { return min(max(ac-bonus, 2), o.AttackDie.Sides) }
