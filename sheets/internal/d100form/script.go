package d100form

import (
	_ "embed"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

//go:embed sums.js
var sums string

//go:embed formulas.js
var formulas string

// scriptRules are the rules as sums.js takes them. Weights and shares are in ten-thousandths.
type scriptRules struct {
	MinScore, MaxScore, AverageScore, PointsPerBonus, PercentPerBonus int
	HitDie, MinHitPointsPerLevel, DexterityStep, LongestWorking       int
	ConstitutionShare, TwoHandedMultiplier                            int64
	BaseAllowance, AllowancePerStrengthBonus, WeightPerCP             int64

	DamageDie, Bare      string
	Abilities, Locations []boxes.Listing
	Lists                lists
	// Each thing's figures are in the order of its row. Armour has them for each location.
	Armour        [][][]int64
	Weapons, Gear [][]int64

	// Cells are the roll, AC and damage of each cell of the chart that the GM has set.
	Divisor, DamagePerStunRound int
	Cells                       [][3]int
}

func (f *Form) script() string {
	s := f.system
	return boxes.Script(f.words, scriptRules{
		MinScore: s.MinScore, MaxScore: s.MaxScore, AverageScore: s.AverageScore,
		PointsPerBonus: s.PointsPerBonus, PercentPerBonus: s.PercentPerBonus,
		HitDie: s.HitDie.Sides, MinHitPointsPerLevel: s.MinHitPointsPerLevel,
		DexterityStep: s.DexterityStep, LongestWorking: longestWorking,
		ConstitutionShare: int64(s.ConstitutionShare), TwoHandedMultiplier: int64(s.TwoHandedMultiplier),
		BaseAllowance: int64(s.BaseAllowance), AllowancePerStrengthBonus: int64(s.AllowancePerStrengthBonus),
		WeightPerCP: int64(s.WeightPerCP),
		DamageDie:   f.words.Dice(s.DamageDie), Bare: f.bareLabel(), Abilities: f.Abilities, Locations: f.Locations, Lists: f.lists,
		Armour: boxes.Map(s.Armour, func(a rules.Armour) [][]int64 {
			return boxes.Map(s.Locations, func(l rules.Location) []int64 { return pieceFigures(a.On(l.ID)) })
		}),
		Weapons: boxes.Map(s.Weapons, weaponFigures), Gear: boxes.Map(s.Gear, itemFigures),
		Divisor: s.Chart.Divisor, DamagePerStunRound: s.DamagePerStunRound, Cells: setCells(s.Chart, f.own.Replaces("damage")),
	}, f.own.AddTo(boxes.Sums{Source: sums, Areas: []string{"working"}}, formulas))
}

// setCells lists those that the usual formula does not give, or all of them.
func setCells(chart rules.DamageRule, all bool) [][3]int {
	cells, formula, limits := [][3]int{}, rules.DamageRule{Divisor: chart.Divisor}, rules.CharacterLimits()
	for roll := chart.From; roll <= chart.To; roll++ {
		for ac := limits.BestAC; ac <= limits.WorstAC; ac++ {
			if damage := chart.Damage(roll, ac); all || damage != formula.Damage(roll, ac) {
				cells = append(cells, [3]int{roll, ac, damage})
			}
		}
	}
	return cells
}
