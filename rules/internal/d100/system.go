// Package d100 computes characters' figures and resolves attacks.
package d100

import (
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
	"overcrit/rules/words"
)

// The ends of the armour scale; lower is better.
const (
	BestAC  = 1
	WorstAC = 10
)

// A System is the d100 rules of one campaign.
type System struct {
	Name string
	// Without has the built-in rules that the GM has dropped: "stance" and "stun".
	Without []string

	MinScore, MaxScore                            int
	AverageScore, PointsPerBonus, PercentPerBonus int

	HitDie               dice.Dice
	ConstitutionShare    exact.Decimal
	MinHitPointsPerLevel int

	BaseAllowance, AllowancePerStrengthBonus exact.Decimal
	// WeightPerCP is how much load over the allowance makes a point of CP.
	WeightPerCP   exact.Decimal
	DexterityStep int

	InitiativeDie       dice.Dice
	DamageDie           dice.Dice
	TwoHandedMultiplier exact.Decimal
	Chart               DamageChart
	DamagePerStunRound  int

	Abilities []Ability
	// Strength, Dexterity and Constitution are the abilities that have those roles, whatever they are called.
	Strength, Dexterity, Constitution Ability

	// Locations are in the order of their ranges.
	Locations []Location
	Armour    []Armour
	// Bare is the armour of a location that has none.
	Bare       Armour
	Weapons    []Weapon
	Gear       []Item
	Situations []Situation
	Creatures  []Creature

	// fields is nil unless the GM has fields or formulas of their own.
	fields *field.Set
	// example is nil if the rules have none.
	example *example
	// sound is false if the figures or abilities have mistakes, so that a character cannot be judged by them.
	sound  bool
	design design
	scale  scale
	index  indexes
	// words are what workings are written in.
	words *words.Words
}

// Words returns what the system's workings are written in: its campaign's words.
func (s *System) Words() *words.Words { return s.words }

// WithWords returns the same rules with their workings in other words.
func WithWords(s *System, w *words.Words) *System {
	reworded := *s
	reworded.words = w
	return &reworded
}

type indexes struct {
	abilities  names.Index[Ability]
	locations  names.Index[Location]
	armour     names.Index[Armour]
	weapons    names.Index[Weapon]
	gear       names.Index[Item]
	situations names.Index[Situation]
}

// An Ability is one of a character's scores.
type Ability struct{ names.Entry }

// A Location is where a blow can land.
type Location struct {
	names.Entry
	Faces dice.Range
	// Figure is the part of the sheet's drawing of a body that stands for it, or "" to go by its id.
	Figure string
}

// Armour is one kind of protection, with its weight on each location by the location's id.
type Armour struct {
	names.Entry
	AC      int
	Weights map[string]exact.Decimal
}

// On returns the piece of this armour that covers a location.
func (a Armour) On(location string) Piece { return Piece{a.Entry, a.AC, a.Weights[location]} }

// A Piece is the armour on one location. A one-off piece has no ID.
type Piece struct {
	names.Entry
	AC     int
	Weight exact.Decimal
}

// A Weapon is something to strike with. A one-off weapon has no ID.
type Weapon struct {
	names.Entry
	Weight        exact.Decimal
	ToHit, Damage int
	TwoHanded     bool
	// Count is how many a character carries; in the rules it is 1.
	Count int
}

// An Item is gear. Weight is that of one.
type Item struct {
	names.Entry
	Weight exact.Decimal
	Count  int
}

// A Situation is a state of the defender that helps the attacker.
type Situation struct {
	names.Entry
	Bonus int
	// NoDefence denies the defender the defence of their stance.
	NoDefence bool
	Notes     string
}

// A Creature states the figures that a character has worked out.
type Creature struct {
	names.Entry
	HP, CR, CP int
	// AC is by the location's id, and has every location.
	AC     map[string]int
	Damage int
	// Hits is how many attack rolls must all hit before it rolls damage once.
	Hits  int
	Notes string
	// Initiative is added to its initiative roll.
	Initiative int
	// Attacks are all made in each round. With none, it makes one, for Damage. Otherwise that is the first one's.
	Attacks []Strike
	// GMOnly keeps it off the players' pages.
	GMOnly bool
}

// A DamageChart turns a damage roll and an AC into damage. It is printed from From to To.
type DamageChart struct {
	From, To, Divisor int
	overrides         map[cell]int
	// formula is the GM's own, or nil.
	formula func(names map[string]int) formula.Value
}

type cell struct{ roll, ac int }

// Damage returns what a roll does against ac, on the chart or beyond it.
func (c DamageChart) Damage(roll, ac int) int {
	if damage, ok := c.overrides[cell{roll, ac}]; ok {
		return damage
	}
	// (roll + ac) × ac ÷ Divisor, with halves going up.
	usual := max(0, exact.FloorDiv(2*(roll+ac)*ac+c.Divisor, 2*c.Divisor))
	if c.formula != nil {
		if own := c.formula(map[string]int{"roll": roll, "ac": ac, "usual": usual}); !own.Failed() {
			return max(0, own.Floor())
		}
	}
	return usual
}

// Bonus returns the d20 bonus of a score.
func (s *System) Bonus(score int) int { return exact.FloorDiv(score-s.AverageScore, s.PointsPerBonus) }

// StunRounds returns how long one blow's damage stuns for: 0 where the rules have no stun.
func (s *System) StunRounds(damage int) int {
	if !HasStun(s) {
		return 0
	}
	return damage / s.DamagePerStunRound
}

// Allowance returns the weight that a Strength score carries without penalty.
func (s *System) Allowance(strength int) exact.Decimal {
	return s.BaseAllowance + s.AllowancePerStrengthBonus*exact.Decimal(s.Bonus(strength))
}

// Situation finds a situation by its id or name.
func (s *System) Situation(typed string) (Situation, error) {
	return s.index.situations.Get("situation", typed)
}
