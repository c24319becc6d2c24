package kit

import (
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
)

// AddCharacter puts the file of a plain first-level character in dir, and returns its path. They have average scores, and carry nothing.
func (k *Kit) AddCharacter(name, system, dir string, out Output) (string, error) {
	c := k.Campaign
	party := readPartyFiles(out, dir)
	if name = strings.TrimSpace(name); name == "" {
		return "", errors.New("the character needs a name")
	} else if len(party.called(name)) > 0 {
		return "", fmt.Errorf("the party has someone called %s already", name)
	}
	member, err := rules.Beginner(c, rules.Person{System: system, Name: name, ID: newID([]byte(rand.Text()))})
	if err != nil {
		return "", err
	}
	path := party.add(identity{Name: name})
	return path, out.Put(File{Path: path, Data: member.Encode(c)})
}

// NextLevel returns a character's next level, and the die that they roll for its hit points. Both are zero in a game with no levels.
func (k *Kit) NextLevel(m rules.Member) (level int, die rules.Dice) {
	profile, person := m.Profile(k.Campaign), m.Person()
	if profile.Gain == nil {
		return 0, rules.Dice{}
	}
	return max(person.Level, len(person.HitDice), 1) + 1, profile.NextDie
}

// LevelUp gives a character their next level, with a roll of its die, by edits in place. It returns the hit points that they gain.
func (k *Kit) LevelUp(m rules.Member, roll int, out Output) (gain int, err error) {
	next, die := k.NextLevel(m)
	if next == 0 {
		return 0, errors.New("this game has no hit dice: change the character's own fields")
	}
	if roll < 1 || roll > die.Sides {
		return 0, fmt.Errorf("a %s rolls 1 to %d", die, die.Sides)
	}
	was := existing(out, m.File())
	doc, err := edit.Parse(filepath.ToSlash(m.File()), was)
	if err != nil {
		return 0, err
	}
	gain = m.Profile(k.Campaign).Gain(roll)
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
		errs = append(errs, doc.Set(fixed, number(m.Person().HitPoints+gain)))
	}
	if err := errors.Join(errs...); err != nil {
		return 0, err
	}
	return gain, out.Put(File{Path: m.File(), Data: doc.Bytes(), Was: was})
}
