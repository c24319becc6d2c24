// Package d20 reads the d20 house rules, and their characters and creatures. What programs may use of them
// is in overcrit/rules/d20.
package d20

import (
	"overcrit/rules/d20"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/words"
)

// The public parts of the rules.
type (
	Outline   = d20.Outline
	Modifier  = d20.Modifier
	Armour    = d20.Armour
	Size      = d20.Size
	Quality   = d20.Quality
	Character = d20.Character
	Class     = d20.Class
	Creature  = d20.Creature
)

// A System is the d20 rules of one campaign, with what only charts and odds need. Only its Outline is public.
type System struct {
	Outline
	Types []WeaponType
	Moves []Move
	// Natural20 and Natural1 are the results of the confirm roll, in the order of their ranges.
	Natural20, Natural1 []table.Outcome
	// CalledShotRolls is how many attack rolls a called shot makes.
	CalledShotRolls int
	// ReadProse finishes the reading, once every system has figures to cite.
	ReadProse func(*prose.Citer)

	// usualMorale and usualMove are those of a creature that states none.
	usualMorale, usualMove int
	words                  *words.Words
}

// A WeaponType is a weapon's trick, with all its figures. Armour is listed by id.
type WeaponType struct {
	d20.Trick
	Examples string
	// MinDamagePercent, of the die's maximum, applies Against some armour.
	MinDamagePercent int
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

// Citable returns what prose may cite that no file states, by its path.
func Citable(s *System, w *words.Words) map[string]string {
	citable := map[string]string{"d20.under": w.Say("cited.under"), "d20.missile_dice": w.Say("cited.no_missiles")}
	if s.UnderIncludesEqual {
		citable["d20.under"] = w.Say("cited.at_or_under")
	}
	var missiles []string
	for _, missile := range s.Missiles {
		missiles = append(missiles, w.Say("cited.missile_die", "name", w.Inline(missile.Name), "die", w.Dice(missile.Die)))
	}
	if missiles != nil {
		citable["d20.missile_dice"] = w.Series(missiles)
	}
	for _, r := range Replacements(s) {
		citable["d20.rule."+r.Figure] = r.Words
	}
	return citable
}
