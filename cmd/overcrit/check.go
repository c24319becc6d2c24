package main

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/english"
	"overcrit/rules"
	"overcrit/sheets/kit"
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
	problems := rules.ProblemsOf(err)
	if s.Bool("strict") {
		problems = strictly(problems)
	}
	if len(problems) > 0 {
		fmt.Fprintln(stderr, problems)
	}
	if s.Bool("json") {
		err = printJSON(struct {
			OK       bool           `json:"ok"`
			Total    int            `json:"total"`
			Problems rules.Problems `json:"problems"`
		}{!problems.Failed(), len(problems), append(rules.Problems{}, problems[:min(len(problems), rules.MostShown)]...)})
	} else if !problems.Failed() {
		_, err = fmt.Fprintf(stdout, "no mistakes found, and %s\n", english.Count(len(problems), "warning"))
	}
	if problems.Failed() {
		return errReported
	}
	return err
}

// findProblems returns the warnings too. A mistake in a character does not stop the other pages being checked.
func findProblems(s session) error {
	files, load := s.Args().Slice(), rules.LoadFS
	if len(files) > 0 {
		load = loadRules
	}
	c, err := s.campaign(load)
	if c == nil {
		return err
	}
	if len(files) == 0 {
		printHints(append(upgradeHint(c), c.Hints...))
	}
	return rules.Join(err, kit.Check(c, files...))
}
