package d100

import (
	"cmp"
	"fmt"

	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/tree"
)

// This file is what a GM's own formulas may use and replace. d100form/formulas.js does the same for a sheet.

// Fields returns the GM's own fields and formulas, or nil.
func Fields(s *System) *field.Set { return s.fields }

// The columns of the two lists. A thing's weight is that of all that are carried.
var (
	gearColumns   = []string{"weight", "count"}
	weaponColumns = []string{"weight", "count", "hands", "to_hit", "damage"}
)

func (s *System) base() field.Base {
	w := s.words
	given := func(id string, kind formula.Kind, columns ...string) field.Given {
		return field.Given{ID: id, Label: w.Say("formula.given." + id), Kind: kind, Columns: columns}
	}
	usual := func(id string) string {
		return w.Say("formula.usual.d100_"+id, "strength", s.Strength.Name, "divisor", exact.Figure(s.Chart.Divisor))
	}
	base := field.Base{
		Bonus: s.Bonus,
		Unit:  field.Unit{Name: s.scale.file, Weighs: int64(s.perRulesUnit())},
		Givens: []field.Given{
			given("level", formula.Number), given("class", formula.Text),
			given("gear", formula.ManyRows, gearColumns...), given("weapons", formula.ManyRows, weaponColumns...),
		},
		Figures: []field.Figure{
			{ID: "hp", Usual: usual("hp")},
			{ID: "cr", Usual: usual("cr"), Needs: []string{"hp"}},
			{ID: "load", Usual: usual("load"), Weight: true},
			{ID: "allowance", Usual: usual("allowance"), Weight: true},
			{ID: "cp", Usual: usual("cp"), Needs: []string{"load", "allowance"}},
			{ID: "damage", Usual: usual("damage"), Alone: []string{"roll", "ac"}, Try: s.damageFault},
		},
	}
	for _, ability := range s.Abilities {
		base.Givens = append(base.Givens, field.Given{ID: ability.ID, Label: ability.Name, Kind: formula.Number})
	}
	return base
}

// perRulesUnit returns how many of the campaign's unit of weight make one of the rules' own, in which formulas weigh.
func (s *System) perRulesUnit() exact.Decimal {
	switch {
	case s.scale.file == s.scale.campaign:
		return exact.One
	case s.scale.campaign == tree.Kilograms:
		return exact.One / tree.PoundsPerKilogram
	}
	return exact.One * tree.PoundsPerKilogram
}

func (s *System) toRules(weight exact.Decimal) formula.Value {
	return formula.Divide(formula.FromDecimal(weight), formula.FromDecimal(s.perRulesUnit()))
}

func (s *System) fromRules(weight formula.Value) exact.Decimal {
	return formula.Multiply(weight, formula.FromDecimal(s.perRulesUnit())).Decimal()
}

// builtin gives formulas a character's usual figures.
func (s *System) builtin(c *Character, usual Stats) field.Builtin {
	whole := formula.Whole
	return func(sums *field.Sums, id string) formula.Value {
		switch id {
		case "hp":
			return whole(usual.HP)
		case "cr":
			return sums.Figure("hp")
		case "load":
			return s.toRules(usual.Load)
		case "allowance":
			return s.toRules(usual.Allowance)
		case "cp":
			over := formula.Subtract(sums.Figure("load"), sums.Figure("allowance"))
			if over.Failed() {
				return over
			}
			return whole(s.penalty(s.fromRules(over)))
		case "class":
			return formula.TextOf(c.Class)
		case "gear":
			return field.Things(gearColumns, len(c.Gear), func(i int) (string, string, []formula.Value) {
				item, count := c.Gear[i], max(1, c.Gear[i].Count)
				listed, _ := s.index.gear.Find(item.Name)
				return item.Name, cmp.Or(item.ID, listed.ID), []formula.Value{s.toRules(item.Weight * exact.Decimal(count)), whole(count)}
			})
		case "weapons":
			return field.Things(weaponColumns, len(c.Weapons), func(i int) (string, string, []formula.Value) {
				weapon, count := c.Weapons[i], max(1, c.Weapons[i].Count)
				listed, _ := s.index.weapons.Find(weapon.Name)
				return weapon.Name, cmp.Or(weapon.ID, listed.ID), []formula.Value{
					s.toRules(weapon.Weight * exact.Decimal(count)), whole(count),
					formula.Add(whole(1), formula.Truth(weapon.TwoHanded)), whole(weapon.ToHit), whole(weapon.Damage),
				}
			})
		}
		n := c.Scores[id]
		if id == "level" {
			n = usual.Level
		}
		if n == 0 {
			return formula.Value{}
		}
		return whole(n)
	}
}

