package odds_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"overcrit/rules"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/odds"
	"overcrit/rules/internal/table"
)

// meanOver throws dice with those sides in every way.
func meanOver(sides []int, value func(rolls []int) float64, thrown ...int) (mean float64) {
	if len(thrown) == len(sides) {
		return value(thrown)
	}
	for roll := 1; roll <= sides[len(thrown)]; roll++ {
		mean += meanOver(sides, value, append(thrown, roll)...)
	}
	return mean / float64(sides[len(thrown)])
}

func chanceOver(sides []int, happens func(rolls []int) bool) float64 {
	return meanOver(sides, func(rolls []int) float64 {
		if happens(rolls) {
			return 1
		}
		return 0
	})
}

// A game is the d20 rules played by the book, with a weapon of so many sides.
type game struct {
	*d20.System
	bonus, sides int
	foe          d20.Armour
	got          *rules.D20Odds
}

func (g game) hits(roll, ac int) bool { return roll == 20 || roll > 1 && roll+g.bonus >= ac }

func (g game) under(roll, n int) bool { return roll < n || g.UnderIncludesEqual && roll == n }

func eachGame(t *testing.T, check func(*testing.T, game)) {
	for seed := range uint64(16) {
		r := rand.New(rand.NewPCG(seed, 2))
		c := tweaked(t, fmt.Sprintf(`[d20]
			under_includes_equal = %t
			called_shot.rolls = %d
			shield.melee = %d
			sizes.small.die = "d%d"
			quality.shoddy.rating = %d
			types.stabby = { damage_rolls = %d, min_damage_percent = 70, against = ["light"] }
			types.smashy = { to_hit = %d, joints_damage_percent = %d }
			natural_20 = { overcrit.range = "11-17", two-overcrits.range = "18-20" }`,
			seed%2 == 0, 2+r.IntN(2), r.IntN(4), 1+r.IntN(12), 5+r.IntN(20), 1+r.IntN(3), r.IntN(5), 1+r.IntN(99)))
		g := game{System: campaign.D20(c), bonus: r.IntN(28) - 8, sides: c.D20.Sizes[1].Die.Sides, foe: c.D20.Armour[r.IntN(4)]}
		g.got = balanceOf(t, c, rules.Assumptions{AttackBonus: g.bonus, Size: "small", Armour: g.foe.ID, TopLevel: 22}).D20
		t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, g) })
	}
}

func TestSimpleRollsAgreeWithEveryThrow(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		checkConfirm(t, g.got.Natural20, g.Natural20)
		checkConfirm(t, g.got.Natural1, g.Natural1)
		for i, shot := range g.got.CalledShots {
			thrown := slices.Repeat([]int{20}, g.CalledShotRolls)
			works, backfires := chanceOver(thrown, func(r []int) bool { return slices.Max(r) <= i+1 }), chanceOver(thrown, func(r []int) bool { return slices.Min(r) > i+1 })
			agree(t, "working", shot.Works, works)
			agree(t, "backfiring", shot.Backfires, backfires)
			agree(t, "failing", shot.Fails, 1-works-backfires)
		}
		for i, die := range g.got.Conscious {
			for pain, chance := range die.ByPain {
				agree(t, "staying conscious", chance, chanceOver([]int{4 + 2*i}, func(r []int) bool { return r[0] > pain }))
			}
		}
		for _, armour := range g.got.Armour {
			agree(t, "the backswing", armour.Backswing, chanceOver([]int{20}, func(r []int) bool { return !g.under(r[0], armour.AC) }))
		}
	})
}

func checkConfirm(t *testing.T, results []odds.Result, outcomes []table.Outcome) {
	for i, outcome := range outcomes {
		for level := range 23 {
			agree(t, fmt.Sprint(outcome.ID, " at level ", level), results[i].ByLevel[level],
				chanceOver([]int{20}, func(r []int) bool { return outcome.Faces.Holds(min(20, r[0]+level)) }))
		}
	}
}

