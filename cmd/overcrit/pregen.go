package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/sheets/kit"
)

func pregenCommand() *cli.Command {
	return &cli.Command{
		Name:  "pregen",
		Usage: "roll characters who are ready to play",
		Description: example("Rolls legal characters, equipped from the campaign's own armour, weapons and gear. Every four\n"+
			"hold a front-line fighter, a skirmisher, a shooter and a helper. Their files go in characters/, so\n"+
			"they join the party, and their sheets in out/; with --out both go in that folder instead.\n"+
			"Outside a campaign both go in out/. The same seed and rules give the same characters.\n"+
			"It overwrites nothing.",
			"pregen --count 4 --level 3", "pregen --system d20 --count 6 --seed 7 --out spares"),
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "count", Value: 1, Usage: "roll `N` characters"},
			&cli.IntFlag{Name: "level", Value: 1, Usage: "make them level `N`"},
			&cli.Int64Flag{Name: "seed", Usage: "roll from seed `N`", DefaultText: "a new one"},
			systemFlag(), flatFlag(),
		},
		Action: action(0, 0, pregen),
	}
}

func pregen(s session) error {
	if err := s.needOutFolder(); err != nil {
		return err
	}
	k, err := s.kit(loadRules)
	if err != nil {
		return err
	}
	seed := s.seed()
	// Outside a campaign there is no party to join, so the characters go with their sheets.
	sheets := kit.Target{Dir: s.outDir(k.Campaign, "out"), Progress: progress()}
	dir := sheets.Dir
	if k.Campaign.Files.Dir != "" {
		dir = s.outDir(k.Campaign, "characters")
	}
	var made []kit.NewCharacter
	_, err = s.commit(k, func(ctx context.Context, out kit.Output) (err error) {
		made, err = k.Pregenerate(ctx, kit.PregenOptions{System: s.String("system"), Count: s.Int("count"), Level: s.Int("level"), Seed: seed}, dir, sheets, out)
		return err
	})
	if errors.Is(err, kit.ErrOutOfRange) {
		return s.usagef("%v", err)
	}
	if err != nil {
		return err
	}
	reports, summaries := make([]any, len(made)), make([]string, len(made))
	for i, character := range made {
		reports[i], summaries[i] = describeNew(k.Campaign, character)
	}
	if s.Bool("json") {
		return printJSON(struct {
			Seed       int64 `json:"seed"`
			Characters []any `json:"characters"`
		}{seed, reports})
	}
	for i, character := range made {
		fmt.Fprintf(stdout, "%s\n    wrote %s and %s\n", summaries[i], character.File, character.Sheet)
	}
	fmt.Fprintf(stdout, "rolled with --seed %d\n", seed)
	if k.Campaign.Files.Dir == "" {
		fmt.Fprintln(stdout, noCampaignToJoin)
	}
	return nil
}

// describeNew returns a new character for the JSON encoder, and in a line.
func describeNew(c *rules.Campaign, made kit.NewCharacter) (report any, summary string) {
	type written struct {
		File  string `json:"file"`
		Sheet string `json:"sheet"`
	}
	if made.Member.D20 != nil {
		stats := c.D20.Stats(made.Member.D20, c.Words.English())
		return struct {
			d20.Stats
			written
		}{stats, written{made.File, made.Sheet}}, fmt.Sprintf("%s, %s, level %d: HP %d, AC %d", stats.Name, stats.Class, stats.Level, stats.HP, stats.AC)
	}
	stats, class := c.InEnglish().D100.Stats(made.Member.D100), made.Member.D100.Class
	return struct {
		rules.Stats
		System string `json:"system"`
		Class  string `json:"class"`
		written
	}{stats, "d100", class, written{made.File, made.Sheet}}, fmt.Sprintf("%s, %s, level %d: HP %d, CP %d", stats.Name, class, stats.Level, stats.HP, stats.CP)
}

const noCampaignToJoin = `There is no campaign here for them to join. "overcrit init" starts one; then move their .toml files into its characters/.`
