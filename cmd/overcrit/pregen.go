package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

func pregenCommand() *cli.Command {
	return &cli.Command{
		Name:  "pregen",
		Usage: "roll ready-made characters for players who drop in",
		Description: example("Rolls legal d100 characters, equipped from the campaign's own armour, weapons and gear. Every four\n"+
			"hold a front-line fighter, a skirmisher, a shooter and a helper. Their files go in characters/, so\n"+
			"they join the party, and their sheets in out/; with --out both go in that folder instead.\n"+
			"Outside a campaign both go in out/. The same seed and rules give the same characters.\n"+
			"It overwrites nothing.",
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

func pregen(s session) error {
	if err := s.needOutFolder(); err != nil {
		return err
	}
	k, err := s.kit(rules.LoadRulesFS)
	if err != nil {
		return err
	}
	seed := freshSeed()
	if s.IsSet("seed") {
		seed = s.Int64("seed")
	}
	// Outside a campaign there is no party to join, so the characters go with their sheets.
	sheets := kit.Target{Dir: s.outDir(k.Campaign, "out"), Progress: progress()}
	dir := sheets.Dir
	if k.Campaign.Files.Dir != "" {
		dir = s.outDir(k.Campaign, "characters")
	}
	var made []kit.NewCharacter
	_, err = s.commit(k, func(ctx context.Context, out kit.Output) (err error) {
		made, err = k.Pregenerate(ctx, s.Int("count"), s.Int("level"), seed, dir, sheets, out)
		return err
	})
	if errors.Is(err, kit.ErrOutOfRange) {
		return s.usagef("%v", err)
	}
	if err != nil {
		return err
	}
	if s.Bool("json") {
		return printJSON(struct {
			Seed       int64              `json:"seed"`
			Characters []kit.NewCharacter `json:"characters"`
		}{seed, made})
	}
	for _, r := range made {
		fmt.Fprintf(stdout, "%s, %s, level %d: HP %d, CP %d\n    wrote %s and %s\n", r.Name, r.Class, r.Level, r.HP, r.CP, r.File, r.Sheet)
	}
	fmt.Fprintf(stdout, "rolled with --seed %d\n", seed)
	if k.Campaign.Files.Dir == "" {
		fmt.Fprintln(stdout, noCampaignToJoin)
	}
	return nil
}

const noCampaignToJoin = `There is no campaign here for them to join. "overcrit init" starts one; then move their .toml files into its characters/.`
