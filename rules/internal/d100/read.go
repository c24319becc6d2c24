package d100

import (
	"fmt"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// Limits that keep the arithmetic small and the sheet drawable.
const (
	MaxHitPoints = character.MaxHitPoints
	MaxModifier  = 1000
	maxScore     = 100
	maxOnSheet   = 20             // abilities, and locations
	maxTyped     = 2 * maxOnSheet // of those in one table, so that mistaken ones are still named
	maxPercent   = 100
	maxArmour    = 200
	maxEntries   = 10_000
	maxChartRoll = 200
	maxHits      = 20
)

// Read reads [d100].
func Read(value tree.Value, w *words.Words) *System {
	t, errorsBefore := value.Table(), value.Log().Errors()
	scale := scaleOf(w, t.Get("rules_unit"))
	s := &System{
		scale:                     scale,
		words:                     w,
		Name:                      t.Get("name").NameOr("d100"),
		MinScore:                  t.Need("min_score").Int(1, maxScore),
		AverageScore:              t.Need("average_score").Int(0, maxScore),
		PointsPerBonus:            t.Need("points_per_bonus").Int(1, maxScore),
		PercentPerBonus:           t.Need("percent_per_bonus").Int(0, maxPercent),
		HitDie:                    t.Need("hit_die").Die(),
		ConstitutionShare:         t.Need("constitution_share").DecimalOr(0, 0, exact.Whole(100)),
		MinHitPointsPerLevel:      t.Need("min_hit_points_per_level").Int(1, 100),
		BaseAllowance:             scale.read(t.Need("base_allowance")),
		AllowancePerStrengthBonus: scale.read(t.Need("allowance_per_strength_bonus")),
		WeightPerCP:               scale.readPerCP(t.Get("weight_per_cp")),
		DexterityStep:             t.Need("dexterity_step").Int(1, 100),
		DamageDie:                 t.Need("damage_die").Die(),
		TwoHandedMultiplier:       t.Need("two_handed_multiplier").DecimalOr(0, 0, exact.Whole(100)),
		Chart:                     readChart(t.Need("damage_chart").Table()),
		DamagePerStunRound:        t.Need("stun").Table().Need("damage_per_round").Int(1, MaxHitPoints),
	}
	s.MaxScore = t.Need("max_score").IntOr(maxScore, s.MinScore, maxScore)
	s.InitiativeDie = t.Need("initiative_die").Dice()
	s.Without = character.ReadWithout(t, "stance", "stun")
	checkCards(t.Get("cards").Table())

	s.readAbilities(t.Need("abilities"))
	s.sound = t.Log().Errors() == errorsBefore
	locations := t.Need("locations")
	s.readLocations(locations)
	s.readArmour(t.Need("armour"), t.Need("bare_armour"), locations)
	s.readWeapons(t.Get("weapons"), t.Need("weapon_design").Table())
	s.Gear = tree.Each(t.Get("gear"), maxEntries, func(t *tree.Table) Item {
		return Item{t.Entry("name"), scale.read(t.Need("weight")), 1}
	})
	s.Situations = tree.Each(t.Get("situations"), maxEntries, func(t *tree.Table) Situation {
		return Situation{t.Entry("name"), modifier(t.Need("bonus")), t.Get("no_defence").Bool(), t.Get("notes").NameOr("")}
	})
	s.leaveOut()
	s.Creatures = tree.Each(t.Get("creatures"), maxEntries, func(t *tree.Table) Creature { return s.readCreature(t, locations) })
	s.index.gear, s.index.situations = names.IndexOf(s.Gear), names.IndexOf(s.Situations)
	s.fields = field.Read(t, w, s.base)
	s.Chart.formula = field.Alone(s.fields, "damage")
	s.example = s.readExample(t.Get("example").Table())
	return s
}

func modifier(v tree.Value) int { return v.Int(-MaxModifier, MaxModifier) }

func readAC(v tree.Value) int { return v.IntOr(WorstAC, BestAC, WorstAC) }

// checkCards checks figures that only the handout uses.
func checkCards(t *tree.Table) {
	t.Need("overcrit").Range(dice.D100)
	t.Need("critical_fail").Range(dice.D100)
	t.Need("percent_per_point").Int(0, maxPercent)
	t.Need("ac_per_notch").Int(0, WorstAC)
}

var roleNames = []string{"strength", "dexterity", "constitution"}

func (s *System) roles() []*Ability { return []*Ability{&s.Strength, &s.Dexterity, &s.Constitution} }

func (s *System) readAbilities(collection tree.Value) {
	byRole, doubtful := map[string]Ability{}, false
	s.Abilities = tree.Each(collection, maxOnSheet, func(t *tree.Table) Ability {
		ability, stated := Ability{t.Entry("name")}, t.Get("role")
		errorsBefore := t.Log().Errors()
		role := stated.Choice(append([]string{"none"}, roleNames...)...)
		doubtful = doubtful || !t.Exists() || t.Log().Errors() > errorsBefore || t.Mistyped("role")
		if other, taken := byRole[role]; taken && role != "none" {
			stated.Fail(fmt.Sprintf("%q and %q both have the role %q", other.ID, ability.ID, role), `only one can: give the other role = "none"`)
		}
		byRole[role] = ability
		return ability
	})
	s.index.abilities = names.IndexOf(s.Abilities)
	for i, holder := range s.roles() {
		*holder = byRole[roleNames[i]]
		if holder.ID == "" && doubtful {
			collection.Log().Pending()
		} else if holder.ID == "" && collection.IsTable() {
			collection.Log().Error(tree.Latest(collection, collection.LastRemoval()), fmt.Sprintf("no ability has the role %q", roleNames[i]),
				fmt.Sprintf("the formulas need it: add role = %q to the ability that stands for it", roleNames[i]))
		}
	}
}

// bodyParts are those of the sheet's drawing, which a location's "figure" may name.
var bodyParts = []string{
	"none", "head", "torso", "chest", "abdomen", "arms", "upper-arms", "forearms", "hands", "legs", "feet",
	"left-arm", "right-arm", "left-upper-arm", "right-upper-arm", "left-forearm", "right-forearm",
	"left-hand", "right-hand", "left-leg", "right-leg", "left-foot", "right-foot",
}

func (s *System) readLocations(collection tree.Value) {
	parts := map[string]string{}
	for _, outcome := range table.ReadOutcomes(collection, dice.D100, maxOnSheet, func(id string, t *tree.Table) {
		if part := t.Get("figure"); part.Text() != "" {
			parts[id] = part.Choice(bodyParts...)
		}
	}) {
		s.Locations = append(s.Locations, Location{outcome.Entry, outcome.Faces, parts[outcome.ID]})
	}
	s.index.locations = names.IndexOf(s.Locations)
}

// byLocation reads a table keyed by location, and lists the locations that it lacks.
// What it says of a location that a tweak removed is dropped.
func byLocation[T any](s *System, entries []tree.Value, locations tree.Value, read func(tree.Value) T) (values map[string]T, lacking []string) {
	values = map[string]T{}
	if len(s.Locations) == 0 {
		return values, nil // which has been reported
	}
	excused := map[string]bool{}
	for _, entry := range entries {
		if _, known := s.index.locations.Find(entry.Key()); !known && locations.Removed(entry.Key()) {
			continue
		}
		if location, ok := tree.Find(entry, "location", entry.Key(), s.index.locations); ok {
			if _, twice := values[location.ID]; twice {
				entry.Fail(fmt.Sprintf("%s is given twice", location.Name), "keep one of the two")
			}
			values[location.ID] = read(entry)
		} else {
			excused[names.Closest(entry.Key(), s.index.locations.IDs())] = true // one typo, one message
		}
	}
	for _, location := range s.Locations {
		if _, given := values[location.ID]; !given && !excused[location.ID] {
			lacking = append(lacking, location.ID)
		}
	}
	return values, lacking
}
