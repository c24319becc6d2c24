// Package d20 is the house rules behind the combat handout and the decks.
package d20

import (
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/words"
)

// An Outline is the part of the d20 rules that describes a player's weapons and armour.
type Outline struct {
	Name string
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
}

// A System is the d20 rules of one campaign, as far as charts and odds need them. Only its Outline is public.
type System struct {
	Outline
	// AttackDie is also the die of confirm rolls and checks.
	AttackDie dice.Dice
	Modifiers []Modifier
	Types     []WeaponType
	Moves     []Move
	// Natural20 and Natural1 are the results of the confirm roll, in the order of their ranges.
	Natural20, Natural1 []table.Outcome
	// CalledShotRolls is how many attack rolls a called shot makes.
	CalledShotRolls int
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

// A WeaponType is a weapon's trick. Armour is listed by id.
type WeaponType struct {
	names.Entry
	Examples string
	Text     prose.Text
	// ToHit and MinDamagePercent, of the die's maximum, apply Against some armour.
	ToHit, MinDamagePercent int
	Against                 []string
	// DamageRolls is how many times damage is rolled, keeping the best.
	DamageRolls int
	// JointsPercent is the damage of a strike at the joints, which notches the armour in JointsAgainst.
	JointsPercent int
	JointsAgainst []string
	// SwingsBack is set if a miss can strike the wielder.
	IgnoresShields, SwingsBack bool
}

// A Move is something to do in place of a plain attack.
type Move struct {
	names.Entry
	Text prose.Text
}

// A Quality is how well a weapon is made; a lower Rating is better.
type Quality struct {
	names.Entry
	Rating, PricePercent int
}

// Under returns the rolls that count as under n.
func (s *System) Under(n int) dice.Range {
	if s.UnderIncludesEqual {
		return dice.Range{Low: 1, High: n}
	}
	return dice.Range{Low: 1, High: n - 1}
}

// Citable returns what prose may cite that no file states, by its path.
func Citable(s *System, w *words.Words) map[string]string {
	if s.UnderIncludesEqual {
		return map[string]string{"d20.under": w.Say("cited.at_or_under")}
	}
	return map[string]string{"d20.under": w.Say("cited.under")}
}
