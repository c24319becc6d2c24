package d100

import (
	"fmt"
	"strings"

	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

func (s *System) readArmour(collection, bare, locations tree.Value) {
	errorsBefore := collection.Log().Errors()
	var sources []tree.Value
	s.Armour = tree.Each(collection, maxArmour, func(t *tree.Table) Armour {
		sources = append(sources, t.Value)
		armour := Armour{Entry: t.Entry("name"), AC: readAC(t.Need("ac"))}
		armour.Weights = s.readWeights(t.Need("weights"), armour.ID, locations)
		return armour
	})
	s.index.armour = names.IndexOf(s.Armour)
	if bare.Exists() && collection.IsTable() {
		var ok bool
		if s.Bare, ok = tree.Find(bare, "armour", bare.Text(), s.index.armour); ok {
			bare.CiteAs(s.Bare.Name)
		}
	}
	if collection.Log().Errors() == errorsBefore {
		s.warnOfOutclassedArmour(sources)
	}
}

// readWeights reads a weight for each location, or one for them all.
func (s *System) readWeights(value tree.Value, armour string, locations tree.Value) map[string]exact.Decimal {
	if !value.IsTable() {
		weight, weights := s.scale.read(value), map[string]exact.Decimal{}
		for _, location := range s.Locations {
			weights[location.ID] = weight
		}
		return weights
	}
	weights, lacking := byLocation(s, value.Entries(maxTyped), locations, s.scale.read)
	if len(lacking) > 0 {
		value.Log().Error(tree.Latest(value, locations.Child(lacking[0])), fmt.Sprintf("the armour %q has no weight for %s", armour, strings.Join(lacking, ", ")),
			fmt.Sprintf("add %s = POUNDS to its weights; in a tweak, that is d100.armour.%s.weights.%[1]s = POUNDS", lacking[0], armour))
	}
	return weights
}

// warnOfOutclassedArmour finds armour that breaks the system's one trade: weight for protection.
func (s *System) warnOfOutclassedArmour(sources []tree.Value) {
	for i, better := range s.Armour {
		for j, worse := range s.Armour {
			var lighter []string
			for _, location := range s.Locations {
				if better.AC < worse.AC && better.Weights[location.ID] < worse.Weights[location.ID] {
					lighter = append(lighter, location.ID)
				}
			}
			if len(lighter) > 0 {
				sources[i].Log().Warn(tree.Latest(sources[i], sources[j]),
					fmt.Sprintf("the armour %q is both better and lighter than %q (%s)", better.ID, worse.ID, strings.Join(lighter, ", ")),
					"nobody would wear the other there: change a weight or an AC, unless it is meant as treasure")
				break
			}
		}
	}
}

// A design is the rule that weapons are measured by: this much to hit is worth a point of damage.
type design struct {
	toHitPerDamage int
	tolerance      exact.Decimal
}

// exceededBy is false of the zero design.
func (d design) exceededBy(w Weapon) bool {
	return d.toHitPerDamage > 0 && exact.Whole(w.ToHit+w.Damage*d.toHitPerDamage) > d.tolerance*exact.Decimal(d.toHitPerDamage)
}

func (s *System) readWeapons(collection tree.Value, rule *tree.Table) {
	errorsBefore := rule.Log().Errors()
	s.design = design{
		rule.Need("to_hit_per_damage").Int(1, 100),
		rule.Need("tolerance").DecimalOr(0, 0, exact.Whole(MaxModifier)),
	}
	if !rule.Exists() || rule.Log().Errors() > errorsBefore {
		s.design = design{} // no weapon can be judged by it
	}
	s.Weapons = tree.Each(collection, maxEntries, func(t *tree.Table) Weapon {
		return s.readWeaponFigures(t, Weapon{Entry: t.Entry("name"), Weight: s.scale.read(t.Need("weight")), Count: 1})
	})
	s.index.weapons = names.IndexOf(s.Weapons)
}

// readWeaponFigures lays a table's modifiers over a weapon's.
func (s *System) readWeaponFigures(t *tree.Table, base Weapon) Weapon {
	weapon, errorsBefore := base, t.Log().Errors()
	weapon.ToHit = t.Get("to_hit").IntOr(base.ToHit, -MaxModifier, MaxModifier)
	weapon.Damage = t.Get("damage").IntOr(base.Damage, -MaxModifier, MaxModifier)
	if twoHanded := t.Get("two_handed"); twoHanded.Exists() {
		weapon.TwoHanded = twoHanded.Bool()
	}
	per := s.design.toHitPerDamage
	if t.Log().Errors() == errorsBefore && weapon != base && s.design.exceededBy(weapon) {
		t.Log().Warn(t.Latest(),
			fmt.Sprintf("%q is a super weapon: to hit %+d / %d, plus damage %+d, is over %s", weapon.Name, weapon.ToHit, per, weapon.Damage, s.design.tolerance),
			fmt.Sprintf("%+d to hit is worth 1 damage: lower one of them, or raise d100.weapon_design.tolerance", per))
	}
	return weapon
}
