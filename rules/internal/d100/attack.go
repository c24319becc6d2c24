package d100

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/words"
)

// An Attack is one fighter's try at another.
type Attack struct {
	Attacker, Defender Fighter
	// Situations add up; one given twice counts once.
	Situations []Situation
}

// Target returns the highest d100 roll that hits, and its working.
func (a Attack) Target() (target int, working string) { return a.target(nil) }

func (a Attack) target(w *words.Words) (target int, working string) {
	target, working = a.Attacker.CR, w.Say("working.term.cr", "n", exact.Figure(a.Attacker.CR))
	term := func(n int, key string, places ...string) {
		sign, digits, _ := strings.Cut(strings.TrimSpace(exact.Term(n)), " ")
		target, working = target+n, working+" "+sign+" "+w.Say(key, append(places, "n", digits)...)
	}
	add := func(n int, key string, places ...string) {
		if n != 0 {
			term(n, key, places...)
		}
	}
	add(a.Attacker.Stance.Offence, "working.term.offence")
	add(a.Attacker.Strike.ToHit, "working.term.weapon")
	term(a.Defender.CP, "working.term.cp")
	add(a.Defender.Penalty, "working.term.clumsiness")
	if !slices.ContainsFunc(a.Situations, func(s Situation) bool { return s.NoDefence }) {
		add(-a.Defender.Stance.Defence, "working.term.defence")
	}
	for i, situation := range a.Situations {
		if slices.Index(a.Situations, situation) == i {
			add(situation.Bonus, "working.term.situation", "situation", w.Inline(situation.Name))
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
	outcome, err := s.resolve(a, rolls)
	if own := OwnRules(s); own != nil && err == nil {
		outcome.Steps = append(outcome.Steps, Step{s.words.Say("cited.own_rules"), strings.Join(own, " ")})
	}
	return outcome, err
}

func (s *System) resolve(a Attack, rolls Rolls) (Outcome, error) {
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
	w := s.words
	target, working := a.target(w)
	outcome := Outcome{Target: target, Rolls: make([]int, a.Attacker.Hits)}
	copy(outcome.Rolls, rolls.Attack)
	for i, given := range outcome.Rolls {
		outcome.Rolls[i] = thrown(given, dice.D100)
	}
	outcome.Hit = slices.Max(outcome.Rolls) <= target
	outcome.Steps = []Step{{w.Say("working.attack.to_hit"), outcome.describeHit(w, working)}}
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
		Step{w.Say("working.attack.where"), w.Say("working.attack.lands", "roll", exact.Figure(blow.LocationRoll), "location", w.Inline(location.Name), "ac", exact.Figure(blow.AC))},
		Step{w.Say("working.attack.damage"), s.describeBlow(blow, a.Attacker.Strike)},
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

func (o Outcome) describeHit(w *words.Words, working string) string {
	key, rolls := "working.attack.misses", make([]string, len(o.Rolls))
	if o.Hit {
		key = "working.attack.hits"
	}
	for i, roll := range o.Rolls {
		rolls[i] = exact.Figure(roll)
	}
	return w.Count(key, len(rolls), "sum", working, "target", exact.Figure(o.Target), "rolls", w.Series(rolls))
}

func (s *System) describeBlow(blow *Blow, strike Strike) string {
	bonus := exact.Signed(strike.DamageBonus)
	if strike.Working != "" {
		bonus += " (" + strike.Working + ")"
	}
	return s.words.Say("working.attack.blow", "roll", exact.Figure(blow.DamageRoll), "bonus", bonus, "total", exact.Figure(blow.ModifiedRoll),
		"ac", exact.Figure(blow.AC), "harm", s.describeDamage(blow.Damage))
}

func (s *System) describeDamage(damage int) string {
	if !HasStun(s) {
		return s.words.Say("cited.harm", "damage", exact.Figure(damage))
	}
	if rounds := s.StunRounds(damage); rounds > 0 {
		return s.words.Count("working.attack.harm_and_stun", rounds, "damage", exact.Figure(damage))
	}
	return s.words.Say("working.attack.harm", "damage", exact.Figure(damage))
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
