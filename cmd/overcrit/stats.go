package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

func statsCommand() *cli.Command {
	return &cli.Command{
		Name:      "stats",
		Usage:     "show a character's figures with their working",
		ArgsUsage: "WHO",
		Description: example("WHO is a character's file or name, or a creature.",
			"stats sebastiano", "stats housecat --json", "stats goblin --system d20"),
		Flags:  []cli.Flag{systemFlag()},
		Action: action(1, 1, stats),
	}
}

func stats(s session) error {
	c, err := s.campaign(loaderFor(s.Args().Slice()))
	if err != nil {
		return err
	}
	member, foe, err := rules.Who(c, s.Args().First(), s.String("system"))
	if err == nil {
		err = s.warn(c.Warnings)
	}
	if err != nil {
		return err
	}
	profile, system := foe.Profile, foe.System
	if member != (rules.Member{}) {
		profile, system = member.Profile, member.System
	}
	if s.Bool("json") {
		return printJSON(profile(c.InEnglish()).JSON())
	}
	return printProfile(profile(c.InEnglish()), c.SystemName(system()))
}

func printProfile(profile rules.Profile, game string) error {
	fmt.Fprintf(stdout, "%s (%s)\n", profile.Heading, game)
	out, group, begun := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0), "", false
	for _, stat := range profile.Stats {
		if stat.Line == nil {
			continue
		}
		if stat.Group != group || !begun {
			fmt.Fprintln(out)
		}
		group, begun = stat.Group, true
		fmt.Fprintln(out, strings.Join(stat.Line, "\t"))
	}
	return out.Flush()
}
