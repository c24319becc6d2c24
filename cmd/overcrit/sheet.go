package main

import (
	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/kit"
)

func sheetCommand() *cli.Command {
	return &cli.Command{
		Name:      "sheet",
		Usage:     "print character sheets, which players can also fill in on screen",
		ArgsUsage: "WHO...",
		Description: example("WHO is a character's file or name, or a creature.",
			"sheet sebastiano", "sheet --blank --paper letter", "sheet housecat --flat"),
		Flags:  []cli.Flag{switchFlag("blank", "", "print an empty sheet"), flatFlag(), forceFlag()},
		Action: action(0, many, sheet),
	}
}

func sheet(s session) error {
	if s.NArg() == 0 && !s.Bool("blank") {
		return s.usagef("sheet needs a character, a creature or --blank")
	}
	k, err := s.kit(loaderFor(s.Args().Slice()))
	if err != nil {
		return err
	}
	var jobs []kit.Job
	var errs []error
	for _, who := range s.Args().Slice() {
		switch character, creature, err := k.Campaign.Who(who); {
		case err != nil:
			errs = append(errs, err)
		case character != nil:
			jobs = append(jobs, k.Sheet(character))
		default:
			jobs = append(jobs, k.CreatureSheet(creature))
		}
	}
	if err := kit.Gather(errs...); err != nil {
		return err
	}
	if s.Bool("blank") {
		jobs = append(jobs, k.BlankSheet())
	}
	return s.writeAndReport(k.Campaign, kit.Distinct(jobs)...)
}
