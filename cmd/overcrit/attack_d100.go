package main

import (
	"fmt"
	"strconv"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

func attackCommand() *cli.Command {
	return &cli.Command{
		Name:      "attack",
		Usage:     "resolve one d100 attack, with its working",
		ArgsUsage: "WHO WHOM",
		Description: example("WHO and WHOM are characters' files or names, or creatures. Dice that you do not give are rolled.",
			"attack sebastiano orc --roll 33 --location 62 --damage 4", "attack housecat sebastiano --situation surprised --situation prone"),
		Flags: append(matchFlags(),
			&cli.StringSliceFlag{Name: "roll", Usage: "the d100 to hit showed `N`; repeat it for a creature that needs several hits"},
			&cli.StringFlag{Name: "location", Usage: "the d100 for the location showed `N`"},
			&cli.StringFlag{Name: "damage", Usage: "the damage die showed `N`"},
			&cli.Int64Flag{Name: "seed", Usage: "roll the other dice from seed `N`", DefaultText: "a new one"},
		),
		Action: action(2, 2, attack),
	}
}

// matchFlags are the flags that readMatch reads.
func matchFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "situation", Usage: "the defender is `ID`, such as prone; may be repeated"},
		&cli.StringFlag{Name: "weapon", Usage: "attack with `NAME`, not the first weapon carried"},
	}
}

// readMatch loads the campaign, and the attack of the first argument on the second.
func (s session) readMatch() (*rules.Campaign, rules.Attack, error) {
	var match rules.Attack
	c, err := s.campaign(loaderFor(s.Args().Slice()))
	if err != nil {
		return nil, match, err
	}
	if c.D100 != nil {
		c.D100 = c.InEnglish().D100 // no page is printed from it
	}
	if match.Attacker, err = readyFighter(c, s.Args().Get(0)); err != nil {
		return nil, match, err
	}
	if match.Defender, err = readyFighter(c, s.Args().Get(1)); err != nil {
		return nil, match, err
	}
	if s.IsSet("weapon") {
		if match.Attacker, err = match.Attacker.Wielding(s.String("weapon")); err != nil {
			return nil, match, err
		}
	}
	for _, id := range s.StringSlice("situation") {
		situation, err := c.D100.Situation(id)
		if err != nil {
			return nil, match, err
		}
		match.Situations = append(match.Situations, situation)
	}
	return c, match, s.warn(c.Warnings)
}

// readyFighter refuses a character for whom a formula gives nothing, since the built-in figure would stand in for it.
func readyFighter(c *rules.Campaign, typed string) (rules.Fighter, error) {
	if character, _, _ := c.Who(typed); character != nil {
		if own := c.D100.Stats(character).Fields; own != nil && len(own.Unknown) > 0 {
			return rules.Fighter{}, fmt.Errorf("the formula for %s gives nothing for %s: fill in what it uses, under [fields] in their file",
				own.Unknown[0], character.Name)
		}
	}
	return c.Fighter(typed)
}

func attack(s session) error {
	rolls, err := s.readRolls()
	if err != nil {
		return err
	}
	c, match, err := s.readMatch()
	if err != nil {
		return err
	}
	outcome, err := c.D100.Resolve(match, rolls)
	if err != nil {
		return s.usagef("%v", err)
	}
	if s.Bool("json") {
		return printJSON(outcome)
	}
	fmt.Fprintf(stdout, "%s attacks %s (%s)\n\n", match.Attacker.Name, match.Defender.Name, c.D100.Name)
	for _, step := range outcome.Steps {
		fmt.Fprintf(stdout, "%-8s%s\n", step.Label, step.Text)
	}
	return nil
}

// readRolls reads dice in decimal, as they are shown: 08 is eight, and 00 a hundred.
func (s session) readRolls() (rules.Rolls, error) {
	var failure error
	read := func(flag, typed string) int {
		roll, err := strconv.Atoi(typed)
		if typed == "00" {
			return 100
		} else if typed != "" && (err != nil || roll < 1) {
			failure = s.usagef("--%s takes what the die showed, from 1 up, not %q", flag, typed)
		}
		return roll
	}
	rolls := rules.Rolls{Location: read("location", s.String("location")), Damage: read("damage", s.String("damage")), Seed: s.seed()}
	for _, typed := range s.StringSlice("roll") {
		rolls.Attack = append(rolls.Attack, read("roll", typed))
	}
	return rolls, failure
}
