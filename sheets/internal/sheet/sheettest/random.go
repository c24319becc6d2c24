// Package sheettest makes random rules and characters, and runs a sheet's script as a viewer would.
package sheettest

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"overcrit/rules"
)

// A Failer is a test, or one run of a property test.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Rules returns the built-in rules under a tweak.
func Rules(t Failer, tweak string) *rules.Campaign {
	t.Helper()
	builtin, err := rules.Load("")
	if err != nil {
		t.Fatalf("%v", err)
	}
	files := builtin.Files
	files.Tweaks = []rules.File{{Name: "tweak.toml", Data: []byte(tweak)}}
	c, err := rules.Compile(files)
	if err != nil {
		t.Fatalf("%v\nin\n%s", err, tweak)
	}
	return c
}

// A Source draws from a seed.
type Source struct{ *rand.Rand }

// Seeded returns a source that gives the same things for the same seed.
func Seeded(seed int) Source { return Source{rand.New(rand.NewPCG(uint64(seed), 0))} }

func pick[T any](r Source, from ...T) T { return from[r.IntN(len(from))] }

func (r Source) between(low, high int) int { return low + r.IntN(high-low+1) }

// amount returns a number up to most, with anything from no decimal places to four.
func (r Source) amount(most int) rules.Decimal {
	step := pick(r, 10000, 10000, 5000, 2500, 625, 1)
	return rules.Decimal(r.IntN(most*10000/step+1) * step)
}

// Tweak changes every figure that a sheet uses, and at times its abilities, its locations and its chart.
func (r Source) Tweak() string {
	var t strings.Builder
	fmt.Fprintf(&t, "[d100]\nexample = { remove = true }\nmax_score = %d\naverage_score = %d\npoints_per_bonus = %d\npercent_per_bonus = %d\n",
		r.between(18, 40), r.between(8, 14), r.between(1, 4), r.between(0, 10))
	fmt.Fprintf(&t, "hit_die = 'd%d'\ndamage_die = 'd%d'\nconstitution_share = %s\nmin_hit_points_per_level = %d\n",
		pick(r, 4, 8, 10, 12, 20), pick(r, 6, 10, 12), r.amount(2), r.between(1, 4))
	fmt.Fprintf(&t, "base_allowance = %s\nallowance_per_strength_bonus = %s\ndexterity_step = %d\ntwo_handed_multiplier = %s\n",
		r.amount(40), r.amount(10), r.between(1, 10), r.amount(3))
	fmt.Fprintf(&t, "armour.leather.weights.torso = %s\nweapons.dagger.weight = %s\n", r.amount(9), r.amount(3))
	t.WriteString("weapons.twin = { name = 'Dagger', weight = 2 }\nweapons.odd = { name = '\"); alert(\\\\ </b> Меч', weight = 3 }\n")
	if r.IntN(3) == 0 {
		t.WriteString("abilities.strength = { remove = true }\nabilities.cp = { name = 'Raw physical might', role = 'strength' }\n")
		for i := range pick(r, 0, 2, 14) {
			fmt.Fprintf(&t, "abilities.'gift %d' = { name = 'Gift %d' }\n", i, i)
		}
	}
	if r.IntN(3) == 0 {
		t.WriteString(moreLocations(pick(r, 2, 15)))
	}
	if r.IntN(4) == 0 {
		fmt.Fprintf(&t, "damage_chart = { from = %d, to = %d, divisor = %d }\n", r.between(-40, 0), r.between(1, 90), r.between(1, 12))
	}
	return t.String() + "[handouts.d100]\nremove = true\n"
}

// moreLocations takes the first faces from the legs.
func moreLocations(count int) string {
	text := fmt.Sprintf("locations.legs.range = '%d-30'\n", count+1)
	for i := range count {
		id := fmt.Sprintf("spot-%d", i)
		if i < 4 {
			id = []string{"left-hand", "feet", "chest", "tail"}[i]
		}
		text += fmt.Sprintf("locations.%s.range = %d\n", id, i+1)
		for _, armour := range []string{"none", "padded", "leather", "studded", "scale", "chain", "light-plate", "plate", "heavy-plate"} {
			text += fmt.Sprintf("armour.%s.weights.%s = 0.25\n", armour, id)
		}
	}
	return text
}

