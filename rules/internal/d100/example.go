package d100

import (
	"maps"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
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
	double := hero
	double.Stance = Stance{}
	w, number := s.words, exact.Figure
	steps := []Step{{stats.Name, w.Say("working.example.setting", "hp_sum", stats.Working.HP, "hp", number(stats.HP), "cr", number(stats.CR),
		"load", w.Weight(stats.Load), "allowance", w.Decimal(stats.Allowance), "cp", number(stats.CP),
		"offence", number(stats.Offence), "defence", number(stats.Defence), "dexterity", s.Dexterity.Name)}}
	outcome, _ := s.Resolve(Attack{Attacker: hero, Defender: double}, example.rolls) // its rolls were read in range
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
	return citable
}
