package odds_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"overcrit/rules"
	"overcrit/rules/internal/odds"
)

// played is what comes of resolving an attack with every roll of the dice.
type played struct {
	hit, stun, mean float64
	damage          map[int]float64
}

func play(t *testing.T, s *rules.D100, a rules.Attack) played {
	resolve := func(roll, location, damage int) rules.Outcome {
		outcome, err := s.Resolve(a, rules.Rolls{Attack: slices.Repeat([]int{roll}, a.Attacker.Hits), Location: location, Damage: damage})
		if err != nil {
			t.Fatal(err)
		}
		return outcome
	}
	hitting := 0.0
	for roll := 1; roll <= 100; roll++ {
		if resolve(roll, 1, 1).Hit {
			hitting++
		}
	}
	p := played{hit: 1, damage: map[int]float64{}}
	for range a.Attacker.Hits {
		p.hit *= hitting / 100
	}
	if p.hit < 1 {
		p.damage[0] = 1 - p.hit
	}
	share := p.hit / float64(100*s.DamageDie.Sides)
	for location := 1; location <= 100 && p.hit > 0; location++ {
		for damage := 1; damage <= s.DamageDie.Sides; damage++ {
			blow := resolve(1, location, damage)
			p.damage[blow.Damage] += share
			p.mean += share * float64(blow.Damage)
			if blow.StunRounds > 0 {
				p.stun += share
			}
		}
	}
	return p
}

// attacksToDrop goes forwards: it adds up the wait at each total of damage that the defender may pass through.
func (p played) attacksToDrop(hp int) (attacks float64) {
	reached := make([]float64, hp)
	reached[0] = 1
	for taken := range hp {
		wait := reached[taken] / p.hurt()
		attacks += wait
		for damage, chance := range p.damage {
			if damage > 0 && taken+damage < hp {
				reached[taken+damage] += wait * chance
			}
		}
	}
	return attacks
}

func (p played) hurt() (total float64) {
	for damage, chance := range p.damage {
		if damage > 0 {
			total += chance
		}
	}
	return total
}

func (p played) check(t *testing.T, got odds.Summary, hp int) {
	t.Helper()
	agree(t, "the chance to hit", got.Hit, p.hit)
	agree(t, "the chance to hurt", got.Hurt, p.hurt())
	agree(t, "the chance to stun", got.Stun, p.stun)
	agree(t, "mean damage", got.MeanDamage, p.mean)
	if got.AttacksToDrop.Never() != (p.hurt() == 0) {
		t.Errorf("attacks to drop is %s with a chance to hurt of %v", got.AttacksToDrop, p.hurt())
	} else if p.hurt() > 0 {
		agree(t, "attacks to drop", got.AttacksToDrop, p.attacksToDrop(hp))
	}
}

func randomFighter(r *rand.Rand, s *rules.D100) rules.Fighter {
	f := rules.Fighter{
		HP: 1 + r.IntN([]int{5, 60, 300, 10_000}[r.IntN(4)]), CR: r.IntN(90), CP: r.IntN(70) - 30, Penalty: 5 * r.IntN(2), Hits: 1 + r.IntN(3),
		Stance: rules.Stance{Offence: 5, Defence: 5}, Stances: []rules.Stance{{Offence: 10}, {Defence: 10}}, AC: map[string]int{},
	}
	f.Strike.ToHit, f.Strike.DamageBonus = r.IntN(41)-20, r.IntN(40)-20
	for _, location := range s.Locations {
		f.AC[location.ID] = 1 + r.IntN(10)
	}
	return f
}

func TestAMatchAgreesWithPlayingEveryRoll(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 1))
			s := tweaked(t, fmt.Sprintf("[d100]\ndamage_die = 'd%d'\nstun.damage_per_round = %d\ndamage_chart.divisor = %d\ndamage_chart.cells.ac4.3 = 40",
				4+r.IntN(9), 1+r.IntN(15), 5+r.IntN(10))).D100
			a := rules.Attack{Attacker: randomFighter(r, s), Defender: randomFighter(r, s), Situations: s.Situations[r.IntN(4):]}
			match, want := rules.OddsOfAttack(s, a), play(t, s, a)
			want.check(t, match.Summary, a.Defender.HP)
			if len(match.Damage) != len(want.damage) {
				t.Errorf("the amounts are %v, not %v", match.Damage, want.damage)
			}
			left, mean := 1.0, 0.0
			for _, amount := range match.Damage {
				agree(t, fmt.Sprint("the chance of ", amount.Damage), amount.Chance, want.damage[amount.Damage])
				agree(t, fmt.Sprint("the chance of at least ", amount.Damage), amount.AtLeast, left)
				left -= want.damage[amount.Damage]
			}
			for _, spot := range match.Locations {
				mean += want.hit * spot.Chance.Float() * spot.MeanDamage.Float()
			}
			agree(t, "mean damage by location", match.MeanDamage, mean)
			for i := range a.Attacker.Stances {
				attacking, defending := a, a
				attacking.Attacker.Stance, defending.Defender.Stance = a.Attacker.Stances[i], a.Defender.Stances[i]
				play(t, s, attacking).check(t, match.AttackerStances[i].Summary, a.Defender.HP)
				play(t, s, defending).check(t, match.DefenderStances[i].Summary, a.Defender.HP)
			}
		})
	}
}

func TestTheTradeAgreesWithPlayingEveryRoll(t *testing.T) {
	c := tweaked(t, "d100.base_allowance = 15\nd100.armour.chain.weights.torso = 17.5")
	trade := balanceOf(t, c, rules.UsualAssumptions()).D100
	for _, foe := range trade.Foes {
		attacker, err := c.Fighter(foe.Name)
		if err != nil {
			t.Fatal(err)
		}
		for b, build := range trade.Builds {
			for i, suit := range trade.Suits {
				wearer, err := c.ParseCharacter("wearer.toml", fmt.Appendf(nil, `name = "Wearer"
					hit_points = 9
					weapons = ["light two-handed sword"]
					abilities = { strength = %d, dexterity = 10, constitution = 10 }
					armour = { head = %[2]q, torso = %[2]q, upper-arms = %[2]q, forearms = %[2]q, legs = %[2]q }`, build.Strength, suit.ID))
				if err != nil {
					t.Fatal(err)
				}
				want := play(t, c.D100, rules.Attack{Attacker: attacker, Defender: c.D100.Fighter(wearer)})
				agree(t, fmt.Sprint(foe.Name, " on ", build.Name, " in ", suit.ID), foe.MeanDamage[b][i], want.mean)
			}
		}
	}
}
