package pregen

import (
	"cmp"
	"slices"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/exact"
)

// equip spends the character's allowance, and the role's burden beyond it, on weapons, then gear, then armour.
func (m maker) equip(c *d100.Character, r role) {
	budget := m.Allowance(c.Scores[m.Strength.ID]) + exact.Whole(r.burden)
	left := func() exact.Decimal { return budget - m.Stats(c).Load }
	if len(m.Weapons) > 0 {
		main := m.mainWeapon(r, left()/2)
		c.Weapons = []d100.Weapon{main}
		m.pack(c, needs(main.ID), left())
		m.addSidearm(c, left()/6)
	}
	m.pack(c, r.gear, left()/3)
	m.packOddments(c, left()/5)
	m.dress(c, r, left())
}

// mainWeapon prefers the role's usual weapons. Failing those, it goes by the figures.
func (m maker) mainWeapon(r role, most exact.Decimal) d100.Weapon {
	choices := keep(m.Weapons, func(w d100.Weapon) bool { return w.Weight <= most })
	if len(choices) == 0 {
		return slices.MinFunc(m.Weapons, func(a, b d100.Weapon) int { return cmp.Compare(a.Weight, b.Weight) })
	}
	if usual := keep(choices, func(w d100.Weapon) bool { return slices.Contains(r.weapons, w.ID) }); len(usual) > 0 {
		return pick(m.dealer, usual)
	}
	slices.SortStableFunc(choices, func(a, b d100.Weapon) int {
		if !r.hardy {
			return cmp.Compare(b.ToHit, a.ToHit)
		}
		return cmp.Compare(b.Damage, a.Damage)
	})
	return pick(m.dealer, choices[:(len(choices)+2)/3])
}

func (m maker) addSidearm(c *d100.Character, most exact.Decimal) {
	main := c.Weapons[0]
	choices := keep(m.Weapons, func(w d100.Weapon) bool {
		return w != main && !w.TwoHanded && w.Weight <= most && (main.TwoHanded || w.Weight < main.Weight)
	})
	if usual := keep(choices, func(w d100.Weapon) bool { return slices.Contains(sidearms, w.ID) }); len(usual) > 0 {
		choices = usual
	}
	if len(choices) > 0 {
		c.Weapons = append(c.Weapons, pick(m.dealer, choices))
	}
}

// pack adds the gear with these ids, as far as the rules have it and the weight allows, and returns the weight to spare.
func (m maker) pack(c *d100.Character, ids []string, most exact.Decimal) exact.Decimal {
	for _, id := range ids {
		i := slices.IndexFunc(m.Gear, func(item d100.Item) bool { return item.ID == id })
		if i >= 0 && m.Gear[i].Weight <= most && !slices.Contains(c.Gear, m.Gear[i]) {
			c.Gear, most = append(c.Gear, m.Gear[i]), most-m.Gear[i].Weight
		}
	}
	return most
}

// packOddments rounds the gear out with anything in the rules, which is how a campaign's own things are picked.
func (m maker) packOddments(c *d100.Character, most exact.Decimal) {
	const enough, tries = 5, 12
	for try := 0; try < tries && len(c.Gear) < enough && len(m.Gear) > 0; try++ {
		if id := pick(m.dealer, m.Gear).ID; id != arrows && id != bolts {
			most = m.pack(c, []string{id}, most)
		}
	}
}

// dress picks the most protective outfit within the weight: one armour on the vitals, and the same
// or a little less on the limbs. That reads as a suit, where the best piece for each place would be a patchwork.
func (m maker) dress(c *d100.Character, r role, most exact.Decimal) {
	const widestStep = 3
	ladder := keep(m.Armour, func(a d100.Armour) bool { return a.AC < m.Bare.AC })
	slices.SortStableFunc(ladder, func(a, b d100.Armour) int { return cmp.Compare(b.AC, a.AC) })
	ladder = append([]d100.Armour{m.Bare}, ladder[:(len(ladder)*r.armoured+99)/100]...)
	vital, bestGain := m.vitals(), 0
	for i, body := range ladder {
		for _, limbs := range ladder[max(0, i-widestStep) : i+1] {
			worn, gain, extra := map[string]d100.Piece{}, 0, exact.Decimal(0)
			for _, location := range m.Locations {
				piece, bare := limbs.On(location.ID), m.Bare.On(location.ID)
				if slices.Contains(vital, location.ID) {
					piece = body.On(location.ID)
				}
				if piece != bare {
					worn[location.ID], gain, extra = piece, gain+(bare.AC-piece.AC)*chance(location), extra+piece.Weight-bare.Weight
				}
			}
			if extra <= most && gain > bestGain {
				c.Armour, bestGain = worn, gain
			}
		}
	}
}

// vitals are the head, and wherever most blows land.
func (m maker) vitals() []string {
	return []string{"head", slices.MaxFunc(m.Locations, func(a, b d100.Location) int { return cmp.Compare(chance(a), chance(b)) }).ID}
}

func chance(l d100.Location) int { return l.Faces.High - l.Faces.Low + 1 }

func keep[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !wanted(one) })
}
