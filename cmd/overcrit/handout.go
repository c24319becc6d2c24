package main

import (
	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

func handoutCommand() *cli.Command {
	return &cli.Command{
		Name:      "handout",
		Usage:     "print one handout",
		ArgsUsage: "[NAME]",
		Description: example("The built-in handouts are combat, d100, tables, gm-d20 and gm-d100. With no name, prints the campaign's first.",
			"handout combat", "handout d100 --paper phone"),
		Action: action(0, 1, handout),
	}
}

func handout(s session) error {
	k, err := s.kit(rules.LoadRulesFS)
	if err != nil {
		return err
	}
	doc, err := k.Handout(s.Args().First())
	if err != nil {
		return err
	}
	return s.writeAndReport(k, doc)
}
