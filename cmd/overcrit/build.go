package main

import (
	"errors"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

func buildCommand() *cli.Command {
	return &cli.Command{
		Name:  "build",
		Usage: "print the whole kit into out/",
		Description: example("Makes every handout, character sheet and deck. Files that are already right are left untouched.",
			"build", "build --tweak gritty.toml --paper letter"),
		Flags:  append(cardFlags(), flatFlag(), forceFlag(), strictFlag()),
		Action: action(0, 0, build),
	}
}

func flatFlag() cli.Flag {
	return switchFlag("flat", "", "leave the form fields out of character sheets")
}

func forceFlag() cli.Flag {
	return switchFlag("force", "", "replace a sheet even if a player has saved over it")
}

func strictFlag() cli.Flag { return switchFlag("strict", "", "treat warnings as errors") }

func build(s session) error {
	k, err := s.kit(rules.Load)
	if err != nil {
		return err
	}
	if err := s.setCardOptions(k.Campaign); err != nil {
		return err
	}
	jobs := k.Everything()
	if len(jobs) == 0 {
		return errors.New("there is nothing to print: the campaign's systems have no handouts, characters or decks")
	}
	return s.writeAndReport(k.Campaign, jobs...)
}
