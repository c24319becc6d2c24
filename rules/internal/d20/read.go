package d20

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/d20"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

const (
	maxEntries = 50
	maxNumber  = 100
	maxPercent = 10_000
	maxRolls   = 10
	maxFeet    = 10_000
)

// Read reads [d20]. Its prose cites figures from every system, so that is left for ReadProse.
func Read(value tree.Value, w *words.Words) *System {
	t, errorsBefore := value.Table(), value.Log().Errors()
	armour := t.Need("armour")
	s := &System{
		Outline:         readOutline(t, armour),
		words:           w,
		CalledShotRolls: t.Need("called_shot").Table().Need("rolls").Int(2, maxRolls),
	}
	for _, claim := range table.ReadClaims(t.Need("modifiers"), dice.Dice{}) {
		s.Modifiers = append(s.Modifiers, Modifier{Scores: claim.Faces, Value: modifier(claim.Row)})
	}
	if t.Log().Errors() == errorsBefore {
		warnOfBackwardsArmour(s.Armour, armour)
	}
	s.Natural20, s.Natural1 = s.readConfirm(t.Need("natural_20")), s.readConfirm(t.Need("natural_1"))
	s.Without = character.ReadWithout(t, "notches", "death-crits")
	s.readCitedFigures(t)
	s.readCharacterRules(t)
	s.Fields = field.Read(t, w, func() field.Base { return s.base(w) })
	s.Creatures = tree.Each(t.Get("creatures"), table.MaxRows, func(creature *tree.Table) d20.Creature { return s.readCreature(creature, t.Value) })

	var typeTexts, moveTexts []tree.Value
	s.Types = tree.Each(t.Get("types"), maxEntries, func(t *tree.Table) WeaponType {
		typeTexts = append(typeTexts, t.Need("text"))
		return s.readType(t, armour)
	})
	for _, kind := range s.Types {
		s.TypeNames = append(s.TypeNames, kind.Name)
	}
	s.Moves = tree.Each(t.Get("moves"), maxEntries, func(t *tree.Table) Move {
		moveTexts = append(moveTexts, t.Need("text"))
		for _, key := range []string{"to_hit", "ac", "trained_ac", "damage_multiplier", "wins"} {
			modifier(t.Get(key))
		}
		return Move{Entry: t.Entry("name")}
	})
	s.ReadProse = func(citer *prose.Citer) {
		citeInNames(s.Natural20, t.Get("natural_20"), citer)
		citeInNames(s.Natural1, t.Get("natural_1"), citer)
		for i, text := range typeTexts {
			s.Types[i].Text = citer.Read(text)
			s.Tricks = append(s.Tricks, s.Types[i].Trick)
		}
		for i, text := range moveTexts {
			s.Moves[i].Text = citer.Read(text)
		}
	}
	return s
}

func readOutline(t *tree.Table, armour tree.Value) Outline {
	shield := t.Need("shield").Table()
	return Outline{
		Name:               t.Get("name").NameOr("d20"),
		UnderIncludesEqual: t.Get("under_includes_equal").Bool(),
		AttackDie:          t.Need("attack_die").Die(),
		ShieldMelee:        modifier(shield.Need("melee")),
		ShieldMissiles:     modifier(shield.Need("missiles")),
		Armour: tree.Each(armour, maxEntries, func(t *tree.Table) Armour {
			return Armour{Entry: t.Entry("name"), AC: t.Need("ac").Int(0, maxNumber)}
		}),
		Sizes: tree.Each(t.Need("sizes"), maxEntries, readSize),
		Qualities: tree.Each(t.Need("quality"), maxEntries, func(t *tree.Table) Quality {
			return Quality{Entry: t.Entry("name"), Rating: t.Need("rating").Int(1, maxNumber), PricePercent: t.Need("price_percent").Int(0, maxPercent)}
		}),
	}
}

// warnOfBackwardsArmour finds built-in armour that is easier to hit than a lighter one. A GM's own may be in any order.
func warnOfBackwardsArmour(all []Armour, collection tree.Value) {
	var lighter Armour
	for _, id := range []string{"none", "light", "medium", "heavy"} {
		i := slices.IndexFunc(all, func(a Armour) bool { return a.ID == id })
		if i < 0 {
			continue
		}
		if worn := all[i]; worn.AC < lighter.AC {
			collection.Log().Warn(tree.Latest(collection.Child(lighter.ID).Child("ac"), collection.Child(id).Child("ac")),
				fmt.Sprintf("%s armour (AC %d) is easier to hit than %s (AC %d)", worn.Name, worn.AC, lighter.Name, lighter.AC),
				"an attack must reach the AC, so better armour needs a higher one; for a falling AC, write 21 less it")
			return
		}
		lighter = all[i]
	}
}

