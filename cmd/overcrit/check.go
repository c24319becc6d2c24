package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/kit"
	"overcrit/rules"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "find every mistake, writing nothing",
		ArgsUsage: "[FILE...]",
		Description: example("Checks the campaign, or the given characters, and that every page fits.",
			"check", "check --tweak gritty.toml --strict"),
		Flags:  []cli.Flag{strictFlag()},
		Action: action(0, many, check),
	}
}

func check(s session) error {
	err := findProblems(s)
	if _, ok := errors.AsType[usageError](err); ok {
		return err
	}
	problems := kit.ProblemsOf(err)
	if s.Bool("strict") {
		problems = strictly(problems)
	}
	if len(problems) > 0 {
		fmt.Fprintln(os.Stderr, problems)
	}
	if s.Bool("json") {
		err = printJSON(struct {
			OK       bool           `json:"ok"`
			Total    int            `json:"total"`
			Problems rules.Problems `json:"problems"`
		}{!problems.Failed(), len(problems), append(rules.Problems{}, problems[:min(len(problems), rules.MostShown)]...)})
	} else if !problems.Failed() {
		_, err = fmt.Printf("no mistakes found, and %s\n", kit.Count(len(problems), "warning"))
	}
	if problems.Failed() {
		return errReported
	}
	return err
}

// findProblems returns the warnings too.
func findProblems(s session) error {
	files, load := s.Args().Slice(), rules.Load
	if len(files) > 0 {
		load = rules.LoadRules
	}
	c, err := s.campaign(load)
	if _, inFiles := errors.AsType[rules.Problems](err); inFiles && len(files) == 0 {
		c, _ = s.campaign(kit.LoadSound) // if the rules are at fault, err says so already
	}
	if c == nil {
		return err
	}
	return kit.Gather(err, kit.Check(c, files...))
}
