package d20

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/words"
)

// Stats are the figures that follow from a character, with their working.
type Stats struct {
	System string `json:"system"`
	Name   string `json:"name"`
	Class  string `json:"class"`
	Level  int    `json:"level"`
	HP     int    `json:"hp"`
	HitDie string `json:"hit_die"`
	// PainRoll must beat the character's Pain each round. It is "" where the rules have no Death Crits.
	PainRoll string `json:"pain_roll"`

	AttackBonus  int `json:"attack_bonus"`
	Melee        int `json:"melee"`
	Missile      int `json:"missile"`
	ConfirmBonus int `json:"confirm_bonus"`

	AC         int `json:"ac"`
	ACMissiles int `json:"ac_missiles"`
	// ACNoShield holds once the shield is broken or slung, and against weapons that ignore it.
	ACNoShield int `json:"ac_no_shield"`

	Abilities []Score  `json:"abilities"`
	Weapons   []Strike `json:"weapons"`
	Working   Working  `json:"working"`
	// Fields is nil unless the GM has fields or formulas of their own.
	Fields *character.Fields `json:"fields,omitempty"`
}

// A Score is an ability with its modifier. Both are 0 if the character has no score for it.
type Score struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Score    int    `json:"score"`
	Modifier int    `json:"modifier"`
}

// A Strike is what a character does with a weapon.
type Strike struct {
	Name   string `json:"name"`
	ToHit  int    `json:"to_hit"`
	Damage string `json:"damage"`
	// NotchOn is the attack dice that give it a Notch, and BreaksOn the damage dice that break it. Either may be "".
	NotchOn  string `json:"notch_on"`
	BreaksOn string `json:"breaks_on"`
}

// Working is the sums behind the figures, as they are printed.
type Working struct {
	HP      string `json:"hp"`
	Melee   string `json:"melee"`
	Missile string `json:"missile"`
	AC      string `json:"ac"`
	// These two are "" unless a formula replaces their figures.
	AttackBonus  string `json:"attack_bonus,omitempty"`
	ConfirmBonus string `json:"confirm_bonus,omitempty"`
}

// Stats works out a character's figures, and writes them in w, which is nil for English.
func (o *Outline) Stats(c *Character, w *words.Words) Stats {
	level := cmp.Or(c.Level, len(c.HitDice), 1)
	stats := Stats{System: "d20", Name: c.Name, Class: c.Class.Name, Level: level, Weapons: []Strike{}}
	scores := map[string]Score{}
	for _, ability := range o.Abilities {
		score := Score{ID: ability.ID, Name: ability.Name}
		if value, given := c.Scores[ability.ID]; given {
			score.Score, score.Modifier = value, o.Modifier(value)
		}
		stats.Abilities, scores[ability.ID] = append(stats.Abilities, score), score
	}

	if stats.HP, stats.Working.HP = rolledHitPoints(c, scores[Constitution].Modifier); c.HitPoints != 0 {
		stats.HP, stats.Working.HP = c.HitPoints, w.Say("working.as_stated")
	}
	stats.HitDie = w.Dice(c.Class.DieAt(level))
	if !slices.Contains(o.Without, "death-crits") {
		stats.PainRoll = w.Dice(c.Class.DieAt(level).Add(scores[Constitution].Modifier))
	}

	stats.AttackBonus = min(c.Class.AttackBonus+c.Class.AttackPerLevel*level, c.Class.MaxAttackBonus)
	stats.ConfirmBonus = c.Class.ConfirmPerLevel * level
	stats.Melee, stats.Working.Melee = toHit(w, stats.AttackBonus, scores[Strength])
	stats.Missile, stats.Working.Missile = toHit(w, stats.AttackBonus, scores[Dexterity])
	o.addAC(w, &stats, c, scores[Dexterity])
	if o.Fields != nil {
		o.followFormulas(&stats, c, scores, w)
	}

	for _, weapon := range c.Weapons {
		strike := Strike{
			Name: weapon.Name, ToHit: stats.Melee + weapon.ToHit, Damage: w.Dice(weapon.Size.Die.Add(weapon.Damage)),
		}
		if o.hasNotches() {
			strike.NotchOn, strike.BreaksOn = o.facesUnder(weapon.Quality, o.AttackDie), o.facesUnder(weapon.Notches, weapon.Size.Die)
		}
		if weapon.Missile {
			strike.ToHit = stats.Missile + weapon.ToHit
		}
		stats.Weapons = append(stats.Weapons, strike)
	}
	return stats
}

func (o *Outline) hasNotches() bool { return !slices.Contains(o.Without, "notches") }

func rolledHitPoints(c *Character, modifier int) (hp int, working string) {
	var terms []string
	for i, roll := range c.HitDice {
		gained, term := max(roll+modifier, 1), exact.Figure(roll)+exact.Term(modifier)
		if i == 0 {
			gained = max(gained, c.Class.LeastHP)
		}
		if gained != roll+modifier {
			term += " → " + exact.Figure(gained)
		}
		hp, terms = hp+gained, append(terms, "("+term+")")
	}
	return hp, strings.Join(terms, " + ")
}

func toHit(w *words.Words, bonus int, score Score) (int, string) {
	return bonus + score.Modifier, w.Say("d20sums.to_hit",
		"bonus", exact.Figure(bonus), "modifier", term(score.Modifier), "ability", score.Name)
}

func (o *Outline) addAC(w *words.Words, stats *Stats, c *Character, dexterity Score) {
	armour, wear, shield := cmp.Or(c.Armour, o.Bare()), c.ArmourNotches*o.ACPerNotch, 0
	key := "d20sums.ac"
	if !o.hasNotches() {
		key, wear = "d20sums.ac_no_notches", 0
	}
	stats.ACNoShield = armour.AC + dexterity.Modifier + wear
	stats.ACMissiles = stats.ACNoShield
	if c.Shield {
		shield, stats.ACMissiles = o.ShieldMelee, stats.ACNoShield+o.ShieldMissiles
	}
	stats.AC = stats.ACNoShield + shield
	stats.Working.AC = w.Say(key, "armour", exact.Figure(armour.AC), "modifier", term(dexterity.Modifier), "ability", dexterity.Name,
		"shield", term(shield), "wear", term(wear))
}

// term writes n as the next part of a sum, with no space before it.
func term(n int) string { return strings.TrimSpace(exact.Term(n)) }

// facesUnder writes the faces of a die that count as under n, or "" if none does.
func (o *Outline) facesUnder(n int, die dice.Dice) string {
	if faces := dice.Overlap(o.Under(n), die.Reach()); !faces.Empty() {
		return faces.Printed(dice.Dice{})
	}
	return ""
}
