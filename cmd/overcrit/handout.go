package main

import (
	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

func handoutCommand() *cli.Command {
	return &cli.Command{
		Name:      "handout",
		Usage:     "make one handout",
		ArgsUsage: "[NAME | FILE]",
		Description: example("The built-in handouts are combat, d100, tables, gm-d20 and gm-d100. With no name, prints the campaign's first.\n"+
			"FILE is a Markdown page, a spreadsheet or a list, printed as it is.",
			"handout combat", "handout d100 --paper phone", "handout house-rules.md"),
		Action: action(0, 1, handout),
	}
}

func handout(s session) error {
	k, name, err := s.kitWith(rules.WithHandout)
	if err != nil {
		return err
	}
	doc, err := k.Handout(name)
	if err != nil {
		return err
	}
	return s.writeAndReport(k, doc)
}
