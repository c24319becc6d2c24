package d100

import (
	"maps"
	"slices"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/tree"
)

// An example is the handout's worked attack: a character against a double who spends no Dexterity.
type example struct {
	character *Character
	rolls     Rolls
	// compareAC is the armour to show the same blow against.
	compareAC int
}

// readExample reads its character leniently: whatever a GM has since renamed or removed is
// left out, so that changing the rules never breaks on the example that came with them.
func (s *System) readExample(t *tree.Table) *example {
	if !t.Exists() {
		return nil
	}
	return &example{
		character: ReadCharacter(s, t.Need("character").IgnoringErrors()),
		rolls: Rolls{
			Attack:   []int{t.Need("roll").Int(1, 100)},
			Location: t.Need("location").Int(1, 100),
			Damage:   min(t.Need("damage").Int(1, dice.MaxSides), s.DamageDie.Sides),
		},
		compareAC: readAC(t.Need("compare_ac")),
	}
}

// ExampleCharacter returns who the system's example is about, or nil if it has none.
func ExampleCharacter(s *System) *Character {
	if s.example == nil {
		return nil
	}
	return s.example.character
}

// ExampleSteps works through the system's example, if it has one.
func ExampleSteps(s *System) []Step {
	example := s.example
	if example == nil {
		return nil
	}
	stats, hero := s.Stats(example.character), s.Fighter(example.character)
	if len(Unknown(stats)) > 0 {
		return nil // it could only show the built-in figures
	}
	double := hero
	double.Stance = Stance{}
	w, number := s.words, exact.Figure
	steps := []Step{{stats.Name, s.describeExample(stats)}}
	attack, rolls := Attack{Attacker: hero, Defender: double}, example.rolls
	if target, _ := attack.Target(); target > 0 && (s.Without != nil || OwnRules(s) != nil) {
		rolls.Attack = []int{min(rolls.Attack[0], target)} // it was chosen to hit under other rules, and a miss shows little
	}
	outcome, _ := s.resolve(attack, rolls) // its rolls were read in range
	outcome.Steps[0].Text = hero.Strike.Name + ": " + outcome.Steps[0].Text
	if outcome.Hit && outcome.AC != example.compareAC {
		damage := s.Chart.Damage(outcome.ModifiedRoll, example.compareAC)
		outcome.Steps[len(outcome.Steps)-1].Text += " " + w.Say("working.example.other_armour", "ac", number(example.compareAC), "harm", s.describeDamage(damage))
	}
	for _, step := range outcome.Steps {
		steps = append(steps, Step{step.Label + ".", step.Text})
	}
	target, working := Attack{Attacker: double, Defender: hero}.target(w)
	return append(steps, Step{w.Say("working.example.reply_lead"), w.Say("working.example.reply", "sum", working, "target", number(target))})
}

// describeExample follows the character's name. A figure that has a formula shows its working.
func (s *System) describeExample(stats Stats) string {
	w, number := s.words, exact.Figure
	stance := []string{"offence", number(stats.Offence), "defence", number(stats.Defence), "dexterity", s.Dexterity.Name}
	hasStance := !slices.Contains(s.Without, "stance")
	if hasStance && len(field.Replacements(s.fields)) == 0 {
		return w.Say("working.example.setting", append(stance,
			"hp_sum", stats.Working.HP, "hp", number(stats.HP), "cr", number(stats.CR),
			"load", w.Weight(stats.Load), "allowance", w.Decimal(stats.Allowance), "cp", number(stats.CP))...)
	}
	worked := func(figure, working, result string) string {
		if _, replaced := field.ReplacementOf(s.fields, figure); working == "" || !replaced && figure != "hp" {
			return result
		}
		return w.Say("cited.example.worked", "result", result, "sum", working)
	}
	figures := w.Say("cited.example.figures",
		"hp", worked("hp", stats.Working.HP, number(stats.HP)),
		"cr", worked("cr", stats.Working.CR, number(stats.CR)),
		"load", worked("load", stats.Working.Load, w.Weight(stats.Load)),
		"allowance", worked("allowance", stats.Working.Allowance, w.Weight(stats.Allowance)),
		"cp", worked("cp", stats.Working.CP, number(stats.CP)))
	if hasStance {
		return figures + " " + w.Say("cited.example.stance", stance...)
	}
	return figures + " " + w.Say("cited.example.double")
}

// Citable returns what prose may cite that no file states, by its path.
func Citable(s *System) map[string]string {
	const beyondBy, beyondAC = 5, 4
	roll := s.Chart.To + beyondBy
	citable := citableWeights(s)
	maps.Copy(citable, map[string]string{
		"d100.roles.strength":     s.Strength.Name,
		"d100.roles.dexterity":    s.Dexterity.Name,
		"d100.roles.constitution": s.Constitution.Name,
		"d100.damage_chart.example": s.words.Say("cited.beyond_chart", "roll", exact.Figure(roll), "ac", exact.Figure(beyondAC),
			"divisor", exact.Figure(s.Chart.Divisor), "damage", exact.Figure(s.Chart.Damage(roll, beyondAC))),
	})
	for _, r := range s.replacements() {
		citable["d100.rule."+r.Figure] = r.Words
	}
	if s.Chart.formula != nil {
		citable["d100.damage_chart.example"] = s.words.Say("cited.beyond_own_chart",
			"roll", exact.Figure(roll), "ac", exact.Figure(beyondAC), "damage", exact.Figure(s.Chart.Damage(roll, beyondAC)))
	}
	return citable
}
