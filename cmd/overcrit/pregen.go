package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/kit"
	"overcrit/rules"
)

func pregenCommand() *cli.Command {
	return &cli.Command{
		Name:  "pregen",
		Usage: "roll ready-made characters for players who drop in",
		Description: example("Rolls legal d100 characters, equipped from the campaign's own armour, weapons and gear. Every four\n"+
			"hold a front-line fighter, a skirmisher, a shooter and a helper. Their files go in characters/, so\n"+
			"they join the party, and their sheets in out/; with --out both go in that folder instead.\n"+
			"The same seed and rules give the same characters. It overwrites nothing.",
			"pregen --count 4 --level 3", "pregen --count 6 --seed 7 --out spares"),
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "count", Value: 1, Usage: "roll `N` characters"},
			&cli.IntFlag{Name: "level", Value: 1, Usage: "make them level `N`"},
			&cli.Int64Flag{Name: "seed", Usage: "roll from seed `N`", DefaultText: "a new one"},
			flatFlag(),
		},
		Action: action(0, 0, pregen),
	}
}

// A recruit is one rolled character, as it is reported.
type recruit struct {
	rules.Stats
	Class string `json:"class"`
	File  string `json:"file"`
	Sheet string `json:"sheet"`
}

func pregen(s session) error {
	if err := s.needOutFolder(); err != nil {
		return err
	}
	k, err := s.kit(rules.LoadRules)
	if err != nil {
		return err
	}
	if k.Campaign.D100 == nil {
		return errors.New("pregen rolls d100 characters, and this campaign has no d100 rules")
	}
	seed := freshSeed()
	if s.IsSet("seed") {
		seed = s.Int64("seed")
	}
	party, err := rules.Pregenerate(k.Campaign.D100, s.Int("count"), s.Int("level"), seed)
	if err != nil {
		return s.usagef("%v", err)
	}
	recruits, err := s.enlist(k, party)
	if err != nil {
		return err
	}
	if s.Bool("json") {
		return printJSON(struct {
			Seed       int64     `json:"seed"`
			Characters []recruit `json:"characters"`
		}{seed, recruits})
	}
	for _, r := range recruits {
		fmt.Printf("%s, %s, level %d: HP %d, CP %d\n    wrote %s and %s\n", r.Name, r.Class, r.Level, r.HP, r.CP, r.File, r.Sheet)
	}
	fmt.Printf("rolled with --seed %d\n", seed)
	return nil
}

// enlist writes every character's file and sheet, or none.
func (s session) enlist(k kit.Kit, party []*rules.Character) ([]recruit, error) {
	c, batch := k.Campaign, new(kit.Batch)
	defer batch.Discard()
	recruits, jobs := make([]recruit, len(party)), make([]kit.Job, len(party))
	for i, character := range party {
		character.At.File = filepath.Join(s.outDir(c, "characters"), kit.CharacterFile(character.Name))
		jobs[i] = k.Sheet(character)
		recruits[i] = recruit{c.D100.Stats(character), character.Class, character.At.File, filepath.Join(s.outDir(c, "out"), jobs[i].File)}
		for _, path := range []string{recruits[i].File, recruits[i].Sheet} {
			if _, err := os.Lstat(path); err == nil {
				return nil, rules.Problems{{File: path, Message: "this file is there already, so nothing was written", Hint: "give another --seed, or leave it out, for new characters"}}
			}
		}
		if err := batch.Stage(character.At.File, c.D100.EncodeCharacter(character)); err != nil {
			return nil, err
		}
	}
	if _, err := s.write(c, jobs...); err != nil {
		return nil, err
	}
	return recruits, batch.Commit()
}
