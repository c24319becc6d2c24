package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

func oddsCommand() *cli.Command {
	usual := rules.UsualAssumptions()
	return &cli.Command{
		Name:      "odds",
		Usage:     "work out the exact odds of the rules, or of one d100 attack",
		ArgsUsage: "[WHO WHOM]",
		Description: example("Alone, lists what the rules imply; with --out, draws that as a balance report (odds.pdf in a folder).\n"+
			"With WHO and WHOM, gives the odds of one attack, for each stance too. These are tables or JSON only, so --out is refused.",
			"odds", "odds --bonus 5 --size great", "odds --out balance.pdf", "odds housecat sebastiano --situation prone"),
		Flags: append(matchFlags(),
			&cli.IntFlag{Name: "bonus", Value: usual.AttackBonus, Usage: "d20 tables: attack at a bonus of `N`"},
			&cli.StringFlag{Name: "size", Usage: "d20 tables: use a weapon of size `ID`", DefaultText: "medium"},
			&cli.StringFlag{Name: "against", Usage: "d20 tables: wear weapons out on the armour `ID`", DefaultText: "light"},
			&cli.IntFlag{Name: "levels", Value: usual.TopLevel, Usage: "d20 tables: list Fighters up to level `N`"},
		),
		Action: action(0, 2, odds),
	}
}

func odds(s session) error {
	if err := s.checkOddsUsage(); err != nil {
		return err
	}
	switch {
	case s.NArg() > 0:
		return matchOdds(s)
	case s.IsSet("out"):
		return balanceReport(s)
	}
	return balanceOdds(s)
}

// checkOddsUsage refuses a flag that would have no effect on this form of the command.
func (s session) checkOddsUsage() error {
	const mostFigure = 100
	firstSet := func(flags ...string) string {
		if i := slices.IndexFunc(flags, s.IsSet); i >= 0 {
			return flags[i]
		}
		return ""
	}
	ofMatch, ofTables := firstSet("situation", "weapon"), firstSet("bonus", "size", "against", "levels")
	switch {
	case s.NArg() == 1:
		return s.usagef("odds needs both WHO and WHOM, or neither")
	case s.NArg() == 0 && ofMatch != "":
		return s.usagef("--%s is for one attack, so it needs WHO and WHOM", ofMatch)
	case s.NArg() == 2 && s.IsSet("out"):
		return s.usagef("--out draws the balance report of the whole rules, so it takes no WHO and WHOM")
	case ofTables != "" && (s.NArg() == 2 || s.IsSet("out")):
		return s.usagef("--%s is for the d20 tables, so it does not go with WHO and WHOM or with --out", ofTables)
	case s.Int("bonus") < -mostFigure || s.Int("bonus") > mostFigure:
		return s.usagef("--bonus runs from %d to %d, not %d", -mostFigure, mostFigure, s.Int("bonus"))
	case s.Int("levels") < 0 || s.Int("levels") > mostFigure:
		return s.usagef("--levels runs from 0 to %d, not %d", mostFigure, s.Int("levels"))
	}
	return nil
}

func balanceOdds(s session) error {
	c, err := s.campaign(loadRules)
	if err != nil {
		return err
	}
	balance, err := rules.BalanceOf(c, rules.Assumptions{
		AttackBonus: s.Int("bonus"), Size: s.String("size"), Armour: s.String("against"), TopLevel: s.Int("levels"),
	})
	if err != nil {
		return err
	}
	if err := s.warn(c.Warnings); err != nil {
		return err
	}
	if s.Bool("json") {
		return printJSON(balance)
	}
	printBalance(c, balance)
	return nil
}

func balanceReport(s session) error {
	k, err := s.kit(loadRules)
	if err != nil {
		return err
	}
	return s.writeAndReport(k, k.BalanceReport())
}
