package d100

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A Character is what a player chose and rolled. System.Stats works out the rest.
type Character struct {
	Name, Class, Player, Notes string
	// Level and HitPoints are 0 unless stated. Stated hit points stand in place of HitDice.
	Level, HitPoints int
	HitDice          []int
	// CurrentHP is nil unless stated. Stunned counts rounds.
	CurrentHP *int
	Stunned   int
	// Scores is by the ability's id. One that no formula needs may be left out.
	Scores map[string]int
	// Armour is by the location's id. A location left out is bare.
	Armour  map[string]Piece
	Weapons []Weapon
	Gear    []Item
	Stance  Stance
	// Unmatched is what came back on a sheet but no longer matches the rules.
	Unmatched []Leftover
	// Portrait is the path of a picture, as typed, or "".
	Portrait string
	// At is the character's file.
	At diag.Place
}

// A Stance is a split of the Dexterity pool.
type Stance struct {
	Offence int `json:"offence"`
	Defence int `json:"defence"`
}

// A Leftover is a value kept for the GM to place.
type Leftover struct{ Key, Value string }

// Limits on a character.
const (
	MaxLevel   = 100
	MaxCarried = 1000 // weapons, and kinds of gear
	MaxCount   = 10_000
)

// ReadCharacter reads a character's file, or a table shaped like one.
func ReadCharacter(s *System, value tree.Value) *Character {
	t := value.Table()
	t.Get("system") // which is how the file came here
	s = s.weighingIn(t.Get("weight_unit"))
	name := t.Need("name")
	c := &Character{
		Name: name.NameOr(""), Class: t.Get("class").NameOr(""), Player: t.Get("player").NameOr(""),
		Notes: t.Get("notes").Text(), Portrait: t.Get("picture").Text(), Stunned: t.Get("stunned").Count(0, MaxHitPoints),
		At: diag.Place{File: value.At().File},
	}
	if name.Exists() && name.Text() == "" {
		name.Fail("the name is blank", `write name = "…" with the character's name`)
	}
	if current := t.Get("current_hp"); current.Exists() {
		c.CurrentHP = new(current.Count(-MaxHitPoints, MaxHitPoints))
	}
	// Every key is asked for before any is read, so that one typed under a heading is known for what it is.
	scores, armour, weapons, gear, stance := t.Need("abilities"), t.Get("armour"), t.Get("weapons"), t.Get("gear"), t.Get("stance")
	hitDice, hitPoints, level, unmatched := t.Get("hit_dice"), t.Get("hit_points"), t.Get("level"), t.Get("unmatched")

	errorsBefore := t.Log().Errors()
	c.Scores = s.readScores(scores)
	scoresKnown := s.sound && scores.Exists() && t.Log().Errors() == errorsBefore
	s.readHitPoints(c, hitDice, hitPoints, level, scoresKnown)
	if hitDice.Empty() && !hitPoints.Exists() {
		t.Lacks("the character has no hit dice and no hit points", func() string {
			return fmt.Sprintf("before any [heading], add hit_dice = [7, 5] with one %s roll for each level, or hit_points = 12", s.HitDie)
		}, "hit_dice", "hit_points")
	}
	c.Armour, c.Weapons, c.Gear = s.readWorn(armour), s.readWielded(weapons), s.readCarried(gear)
	c.Stance = s.readStance(stance.Table(), c.Scores[s.Dexterity.ID], scoresKnown)
	for _, entry := range unmatched.Entries(maxEntries) {
		c.Unmatched = append(c.Unmatched, Leftover{entry.Key(), entry.Text()})
		entry.Log().Warn(entry.At(), fmt.Sprintf("%q came back on a sheet but matches nothing in the rules, so it does not count", entry.Key()),
			"put it where it belongs, as the rules now name or allow it, and delete this line")
	}
	return c
}