func (r Source) name() string {
	return pick(r, "Odile", "Torch", "Torch", "Dagger", "Leather", "Lantern", "Rope, 50 ft", "Ёжик Туманов", "Ελένη", "Łucja Żółć", "007", "Pot (own)", "3 torches", "chain mail",
		`*{{x}}* (\) ../"`, "constructor", "Own weapon", "Wolfeschlegelsteinhausenbergerdorff the Unreasonably Long, Heir to the Nine Lesser Marches")
}

func (r Source) notes() string {
	var text strings.Builder
	for range pick(r, 0, 0, 3, 40, 900) {
		text.WriteString(r.name() + pick(r, " ", " ", " ", " ", " ", " ", ". ", "\n", "\n\n  "))
	}
	if r.IntN(20) == 0 {
		text.WriteString(strings.Repeat("ж", 3000))
	}
	return strings.TrimSpace(text.String())
}

// Character returns a legal character, with anything from no belongings to several pages of them.
func (r Source) Character(s *rules.D100) *rules.Character {
	c := &rules.Character{
		Name: r.name(), Class: pick(r, "", r.name()), Player: pick(r, "", r.name()), Notes: r.notes(), Stunned: pick(r, 0, 0, 2),
		Level: pick(r, 0, 0, 0, 2), CurrentHP: pick(r, nil, new(0), new(r.between(-9, 40))), Scores: map[string]int{},
	}
	for range pick(r, 0, 1, 2, 2, 5, 20) {
		c.HitDice = append(c.HitDice, r.between(1, s.HitDie.Sides))
	}
	if c.HitDice == nil || r.IntN(10) == 0 {
		c.HitPoints = r.between(1, 200)
	}
	for _, a := range s.Abilities {
		if a == s.Strength || a == s.Dexterity || a == s.Constitution || r.IntN(8) > 0 {
			c.Scores[a.ID] = r.between(s.MinScore, s.MaxScore)
		}
	}
	steps := max(0, s.Bonus(c.Scores[s.Dexterity.ID])*s.PercentPerBonus) / s.DexterityStep
	offence := r.between(0, steps)
	c.Stance = rules.Stance{Offence: offence * s.DexterityStep, Defence: r.between(0, steps-offence) * s.DexterityStep}
	if r.IntN(5) == 0 {
		c.Unmatched = []rules.Leftover{{Key: "weapon_1", Value: r.name()}, {Key: "weapon_1", Value: "two\nlines"}}
	}
	r.equip(s, c)
	return c
}

func (r Source) equip(s *rules.D100, c *rules.Character) {
	c.Armour = map[string]rules.Piece{}
	for _, location := range s.Locations {
		own := rules.Piece{Entry: rules.Entry{Name: r.name()}, AC: r.between(1, 10), Weight: r.amount(20)}
		if piece := pick(r, own, pick(r, s.Armour...).On(location.ID), pick(r, s.Armour...).On(location.ID)); piece.ID != s.Bare.ID {
			c.Armour[location.ID] = piece
		}
	}
	for range pick(r, 0, 1, 1, 2, 3, 3, 12, 30) {
		own := rules.Weapon{Entry: rules.Entry{Name: r.name()}, Weight: r.amount(12), ToHit: r.between(-20, 20), Damage: r.between(-4, 4), TwoHanded: r.IntN(2) == 0}
		weapon := pick(r, own, pick(r, s.Weapons...), s.Weapons[len(s.Weapons)-r.between(1, 2)])
		weapon.Count = pick(r, 1, 1, 1, 12)
		c.Weapons = append(c.Weapons, weapon)
	}
	for range pick(r, 0, 0, 1, 3, 5, 12, 40) {
		item := pick(r, rules.Item{Entry: rules.Entry{Name: r.name()}, Weight: r.amount(5)}, pick(r, s.Gear...))
		item.Count = pick(r, 1, 1, 3)
		c.Gear = append(c.Gear, item)
	}
}