// followFormulas replaces the usual figures with the GM's, and works out their fields.
func (s *System) followFormulas(stats *Stats, c *Character) {
	var stated []string
	if c.HitPoints != 0 {
		stated = []string{"hp"}
	}
	sums := field.NewSums(s.fields, c.Fields, s.builtin(c, *stats), stated...)
	if sums == nil {
		return
	}
	stats.Fields = sums.Results(c.Name != "" || len(c.Scores) > 0)
	follow := func(from *field.Sums, id, as string, take func(formula.Value)) {
		if value := from.Figure(id); value.Failed() {
			stats.Fields.Unknown = append(stats.Fields.Unknown, as)
		} else {
			take(value)
		}
	}
	light := sums.With("load", s.toRules(stats.Load-stats.GearWeight))
	follow(sums, "hp", "hp", func(v formula.Value) { stats.HP = v.Floor() })
	follow(sums, "cr", "cr", func(v formula.Value) { stats.CR = v.Floor() })
	follow(sums, "load", "load", func(v formula.Value) { stats.Load = s.fromRules(v) })
	follow(sums, "allowance", "allowance", func(v formula.Value) { stats.Allowance = s.fromRules(v) })
	follow(sums, "cp", "cp", func(v formula.Value) { stats.CP = v.Floor() })
	follow(light, "cp", "cp_without_gear", func(v formula.Value) { stats.CPWithoutGear = v.Floor() })

	weighed := func(id, usual string) string {
		working := sums.Working(id, usual)
		if working != usual && working != "" && s.scale.file != s.scale.campaign && !sums.Figure(id).Failed() {
			return s.words.Say("formula.in_unit", "sum", working, "unit", s.scale.file)
		}
		return working
	}
	stats.Working = Working{
		HP:        sums.Working("hp", stats.Working.HP),
		CR:        sums.Working("cr", stats.Working.CR),
		Load:      weighed("load", stats.Working.Load),
		Allowance: weighed("allowance", stats.Working.Allowance),
		CP:        sums.Working("cp", s.penaltyWorking(stats.Load, stats.Allowance)),
	}
}

// damageFault describes the first roll for which the GM's formula gives nothing, or returns "".
// It tries those on the chart, and those above it that a creature or a weapon of the rules can make.
func (s *System) damageFault() string {
	if s.Chart.formula == nil {
		return ""
	}
	plain := DamageChart{Divisor: s.Chart.Divisor}
	bonus := 0
	for _, weapon := range s.Weapons {
		bonus = max(bonus, weapon.Damage)
	}
	for _, creature := range s.Creatures {
		bonus = max(bonus, creature.Damage)
		for _, attack := range creature.Attacks {
			bonus = max(bonus, attack.DamageBonus)
		}
	}
	highest := max(s.Chart.To, s.DamageDie.Reach().High+bonus)
	for roll := s.Chart.From; roll <= highest; roll++ {
		for ac := BestAC; ac <= WorstAC; ac++ {
			own := s.Chart.formula(map[string]int{"roll": roll, "ac": ac, "usual": plain.Damage(roll, ac)})
			if own.Kind == formula.Fault {
				return fmt.Sprintf("for a roll of %d against AC %d: %s", roll, ac, formula.Why(own, nil))
			}
		}
	}
	return ""
}
