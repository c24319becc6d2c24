package d100

import (
	"fmt"

	"overcrit/rules/edit"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/field"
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
	// ID and Fields are as in a Person.
	ID     string
	Fields edit.Value
	// At is the character's file.
	At diag.Place
}

// A Stance is a split of the Dexterity pool.
type Stance struct {
	Offence int `json:"offence"`
	Defence int `json:"defence"`
}

// A Leftover is a value kept for the GM to place.
type Leftover = character.Leftover

// ID is this system's.
const ID = "d100"

// PersonOf returns what a character has that those of every game do.
func PersonOf(c *Character) character.Person {
	return character.Person{
		System: ID, Name: c.Name, Player: c.Player, Notes: c.Notes, Portrait: c.Portrait,
		Level: c.Level, HitPoints: c.HitPoints, HitDice: c.HitDice, CurrentHP: c.CurrentHP,
		ID: c.ID, Fields: c.Fields, Unmatched: c.Unmatched, At: c.At,
	}
}

// CharacterOf returns a character who has nothing but what a person does.
func CharacterOf(p character.Person) *Character {
	return &Character{
		Name: p.Name, Player: p.Player, Notes: p.Notes, Portrait: p.Portrait,
		Level: p.Level, HitPoints: p.HitPoints, HitDice: p.HitDice, CurrentHP: p.CurrentHP,
		ID: p.ID, Fields: p.Fields, Unmatched: p.Unmatched, At: p.At,
		Scores: map[string]int{}, Armour: map[string]Piece{},
	}
}

// Limits on a character.
const (
	MaxLevel   = character.MaxLevel
	MaxCarried = character.MaxCarried
	MaxCount   = 10_000
	MaxStance  = maxScore * maxPercent // of offence, and of defence
)

// ReadCharacter reads a character's file, or a table shaped like one.
func ReadCharacter(s *System, value tree.Value) *Character {
	t := value.Table()
	s = s.weighingIn(t.Get("weight_unit"))
	person := character.Read(t, ID)
	class, stunned := t.Get("class").NameOr(""), t.Get("stunned").Count(0, MaxHitPoints)
	// Every key is asked for before any is read, so that one typed under a heading is known for what it is.
	abilities, armour, weapons, gear, stance := t.Need("abilities"), t.Get("armour"), t.Get("weapons"), t.Get("gear"), t.Get("stance")
	health := character.AskHealth(t)
	person.Fields = field.ReadValues(s.fields, t.Get("fields"))

	errorsBefore := t.Log().Errors()
	scores := s.readScores(abilities)
	scoresKnown := s.sound && abilities.Exists() && t.Log().Errors() == errorsBefore
	c := CharacterOf(person)
	c.Class, c.Stunned, c.Scores = class, stunned, scores
	c.Armour, c.Weapons, c.Gear = s.readWorn(armour), s.readWielded(weapons), s.readCarried(gear)
	total := s.rolledWith(*c)
	if !scoresKnown {
		total = nil
	}
	health.NeedsNoDice = !s.fields.KeepsUsual("hp")
	health.Read(&person, -MaxHitPoints, func(int) dice.Dice { return s.HitDie }, total)
	c.Level, c.HitPoints, c.HitDice, c.CurrentHP = person.Level, person.HitPoints, person.HitDice, person.CurrentHP
	c.Stance = s.readStance(stance.Table(), scores[s.Dexterity.ID], scoresKnown)
	return c
}

// rolledWith returns what gives the hit points that a character would have from some rolls.
func (s *System) rolledWith(c Character) func(rolls []int) int {
	return func(rolls []int) int {
		c.HitDice, c.HitPoints, c.Level = rolls, 0, 0
		if s.fields.Replaces("hp") != "" {
			return s.Stats(&c).HP
		}
		hp, _ := s.rolledHitPoints(&c)
		return hp
	}
}

// Beginner returns a first-level character with average scores, who carries nothing.
func Beginner(s *System, p character.Person) *Character {
	c := CharacterOf(p)
	c.HitDice = []int{character.MiddleRoll(s.HitDie)}
	for _, ability := range s.Abilities {
		c.Scores[ability.ID] = min(max(s.AverageScore, s.MinScore), s.MaxScore)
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
	if i := character.Abbreviated(typed, s.index.abilities.Entries()); i >= 0 {
		return s.Abilities[i], true
	}
	return Ability{}, false
}

func (s *System) readStance(t *tree.Table, dexterity int, known bool) Stance {
	if !s.usesStance() { // it is kept for the day when the rule comes back
		return Stance{t.Get("offence").Int(0, MaxStance), t.Get("defence").Int(0, MaxStance)}
	}
	errorsBefore := t.Log().Errors()
	share := func(key string) int {
		value := t.Get(key)
		points := value.Int(0, MaxStance)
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
			t.Fail(fmt.Sprintf("the stance spends %d, but %s %d gives a pool of %d",
				stance.Offence+stance.Defence, s.Dexterity.Name, dexterity, pool),
				fmt.Sprintf("offence and defence may add up to %d at most", pool))
		}
		return Stance{}
	}
	if t.Log().Errors() > errorsBefore {
		return Stance{}
	}
	return stance
}
