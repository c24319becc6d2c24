package main

import (
	"errors"
	"fmt"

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
	k, err := s.kit(rules.LoadRules)
	if err != nil {
		return err
	}
	if !k.HasSheets() {
		return errors.New("pregen rolls d100 characters, and this campaign does not use the d100 rules")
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
			Seed       int64         `json:"seed"`
			Characters []kit.Recruit `json:"characters"`
		}{seed, recruits})
	}
	for _, r := range recruits {
		fmt.Printf("%s, %s, level %d: HP %d, CP %d\n    wrote %s and %s\n", r.Name, r.Class, r.Level, r.HP, r.CP, r.File, r.Sheet)
	}
	fmt.Printf("rolled with --seed %d\n", seed)
	if k.Campaign.Files.Dir == "" {
		fmt.Println(noCampaignToJoin)
	}
	return nil
}

const noCampaignToJoin = `There is no campaign here for them to join. "overcrit init" starts one; then move their .toml files into its characters/.`

// enlist writes the characters where they join the party. Outside a campaign there is none, so they go with their sheets.
func (s session) enlist(k kit.Kit, party []*rules.Character) ([]kit.Recruit, error) {
	c := k.Campaign
	if err := s.warn(c); err != nil {
		return nil, err
	}
	sheets, done := s.builder(c)
	defer done()
	if c.Files.Dir == "" {
		return k.Enlist(party, sheets.Dir, sheets)
	}
	return k.Enlist(party, s.outDir(c, "characters"), sheets)
}
