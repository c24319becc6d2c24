package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/kit"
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
	k, jobs, err := s.wholeKit()
	if err != nil {
		return err
	}
	results, err := s.write(k.Campaign, jobs...)
	if err != nil {
		return err
	}
	leftOver := kit.LeftOver(filepath.Dir(results[0].Path), jobs)
	if s.Bool("json") {
		return kit.Gather(printJSON(struct {
			Files    []kit.Result `json:"files"`
			LeftOver []string     `json:"left_over"`
		}{results, leftOver}), kit.KeptProblems(results))
	}
	printResults(results)
	for _, path := range leftOver {
		fmt.Println(path, "is not part of the kit, and may be out of date")
	}
	return kit.KeptProblems(results)
}

// wholeKit returns every job of a build. The kit has its campaign whenever that could be loaded, even with an error.
func (s session) wholeKit() (kit.Kit, []kit.Job, error) {
	k, err := s.kit(rules.Load)
	if err == nil {
		err = s.setCardOptions(k.Campaign)
	}
	if err != nil {
		return k, nil, err
	}
	jobs := k.Everything()
	if len(jobs) == 0 {
		err = errors.New("there is nothing to print: the campaign's systems have no handouts, characters or decks")
	}
	return k, jobs, err
}
