package character

import (
	"encoding/json"
	"fmt"
	"slices"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
)

// A Profile is all that a game works out about one character or creature.
type Profile struct {
	// Heading says who it is, in English.
	Heading string
	// Class and Level are zero where the game has none, or they are not known.
	Class string
	Level int
	// Stats are the game's one list of figures, in order. Sheets, import, stats, diff and the roster all read it.
	Stats []Stat
	// Fields is what the GM's own fields come to, or nil if the game has none.
	Fields *Fields
	// OneOffs describes, in English, the things that are not in the rules, whose figures are taken on trust.
	OneOffs []string
	// NextDie is rolled for the next level's hit points, and Gain gives what a roll adds. Gain is nil in a game with no levels.
	NextDie dice.Dice
	Gain    func(roll int) int
	// JSON returns the object that "stats --json" prints.
	JSON func() json.RawMessage
}

// Fields is what a GM's own fields and formulas come to for one character.
type Fields struct {
	// Stats are also among those of the Profile.
	Stats []Stat
	// Typed and Worked are what a sheet's boxes hold, by their names: the player's part, and what follows from it.
	Typed, Worked map[string]string
	// Faults say what cannot be worked out, and Warnings what is allowed but doubtful.
	Faults, Warnings []string
	// Unknown has the ids of the built-in figures whose formulas give nothing. Those keep their usual values, but are not shown.
	Unknown []string
	JSON    json.RawMessage
}

// MarshalJSON writes each field's value by its id.
func (f *Fields) MarshalJSON() ([]byte, error) { return f.JSON, nil }

// WithFields adds a character's fields, which may be nil, and blanks each figure that follows from an unknown one.
// follows gives, by a figure's id, the ids of those Stats.
func WithFields(p Profile, fields *Fields, follows map[string][]string) Profile {
	if fields == nil {
		return p
	}
	for i, stat := range p.Stats {
		if slices.ContainsFunc(fields.Unknown, func(id string) bool { return slices.Contains(follows[id], stat.ID) }) {
			if p.Stats[i].Value = ""; stat.Line != nil {
				p.Stats[i].Line = []string{stat.Line[0], "", stat.Working}
			}
		}
	}
	p.Fields, p.Stats = fields, append(p.Stats, fields.Stats...)
	return p
}

// A Stat is one figure.
type Stat struct {
	// ID outlasts a change of name or language. If the figure has a Box on a sheet, it is that box's name.
	ID  string
	Box bool
	// Label names it in a sentence. It is "" where the figure says nothing that another does not.
	Label string
	// Value is as a sheet prints it, or "" if it is not known. Weight marks one that is in the campaign's unit.
	Value, Working string
	Weight         bool
	// Headline marks the few that sum a character up.
	Headline bool
	// Line is its cells in a terminal, in English, or nil to leave it out there. Lines of one Group stand together.
	Line  []string
	Group string
	// Cells are those of a list's row, which its Value strings together.
	Cells []Stat
}

// Stat returns the figure with an id, or the zero Stat.
func (p Profile) Stat(id string) Stat {
	for _, stat := range p.Stats {
		if stat.ID == id {
			return stat
		}
	}
	return Stat{}
}

// JSONOf returns a Profile's JSON.
func JSONOf[T any](report T) func() json.RawMessage {
	return func() json.RawMessage {
		text, _ := json.Marshal(report) // it holds only texts, numbers and lists
		return text
	}
}

// ScoreStat returns an ability's score with its bonus.
func ScoreStat(id, name string, score, bonus int) Stat {
	return Stat{ID: "ability " + id, Label: name, Value: fmt.Sprintf("%d (%s)", score, exact.Signed(bonus))}
}

// Gain returns a Profile's Gain for the level after one, given the hit points that some rolls make.
func Gain(level int, total func(rolls []int) int) func(roll int) int {
	return func(roll int) int {
		earlier := make([]int, max(level, 1))
		for i := range earlier {
			earlier[i] = 1
		}
		return total(append(earlier, roll)) - total(earlier)
	}
}

// MiddleRoll is the roll of a character who is made up with no dice.
func MiddleRoll(die dice.Dice) int { return (die.Sides + 1) / 2 }
