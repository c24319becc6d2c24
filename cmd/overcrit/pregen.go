package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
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
			&cli.StringFlag{Name: "class", Usage: "make them all of one `CLASS`"},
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
		wanted := kit.PregenOptions{System: s.String("system"), Class: s.String("class"), Count: s.Int("count"), Level: s.Int("level"), Seed: seed}
		made, err = k.Pregenerate(ctx, wanted, dir, sheets, out)
		return err
	})
	if errors.Is(err, kit.ErrOutOfRange) {
		return s.usagef("%v", err)
	}
	if err != nil {
		return err
	}
	reports, summaries := make([]json.RawMessage, len(made)), make([]string, len(made))
	for i, character := range made {
		reports[i], summaries[i] = describeNew(k.Campaign, character)
	}
	if s.Bool("json") {
		return printJSON(struct {
			Seed       int64             `json:"seed"`
			Characters []json.RawMessage `json:"characters"`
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

// describeNew returns a new character as JSON, and in a line.
func describeNew(c *rules.Campaign, made kit.NewCharacter) (report json.RawMessage, summary string) {
	profile := made.Member.Profile(c.InEnglish())
	written, _ := json.Marshal(map[string]string{"file": made.File, "sheet": made.Sheet}) // texts cannot fail
	report = slices.Concat(bytes.TrimSuffix(profile.JSON(), []byte("}")), []byte(","), written[1:])

	who, figures := []string{made.Member.Name()}, []string{}
	if profile.Level > 0 {
		who = append(who, profile.Class, fmt.Sprint("level ", profile.Level))
	}
	for _, stat := range profile.Stats {
		if stat.Headline {
			figures = append(figures, stat.Line[0]+" "+stat.Value)
		}
	}
	return report, strings.TrimSuffix(strings.Join(who, ", ")+": "+strings.Join(figures, ", "), ": ")
}

const noCampaignToJoin = `There is no campaign here for them to join. "overcrit init" starts one; then move their .toml files into its characters/.`