func readSize(t *tree.Table) Size {
	return Size{Entry: t.Entry("name"), Die: t.Need("die").Die(), TwoHanded: t.Get("two_handed").Bool()}
}

// citeInNames lets an outcome name the table that it sends a player to. Other names print as typed.
func citeInNames(outcomes []table.Outcome, collection tree.Value, citer *prose.Citer) {
	for i, outcome := range outcomes {
		if strings.Contains(outcome.Name, "{{") {
			outcomes[i].Name = citer.Read(collection.Child(outcome.ID).Child("name")).String()
		}
	}
}

func modifier(v tree.Value) int { return v.Int(-maxNumber, maxNumber) }

func (s *System) readConfirm(collection tree.Value) []table.Outcome {
	return table.ReadOutcomes(collection, s.AttackDie, maxEntries, func(string, *tree.Table) {})
}

// readCitedFigures reads the figures that are mostly just printed.
func (s *System) readCitedFigures(t *tree.Table) {
	s.InitiativeDie = t.Need("initiative_die").Dice()
	t.Need("reach_die").Dice()
	death, morale := t.Need("death_crit").Table(), t.Need("morale").Table()
	s.DeathDice, s.DeathDicePerPoint = death.Need("die").Dice(), death.Need("die_per_point").Dice()
	s.MoraleDice = morale.Need("dice").Dice()
	s.usualMorale = morale.Need("usual_score").Int(0, maxNumber)
	field, reach := t.Get("field").Table(), t.Get("range").Table()
	s.usualMove = field.Need("move").Int(0, maxFeet)
	field.Need("surprised_on").Range(dice.Dice{})
	for i, band := range []string{"short", "long"} {
		s.Ranges[i] = d20.MissileRange{Feet: reach.Need(band).Int(0, maxFeet), Beyond: modifier(reach.Need("beyond_" + band))}
	}
	t.Get("thrown").Table().Need("feet").Int(0, maxFeet)
	prone := t.Get("prone").Table()
	modifier(prone.Need("to_hit"))
	modifier(prone.Need("to_be_hit"))
	wear, repairs, maintenance := t.Need("armour_wear").Table(), t.Need("repairs").Table(), t.Need("maintenance").Table()
	s.NotchedOn, _ = wear.Need("notched_on").Range(s.AttackDie)
	s.ACPerNotch = modifier(wear.Need("ac_per_notch"))
	repairs.Need("percent_per_notch").Int(0, maxPercent)
	repairs.Need("dwarf_notches_per_day").Int(0, maxNumber)
	maintenance.Need("spare_notches_per_hour").Int(0, maxNumber)
	maintenance.Need("lost_per_day").Int(0, maxNumber)
	s.MaxSpareNotches = maintenance.Need("max_spare_notches").Int(0, maxNumber)
}

func (s *System) readType(t *tree.Table, armour tree.Value) WeaponType {
	read := WeaponType{
		Trick:            d20.Trick{Entry: t.Entry("name"), ToHit: modifier(t.Get("to_hit")), Against: s.readArmourList(t.Get("against"), armour)},
		Examples:         t.Get("examples").NameOr(""),
		MinDamagePercent: t.Get("min_damage_percent").Int(0, 100),
		DamageRolls:      t.Get("damage_rolls").Int(1, maxRolls),
		JointsPercent:    t.Get("joints_damage_percent").Int(0, 100),
		JointsAgainst:    s.readArmourList(t.Get("joints_against"), armour),
		IgnoresShields:   t.Get("ignores_shields").Bool(),
		SwingsBack:       t.Get("swings_back").Bool(),
	}
	if !HasNotches(s) {
		read.JointsAgainst = nil // which is struck only to notch it
	}
	if !t.Get("against").Exists() {
		for _, worn := range s.Armour {
			read.Against = append(read.Against, worn.ID)
		}
	}
	return read
}

// readArmourList drops, from its citations too, armour that a tweak removed.
func (s *System) readArmourList(list, collection tree.Value) (ids []string) {
	for _, item := range list.Items(maxEntries) {
		if collection.Removed(item.Text()) || !collection.IsTable() {
			item.CiteAs("")
		} else if armour, ok := tree.Find(item, "armour", item.Text(), names.IndexOf(s.Armour)); ok {
			item.CiteAs(armour.Name)
			ids = append(ids, armour.ID)
		}
	}
	return ids
}
