package main

import (
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

func handoutCommand() *cli.Command {
	return &cli.Command{
		Name:      "handout",
		Usage:     "print one handout",
		ArgsUsage: "[NAME]",
		Description: example("The built-in handouts are combat, d100 and tables. With no name, prints the campaign's first.",
			"handout combat", "handout d100 --paper phone"),
		Action: action(0, 1, handout),
	}
}

func handout(s session) error {
	k, err := s.kit(rules.LoadRules)
	if err != nil {
		return err
	}
	h, err := chooseHandout(k.Campaign, s.Args().First())
	if err != nil {
		return err
	}
	return s.writeAndReport(k.Campaign, k.Handout(h))
}

func chooseHandout(c *rules.Campaign, name string) (*rules.Handout, error) {
	if name != "" {
		return c.Handout(name)
	}
	first := slices.IndexFunc(c.Handouts, func(h *rules.Handout) bool { return c.Uses(h.System) })
	if first < 0 {
		return nil, errors.New("the campaign has no handouts")
	}
	return c.Handouts[first], nil
}
