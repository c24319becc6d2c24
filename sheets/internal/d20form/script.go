package d20form

import (
	_ "embed"
	"strings"

	"overcrit/rules/d20"
	"overcrit/sheets/internal/boxes"
)

//go:embed sums.js
var sums string

//go:embed formulas.js
var formulas string

// scriptRules are the figures and words that sums.js needs. Its lists are in the order of Lists.
type scriptRules struct {
	MinScore, MaxScore, AttackDie, LargestHitDie, BareAC, ShieldMelee, ShieldMissiles, ACPerNotch int
	MaxSpareNotches, UsualQuality, MostPoints, LongestWorking                                     int
	WoundTrack, WeaponTrack, ArmourTrack, SpareTrack                                              int
	UnderIncludesEqual                                                                            bool
	// DieLetter is the d of d6.
	DieLetter, Never, NotYet, TypeSeparators string
	DeathRolls                               [3]string
	Abilities, Saves                         []boxes.Listing
	Lists                                    lists
	// Modifiers pair each band's lowest score with what it adds.
	Modifiers       [][2]int
	Armour, Ratings []int
	Classes         []scriptClass
	Sizes           []scriptSize
	Tricks          []string
}

type scriptClass struct {
	FirstHitDie, HitDie, LeastHP, AttackBonus, AttackPerLevel, MaxAttackBonus, ConfirmPerLevel int
	Trained, Notes                                                                             string
}

type scriptSize struct {
	Die     int
	Missile bool
	Note    string
}

func (f *Form) script() string {
	s, w := f.system, f.words
	figures := scriptRules{
		MinScore: s.Scores().Low, MaxScore: s.Scores().High, AttackDie: s.AttackDie.Sides, LargestHitDie: largestDie(s.Classes, d20.Class{}),
		BareAC: s.Bare().AC, ShieldMelee: s.ShieldMelee, ShieldMissiles: s.ShieldMissiles, ACPerNotch: s.ACPerNotch,
		MaxSpareNotches: s.MaxSpareNotches, UsualQuality: s.UsualQuality(), UnderIncludesEqual: s.UnderIncludesEqual,
		MostPoints: mostPoints, LongestWorking: longestWorking,
		WoundTrack: woundTrack, WeaponTrack: weaponTrack, ArmourTrack: armourTrack, SpareTrack: f.spareTrack(),
		DieLetter: strings.TrimSuffix(boxes.Die(w, 6), "6"), Never: w.Say("chart.never"), NotYet: w.Say("d20sheet.weapons.not_yet"),
		TypeSeparators: typeSeparators, DeathRolls: f.deathRolls(),
		Abilities: f.Abilities, Saves: append([]boxes.Listing{}, f.Saves...), Lists: f.lists,
		Modifiers: boxes.Map(s.Modifiers, func(m d20.Modifier) [2]int { return [2]int{max(0, m.Scores.Low), m.Value} }),
		Armour:    boxes.Map(s.Armour, func(a d20.Armour) int { return a.AC }),
		Ratings:   boxes.Map(s.Qualities, func(q d20.Quality) int { return q.Rating }),
		Tricks:    boxes.Map(s.Tricks, f.trick),
		Classes: boxes.Map(s.Classes, func(c d20.Class) scriptClass {
			return scriptClass{
				c.FirstHitDie.Sides, c.HitDie.Sides, c.LeastHP, c.AttackBonus, c.AttackPerLevel, c.MaxAttackBonus, c.ConfirmPerLevel,
				f.trained(c), c.Notes,
			}
		}),
	}
	for i, size := range f.sizes {
		figures.Sizes = append(figures.Sizes, scriptSize{size.Die.Sides, i >= len(s.Sizes), f.sizeNote(size, i >= len(s.Sizes))})
	}
	return boxes.Script(w, figures, f.own.AddTo(boxes.Sums{Source: sums, Areas: []string{"working", "d20sums", "d20form"}}, formulas))
}
