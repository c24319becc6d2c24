package workbench

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"overcrit/cmd/internal/english"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func (c *campaign) partyDir() string { return c.pathOf("characters") }

func (r *request) showCharacter(c *campaign, file string) {
	r.place = place{Area: "party", Subject: relative(c.dir, file)}
}

// number returns a dialogue's field, or otherwise if that is blank.
func (r *request) number(field string, otherwise int) (int, error) {
	typed := strings.TrimSpace(r.Fields[field])
	if typed == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(typed)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number", typed)
	}
	return n, nil
}

// freshSeed is short enough to type again.
func freshSeed() int64 { return rand.Int64N(1 << 20) }

func (b *Bench) newCharacter(req *request) error {
	k, err := b.ready(false)
	if err != nil {
		return err
	}
	return b.write("add "+req.Fields["name"], false, func(out kit.Output) error {
		file, err := k.AddCharacter(req.Fields["name"], req.Fields["system"], b.partyDir(), out)
		if err == nil {
			req.showCharacter(b.campaign, file)
		}
		return err
	})
}

func (b *Bench) roll(req *request) error {
	k, err := b.ready(false)
	count, badCount := req.number("count", 1)
	level, badLevel := req.number("level", 1)
	if err := errors.Join(err, badCount, badLevel); err != nil {
		return err
	}
	const tries = 20 // a seed may give a name that the party has
	wanted, made := kit.PregenOptions{System: req.Fields["system"], Count: count, Level: level}, []kit.NewCharacter(nil)
	for range tries {
		wanted.Seed = freshSeed()
		err = b.write("roll "+english.Count(count, "character"), false, func(out kit.Output) (err error) {
			made, err = k.Pregenerate(req.ctx, wanted, b.partyDir(), kit.Target{Dir: b.pathOf("out")}, sourcesOnly{out})
			return err
		})
		if _, clash := errors.AsType[rules.Problems](err); !clash {
			break
		}
	}
	if err == nil {
		req.showCharacter(b.campaign, made[0].File)
		req.done("Rolled %s.", english.Count(len(made), "character"))
	}
	return err
}

// sourcesOnly drops a job's documents. The workbench makes each when it is wanted, and would leave these to go out of date.
type sourcesOnly struct{ kit.Output }

func (s sourcesOnly) Put(file kit.File) error {
	if file.Role == kit.Made {
		return nil
	}
	return s.Output.Put(file)
}

// member returns the character on screen, who must be sound.
func (c *campaign) member(at place) (*kit.Kit, rules.Member, error) {
	k, err := c.ready(false)
	if err != nil {
		return nil, rules.Member{}, err
	}
	party := rules.Party(k.Campaign)
	if i := slices.IndexFunc(party, func(m rules.Member) bool { return m.File() == c.pathOf(at.Subject) }); i >= 0 {
		return k, party[i], nil
	}
	return nil, rules.Member{}, errors.New("this character has a mistake that must be mended first")
}

// levelUp says what is to be rolled, and once the GM is sure, takes their roll or makes one.
func (b *Bench) levelUp(req *request) error {
	k, member, err := b.member(req.place)
	if err != nil {
		return err
	}
	next, die := k.NextLevel(member)
	if die.Sides == 0 {
		return errors.New("this game has no hit dice to roll: change the level on the form")
	} else if !req.Sure {
		req.reply.Report = []paragraph{{Text: fmt.Sprintf("%s reaches level %d, and rolls a %s for hit points.", member.Name(), next, die)}}
		return nil
	}
	roll, err := req.number("roll", 1+rand.IntN(die.Sides))
	if err != nil {
		return err
	}
	var gain int
	if err = b.write("level up "+member.Name(), false, func(out kit.Output) (err error) {
		gain, err = k.LevelUp(member, roll, out)
		return err
	}); err == nil {
		req.done("%s rolled %d, and is level %d with %d more HP.", member.Name(), roll, next, gain)
	}
	return err
}

func (b *Bench) dismiss(req *request) error {
	file, ok := b.text(b.pathOf(req.place.Subject))
	if !ok || !slices.ContainsFunc(b.editor.Files.Characters, func(other rules.File) bool { return other.Name == file.Name }) {
		return errors.New("that character is no longer there")
	}
	name := rules.CharacterName(file.Data)
	err := b.write("remove "+name, false, func(out kit.Output) error {
		gone := kit.File{Path: file.Name, Was: append([]byte{}, file.Data...)}
		return errors.Join(out.Put(gone), b.keepSheet(file.Name, nil, out))
	})
	if err == nil {
		req.done("Removed %s.", name)
	}
	return err
}
