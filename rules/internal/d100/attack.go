package d100

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
)

// An Attack is one fighter's try at another.
type Attack struct {
	Attacker, Defender Fighter
	// Situations add up; one given twice counts once.
	Situations []Situation
}

// Target returns the highest d100 roll that hits, and its working.
func (a Attack) Target() (target int, working string) {
	target, working = a.Attacker.CR, fmt.Sprintf("CR %d", a.Attacker.CR)
	add := func(n int, what string) {
		if n != 0 {
			target, working = target+n, working+exact.Term(n)+" "+what
		}
	}
	add(a.Attacker.Stance.Offence, "offence")
	add(a.Attacker.Strike.ToHit, "weapon")
	target, working = target+a.Defender.CP, working+exact.Term(a.Defender.CP)+" CP"
	add(a.Defender.Penalty, "clumsiness")
	if !slices.ContainsFunc(a.Situations, func(s Situation) bool { return s.NoDefence }) {
		add(-a.Defender.Stance.Defence, "defence")
	}
	for i, situation := range a.Situations {
		if slices.Index(a.Situations, situation) == i {
			add(situation.Bonus, strings.ToLower(situation.Name))
		}
	}
	return target, working
}

// Rolls are the dice already thrown. Those that are missing, or 0, are rolled from Seed.
type Rolls struct {
	Attack           []int
	Location, Damage int
	Seed             int64
}

// An Outcome is an attack resolved. Blow is nil on a miss.
type Outcome struct {
	Target int   `json:"target"`
	Rolls  []int `json:"rolls"`
	Hit    bool  `json:"hit"`
	*Blow
	// Steps tell it in words.
	Steps []Step `json:"steps"`
}

// A Blow is where a hit lands and what it does.
type Blow struct {
	LocationRoll int    `json:"location_roll"`
	Location     string `json:"location"`
	AC           int    `json:"ac"`
	DamageRoll   int    `json:"damage_roll"`
	ModifiedRoll int    `json:"modified_roll"`
	Damage       int    `json:"damage"`
	StunRounds   int    `json:"stun_rounds"`
}

// A Step is one part of an attack, with its working.
type Step struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Resolve plays out an attack. It fails if a roll is one that its die cannot show.
func (s *System) Resolve(a Attack, rolls Rolls) (Outcome, error) {
	a.Attacker.Hits = max(1, a.Attacker.Hits)
	if err := s.checkRolls(rolls, a.Attacker); err != nil {
		return Outcome{}, err
	}
	roller := dice.NewRoller(rolls.Seed)
	thrown := func(given int, die dice.Dice) int {
		if given != 0 {
			return given
		}
		return roller.Roll(die)
	}
	target, working := a.Target()
	outcome := Outcome{Target: target, Rolls: make([]int, a.Attacker.Hits)}
	copy(outcome.Rolls, rolls.Attack)
	for i, given := range outcome.Rolls {
		outcome.Rolls[i] = thrown(given, dice.D100)
	}
	outcome.Hit = slices.Max(outcome.Rolls) <= target
	outcome.Steps = []Step{{"To hit", outcome.tellHit(working)}}
	if !outcome.Hit {
		return outcome, nil
	}

	blow := &Blow{LocationRoll: thrown(rolls.Location, dice.D100), DamageRoll: thrown(rolls.Damage, s.DamageDie)}
	location := s.Locations[slices.IndexFunc(s.Locations, func(l Location) bool { return l.Faces.Holds(blow.LocationRoll) })]
	blow.Location, blow.AC = location.ID, a.Defender.AC[location.ID]
	blow.ModifiedRoll = blow.DamageRoll + a.Attacker.Strike.DamageBonus
	blow.Damage = s.Chart.Damage(blow.ModifiedRoll, blow.AC)
	blow.StunRounds = s.StunRounds(blow.Damage)
	outcome.Blow = blow
	outcome.Steps = append(outcome.Steps,
		Step{"Where", fmt.Sprintf("A roll of %d: %s, AC %d.", blow.LocationRoll, strings.ToLower(location.Name), blow.AC)},
		Step{"Damage", s.tellBlow(blow, a.Attacker.Strike)},
	)
	return outcome, nil
}

func (s *System) checkRolls(rolls Rolls, attacker Fighter) error {
	if len(rolls.Attack) > attacker.Hits {
		return fmt.Errorf("%s makes %s, not %d", attacker.Name, count(attacker.Hits, "attack roll"), len(rolls.Attack))
	}
	for _, roll := range append(slices.Clip(rolls.Attack), rolls.Location) {
		if roll != 0 && !dice.D100.Reach().Holds(roll) {
			return fmt.Errorf("a d100 cannot roll %d", roll)
		}
	}
	if rolls.Damage != 0 && !s.DamageDie.Reach().Holds(rolls.Damage) {
		return fmt.Errorf("a %s cannot roll %d: give the die alone, without modifiers", s.DamageDie, rolls.Damage)
	}
	return nil
}

func (o Outcome) tellHit(working string) string {
	needs, rolled, result := exact.Figure(o.Target)+" or less", "A roll of", "misses"
	if o.Hit {
		result = "hits"
	}
	if len(o.Rolls) > 1 {
		needs, rolled = fmt.Sprintf("%s, %d times", needs, len(o.Rolls)), "Rolling"
	}
	rolls := strings.ReplaceAll(strings.Trim(fmt.Sprint(o.Rolls), "[]"), " ", ", ")
	return fmt.Sprintf("%s = %s. %s %s %s.", working, needs, rolled, rolls, result)
}

func (s *System) tellBlow(blow *Blow, strike Strike) string {
	bonus := exact.Signed(strike.DamageBonus)
	if strike.Working != "" {
		bonus += " (" + strike.Working + ")"
	}
	return fmt.Sprintf("A roll of %d with %s makes %s. Against AC %d that is %s.", blow.DamageRoll, bonus, exact.Figure(blow.ModifiedRoll), blow.AC, s.tellDamage(blow.Damage))
}

func (s *System) tellDamage(damage int) string {
	if rounds := s.StunRounds(damage); rounds > 0 {
		return fmt.Sprintf("%d damage and %s of stun", damage, count(rounds, "round"))
	}
	return fmt.Sprintf("%d damage and no stun", damage)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
