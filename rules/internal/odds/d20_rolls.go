package odds

import (
	"math/big"

	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/table"
)

// A Result is one outcome of a confirm roll, with its chance at each Fighter level. Level 0 is any other class.
type Result struct {
	Subject
	ByLevel []Chance `json:"by_level"`
}

// Confirm returns the chance that a confirm roll with level added gives an outcome. A total past the die counts as its top face.
func Confirm(s *d20.System, outcome table.Outcome, level int) Chance {
	faces := dice.Range{Low: outcome.Faces.Low - level, High: outcome.Faces.High - level}
	if outcome.Faces.Holds(s.AttackDie.Sides) {
		faces.High = dice.Endless
	}
	return chanceOn(s.AttackDie, faces)
}

func chanceOn(die dice.Dice, faces dice.Range) Chance {
	return Chance{ratio(facesIn(faces, die), die.Sides)}
}

func results(s *d20.System, outcomes []table.Outcome, topLevel int) (all []Result) {
	for _, outcome := range outcomes {
		result := Result{Subject: Subject(outcome.Entry)}
		for level := range max(0, topLevel) + 1 {
			result.ByLevel = append(result.ByLevel, Confirm(s, outcome, level))
		}
		all = append(all, result)
	}
	return all
}

// A CalledShot is how one ends, for one chance of hitting with a single roll.
type CalledShot struct {
	Hit       Chance `json:"hit"`
	Works     Chance `json:"works"`
	Fails     Chance `json:"fails"`
	Backfires Chance `json:"backfires"`
}

func calledShots(s *d20.System) (shots []CalledShot) {
	const steps = 20
	for ways := 1; ways < steps; ways++ {
		works, backfires := inARow(ways, steps, s.CalledShotRolls), inARow(steps-ways, steps, s.CalledShotRolls)
		fails := new(big.Rat).Sub(not(works), backfires)
		shots = append(shots, CalledShot{Chance{ratio(ways, steps)}, Chance{works}, Chance{fails}, Chance{backfires}})
	}
	return shots
}

// A HitDie has the chance of staying conscious for a round at each Pain from 0, with no Constitution modifier.
type HitDie struct {
	Die    string   `json:"hit_die"`
	ByPain []Chance `json:"by_pain"`
}

// conscious tries the common hit dice, since classes are outside the rules.
func conscious() (all []HitDie) {
	const smallest, largest = 4, 12
	for sides := smallest; sides <= largest; sides += 2 {
		die := dice.Dice{Count: 1, Sides: sides}
		row := HitDie{Die: die.String()}
		for pain := range largest + 1 {
			row.ByPain = append(row.ByPain, chanceOn(die, dice.Range{Low: pain + 1, High: sides}))
		}
		all = append(all, row)
	}
	return all
}