func (g game) damage(kind d20.WeaponType, joints bool, armour d20.Armour, shield int) float64 {
	share := func(n, percent int) float64 { return math.Ceil(float64(n*percent) / 100) }
	return meanOver(append([]int{20}, slices.Repeat([]int{g.sides}, max(1, kind.DamageRolls))...), func(r []int) float64 {
		ac, damage := armour.AC, float64(slices.Max(r[1:]))
		if !kind.IgnoresShields {
			ac += shield
		}
		if joints {
			damage = share(slices.Max(r[1:]), kind.JointsPercent)
		} else if slices.Contains(kind.Against, armour.ID) {
			ac, damage = ac-kind.ToHit, max(damage, share(g.sides, kind.MinDamagePercent))
		}
		if !g.hits(r[0], ac) {
			return 0
		}
		return damage
	})
}

func byID[T any](entries []T, id string, entry func(T) rules.Entry) (found T) {
	if i := slices.IndexFunc(entries, func(e T) bool { return entry(e).ID == id }); i >= 0 {
		found = entries[i]
	}
	return found
}

func TestDamageAgreesWithEveryThrow(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		if len(g.got.Types) != len(g.Types)+2 || len(g.got.Pairs) != 6 {
			t.Fatalf("there are %d types and %d pairs", len(g.got.Types), len(g.got.Pairs))
		}
		for _, row := range g.got.Types {
			kind := byID(g.Types, row.ID, func(w d20.WeaponType) rules.Entry { return w.Entry })
			for _, against := range row.Against {
				armour := byID(g.Armour, against.Armour, func(a d20.Armour) rules.Entry { return a.Entry })
				agree(t, row.Name+" on "+armour.ID, against.MeanDamage, g.damage(kind, row.Joints, armour, 0))
				agree(t, row.Name+" on a shield and "+armour.ID, against.Shielded, g.damage(kind, row.Joints, armour, g.ShieldMelee))
			}
		}
		sidesOf := func(id string) int {
			return byID(g.Sizes, id, func(s d20.Size) rules.Entry { return s.Entry }).Die.Sides
		}
		for _, size := range g.got.Sizes {
			g.sides = sidesOf(size.ID)
			for i, armour := range g.Armour {
				agree(t, size.ID+" on "+armour.ID, size.PerAttack[i], g.damage(d20.WeaponType{}, false, armour, 0))
			}
		}
		for _, pair := range g.got.Pairs {
			agree(t, fmt.Sprint(pair.Dice), pair.MeanDamage, meanOver([]int{sidesOf(pair.Sizes[0].ID), sidesOf(pair.Sizes[1].ID)}, func(r []int) float64 {
				if r[0] == r[1] {
					return float64(r[0] + r[1])
				}
				return float64(slices.Max(r))
			}))
		}
	})
}

// life follows a weapon attack by attack, until next to no chance is left of its being whole.
func (g game) life(rating int) (attacks float64) {
	whole := make([]float64, g.sides+2) // by Notches; more make no difference
	whole[0] = 1
	for left := 1.0; left > 1e-14; {
		next := make([]float64, len(whole))
		attacks, left = attacks+left, 0
		for held, chance := range whole {
			for throw := range 20 * g.sides {
				roll, damage, notches := 1+throw%20, 1+throw/20, held
				if g.under(roll, rating) {
					notches = min(held+1, len(whole)-1)
				}
				if share := chance / float64(20*g.sides); !g.hits(roll, g.foe.AC) || !g.under(damage, notches) {
					next[notches], left = next[notches]+share, left+share
				}
			}
		}
		whole = next
	}
	return attacks
}

func TestBreakingAgreesWithFollowingTheWeapon(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		for _, q := range g.got.Qualities {
			notch := chanceOver([]int{20}, func(r []int) bool { return g.under(r[0], q.Rating) })
			agree(t, "a Notch in "+q.ID, q.Notch, notch)
			if q.AttacksToBreak.Never() != (notch == 0) {
				t.Errorf("%s breaks after %s", q.ID, q.AttacksToBreak)
			} else if notch > 0 {
				agree(t, "the life of "+q.ID, q.AttacksToBreak, g.life(q.Rating))
			}
		}
	})
}