// readScores gives an ability that the formulas need the average score if it is missing or bad.
func (s *System) readScores(value tree.Value) map[string]int {
	scores, meant := map[string]int{}, map[string]bool{}
	for _, entry := range value.Entries(maxTyped) {
		ability, ok := s.findAbility(entry.Key())
		_, repeated := scores[ability.ID]
		switch {
		case len(s.Abilities) == 0: // which has been reported
		case !ok && !entry.Misplaced():
			entry.Unknown("ability", entry.Key(), s.index.abilities.IDs)
			meant[names.Closest(entry.Key(), s.index.abilities.IDs())] = true
		case repeated:
			entry.Fail(fmt.Sprintf("%s is given twice", ability.Name), fmt.Sprintf("%q is the same ability: keep one", entry.Key()))
		case ok:
			scores[ability.ID] = entry.IntOr(s.AverageScore, s.MinScore, s.MaxScore)
		}
	}
	for _, needed := range s.roles() {
		if _, given := scores[needed.ID]; given {
			continue
		}
		scores[needed.ID] = s.AverageScore
		if value.IsTable() && needed.ID != "" && !meant[needed.ID] {
			value.Fail(fmt.Sprintf("%s has no score", needed.Name), fmt.Sprintf("add %s = … under [abilities]", needed.ID))
		}
	}
	return scores
}

// findAbility goes by id, name or role, or by the first three letters of one.
func (s *System) findAbility(typed string) (Ability, bool) {
	if ability, ok := s.index.abilities.Find(typed); ok {
		return ability, true
	}
	short := names.Fold(typed)
	for i, role := range roleNames {
		if holder := *s.roles()[i]; holder.ID != "" && (short == role || short == role[:3]) {
			return holder, true
		}
	}
	matches := slices.DeleteFunc(slices.Clone(s.Abilities), func(a Ability) bool {
		return len(short) != 3 || !strings.HasPrefix(names.Fold(a.Name), short) && !strings.HasPrefix(a.ID, short)
	})
	if len(matches) != 1 {
		return Ability{}, false
	}
	return matches[0], true
}

func (s *System) readHitPoints(c *Character, hitDice, hitPoints, level tree.Value, scoresKnown bool) {
	errorsBefore := hitDice.Log().Errors()
	for _, roll := range hitDice.Items(MaxLevel) {
		c.HitDice = append(c.HitDice, roll.Count(1, cmp.Or(s.HitDie.Sides, dice.MaxSides)))
	}
	c.HitPoints, c.Level = hitPoints.CountOr(0, 1, MaxHitPoints), level.CountOr(0, 1, MaxLevel)
	if len(c.HitDice) == 0 || hitDice.Log().Errors() > errorsBefore {
		return
	}
	if c.Level != 0 && c.Level != len(c.HitDice) {
		level.Log().Warn(level.At(), fmt.Sprintf("the level is %d, but the hit dice give level %d", c.Level, len(c.HitDice)),
			"there is one roll in hit_dice for each level: add a roll, or change the level")
	}
	switch rolled, _ := s.rolledHitPoints(c); {
	case !scoresKnown:
	case c.HitPoints == 0 && rolled > MaxHitPoints:
		hitDice.Fail(fmt.Sprintf("these rolls give %d hit points; the most allowed is %d", rolled, MaxHitPoints), "use fewer or smaller rolls")
	case c.HitPoints != 0 && c.HitPoints != rolled:
		hitPoints.Log().Warn(hitPoints.At(), fmt.Sprintf("hit_points is %d, but the hit dice give %d", c.HitPoints, rolled),
			"the stated figure is used: delete one of the two")
	}
}

func (s *System) readStance(t *tree.Table, dexterity int, known bool) Stance {
	errorsBefore := t.Log().Errors()
	share := func(key string) int {
		value := t.Get(key)
		points := value.Int(0, maxScore*maxPercent)
		if points%s.DexterityStep != 0 {
			below := points - points%s.DexterityStep
			value.Fail(fmt.Sprintf("%s %d is not a multiple of %d", key, points, s.DexterityStep),
				fmt.Sprintf("the pool is split in steps of %d: write %d or %d", s.DexterityStep, below, below+s.DexterityStep))
		}
		return points
	}
	stance := Stance{share("offence"), share("defence")}
	if pool, _ := s.pool(dexterity); stance.Offence+stance.Defence > pool {
		if known {
			t.Fail(fmt.Sprintf("the stance spends %d, but %s %d gives a pool of %d", stance.Offence+stance.Defence, s.Dexterity.Name, dexterity, pool),
				fmt.Sprintf("offence and defence may add up to %d at most", pool))
		}
		return Stance{}
	}
	if t.Log().Errors() > errorsBefore {
		return Stance{}
	}
	return stance
}
