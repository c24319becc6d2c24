package kit

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/rules/edit"
)

// AddCharacter puts the file of a plain first-level character in dir, and returns its path. They have average scores, and carry nothing.
func (k *Kit) AddCharacter(name, system, dir string, out Output) (string, error) {
	c := k.Campaign
	system, err := rules.ChooseSystem(c, system)
	if err != nil {
		return "", err
	}
	party := readPartyFiles(out, dir)
	if name = strings.TrimSpace(name); name == "" {
		return "", errors.New("the character needs a name")
	} else if len(party.files[rules.Fold(name)]) > 0 {
		return "", fmt.Errorf("the party has someone called %s already", name)
	}
	member, scores := rules.Member{}, map[string]int{}
	if system == "d100" {
		for _, ability := range c.D100.Abilities {
			scores[ability.ID] = min(max(c.D100.AverageScore, c.D100.MinScore), c.D100.MaxScore)
		}
		member.D100 = &rules.Character{Name: name, Scores: scores, HitDice: []int{middle(c.D100.HitDie)}}
	} else if len(c.D20.Classes) == 0 {
		return "", errors.New("the d20 rules have no classes")
	} else {
		for _, ability := range c.D20.Abilities {
			scores[ability.ID] = (c.D20.Scores().Low + c.D20.Scores().High) / 2
		}
		class := c.D20.Classes[0]
		member.D20 = &d20.Character{Name: name, Class: class, Scores: scores, HitDice: []int{middle(class.DieAt(1))}}
	}
	path, err := party.fileFor(name)
	if err != nil {
		return "", err
	}
	return path, out.Put(File{Path: path, Data: member.Encode(c)})
}

func middle(die rules.Dice) int { return (die.Sides + 1) / 2 }

// NextLevel returns a character's next level, and the die that they roll for its hit points.
func (k *Kit) NextLevel(m rules.Member) (level int, die rules.Dice) {
	if c := m.D20; c != nil {
		level = max(c.Level, len(c.HitDice), 1) + 1
		return level, c.Class.DieAt(level)
	}
	return max(m.D100.Level, len(m.D100.HitDice), 1) + 1, k.Campaign.D100.HitDie
}

// LevelUp gives a character their next level, with a roll of its die, by edits in place. It returns the hit points that they gain.
func (k *Kit) LevelUp(m rules.Member, roll int, out Output) (gain int, err error) {
	next, die := k.NextLevel(m)
	if roll < 1 || roll > die.Sides {
		return 0, fmt.Errorf("a %s rolls 1 to %d", die, die.Sides)
	}
	was := existing(out, m.File())
	doc, err := edit.Parse(filepath.ToSlash(m.File()), was)
	if err != nil {
		return 0, err
	}
	earlier := slices.Repeat([]int{1}, next-1)
	gain = k.hitPointsWith(m, append(earlier, roll)) - k.hitPointsWith(m, earlier)
	number := func(n int) edit.Value { return edit.Number(strconv.Itoa(n)) }
	rolls, level, fixed := edit.Path{"hit_dice"}, edit.Path{"level"}, edit.Path{"hit_points"}
	rolled := doc.Get(rolls).Text != "" || len(doc.Get(rolls).Items) > 0
	var errs []error
	if rolled {
		errs = append(errs, doc.Insert(append(rolls, strconv.Itoa(next)), number(roll)))
	}
	if doc.Get(level).Exists() || !rolled {
		errs = append(errs, doc.Set(level, number(next)))
	}
	if doc.Get(fixed).Exists() {
		errs = append(errs, doc.Set(fixed, number(k.hitPointsWith(m, nil)+gain)))
	}
	if err := errors.Join(errs...); err != nil {
		return 0, err
	}
	return gain, out.Put(File{Path: m.File(), Data: doc.Bytes(), Was: was})
}

// hitPointsWith returns the hit points that a character would have from some rolls, or for nil, those that they have.
func (k *Kit) hitPointsWith(m rules.Member, rolls []int) int {
	if m.D20 != nil {
		trial := *m.D20
		if rolls != nil {
			trial.HitDice, trial.HitPoints, trial.Level = rolls, 0, 0
		}
		return k.Campaign.D20.Stats(&trial, nil).HP
	}
	trial := *m.D100
	if rolls != nil {
		trial.HitDice, trial.HitPoints, trial.Level = rolls, 0, 0
	}
	return k.Campaign.D100.Stats(&trial).HP
}
