package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/english"
	"overcrit/rules"
)

func encounterCommand() *cli.Command {
	return &cli.Command{
		Name:      "encounter",
		Usage:     "make the GM's page for one fight",
		ArgsUsage: "FOE[=COUNT]... | ID",
		Description: example("Gives initiative, a line for each foe with hit points to cross off, and what each side needs to hit the other.\n"+
			"Name the creatures, or one of the campaign's [encounters].",
			"encounter goblin=6 troll", "encounter wolf=3 bear --system d100"),
		Flags:  []cli.Flag{systemFlag()},
		Action: action(1, many, encounter),
	}
}

func encounter(s session) error {
	k, err := s.kit(rules.LoadFS)
	if err != nil {
		return err
	}
	e, err := rules.ParseEncounter(k.Campaign, s.Args().Slice(), s.String("system"))
	if err != nil {
		return err
	}
	others := 0
	for _, member := range rules.Party(k.Campaign) {
		if member.System() != e.System && k.Campaign.Files.Dir != "" {
			others++
		}
	}
	if others > 0 {
		fmt.Fprintf(stderr, "this is a %s fight, so it leaves out %s of another system; --system chooses\n", e.System, english.Count(others, "character"))
	}
	return s.writeAndReport(k, k.Encounter(e))
}
