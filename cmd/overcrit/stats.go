package main

import (
	"fmt"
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
	var figures rules.Stats
	switch {
	case err != nil:
		return err
	case foe.D20 != nil:
		return s.printD20Creature(c, foe.D20)
	case member.D20 != nil && s.Bool("json"):
		return printJSON(c.D20.Stats(member.D20, c.Words.English()))
	case member.D20 != nil:
		return printD20Stats(c, member.D20)
	case member.D100 != nil:
		figures = c.InEnglish().D100.Stats(member.D100)
	default:
		figures = c.InEnglish().D100.CreatureStats(foe.D100)
	}
	if s.Bool("json") {
		return printJSON(struct {
			rules.Stats
			System string `json:"system"`
		}{figures, "d100"})
	}
	return printStats(c.D100, figures, member.D100 != nil)
}

func printStats(system *rules.D100, stats rules.Stats, isCharacter bool) error {
	fmt.Fprintf(stdout, "%s (%s)\n\n", stats.Name, system.Name)
	english := system.Words().English()
	out := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "HP\t%d\t%s\n", stats.HP, stats.Working.HP)
	fmt.Fprintf(out, "CR\t%d\t%s\n", stats.CR, stats.Working.CR)
	if isCharacter {
		fmt.Fprintf(out, "Load\t%s\t%s\n", english.Weight(stats.Load), stats.Working.Load)
		fmt.Fprintf(out, "Allowance\t%s\t%s\n", english.Weight(stats.Allowance), stats.Working.Allowance)
	}
	fmt.Fprintf(out, "CP\t%s\t%s\n", rules.Figure(stats.CP), stats.Working.CP)
	if stats.CPWithoutGear != stats.CP {
		fmt.Fprintf(out, "CP, pack dropped\t%d\twithout %s of gear\n", stats.CPWithoutGear, english.Weight(stats.GearWeight))
	}
	if isCharacter {
		printStance(out, system, stats)
	}
	if stats.Hits > 1 {
		fmt.Fprintf(out, "Hits\t%d\tall must land to roll damage once\n", stats.Hits)
	}
	fmt.Fprintln(out)
	for i, cover := range stats.Armour {
		fmt.Fprintf(out, "%s\tAC %d", system.Locations[i].Name, cover.AC)
		if isCharacter {
			fmt.Fprintf(out, "\t%s, %s", cover.Name, english.Weight(cover.Weight))
		}
		fmt.Fprintln(out)
	}
	if len(stats.Weapons) > 0 {
		fmt.Fprintln(out)
	}
	for _, strike := range stats.Weapons {
		fmt.Fprintf(out, "%s\t%s to hit\t%s damage\n", strike.Name, rules.Signed(strike.ToHit), system.DamageDie.Add(strike.DamageBonus))
	}
	return out.Flush()
}

func printStance(out *tabwriter.Writer, system *rules.D100, stats rules.Stats) {
	fmt.Fprintf(out, "%s pool\t%d\t%d offence, %d defence\n", system.Dexterity.Name, stats.Pool, stats.Offence, stats.Defence)
	fmt.Fprintf(out, "Attack\t%d\tCR %d + %d offence\n", stats.Attack, stats.CR, stats.Offence)
	working := fmt.Sprintf("CP %d − %d defence", stats.CP, stats.Defence)
	if stats.Penalty > 0 {
		working = fmt.Sprintf("CP %d + %d for low %s", stats.CP, stats.Penalty, system.Dexterity.Name)
	}
	fmt.Fprintf(out, "Defended CP\t%s\t%s\n", rules.Figure(stats.DefendedCP), working)
}
