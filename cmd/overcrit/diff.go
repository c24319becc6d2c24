package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/kit"
	"overcrit/cmd/internal/night"
	"overcrit/layout"
	"overcrit/rules"
)

func diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		Usage:     "say what a change does to the rules, the characters, the odds and the pages",
		ArgsUsage: "[OLD_DIR]",
		Description: example("Compares the campaign with an older copy in OLD_DIR; or else with and without --tweak; or else with what\n"+
			"\"overcrit print\" last printed. With --out it also writes a slip for the players.",
			"diff --tweak gritty.toml", "diff --tweak gritty.toml --out changes.pdf"),
		Action: action(0, 1, diff),
	}
}

// A diffReport is the result of diff.
type diffReport struct {
	Against string `json:"against"`
	rules.Changes
	Reprint []night.Reprint `json:"reprint"`
	Slip    string          `json:"slip,omitempty"`
}

func diff(s session) error {
	var record *night.Record
	if s.NArg() == 0 && !s.IsSet("tweak") {
		var err error
		if record, _, err = s.recall(true); err != nil {
			return err
		} else if record == nil {
			return errors.New("nothing has been printed yet to compare with: run \"overcrit print\" first, or give --tweak FILE or an older copy's folder")
		}
	}
	now, err := s.kit(rules.Load)
	if err != nil {
		return err
	}
	base, err := s.baseline(now.Campaign, record)
	if err != nil {
		return err
	}
	report := diffReport{Against: base.Name, Changes: rules.Compare(base.Campaign, now.Campaign)}
	s.applyLook(base.Campaign)
	if report.Reprint, err = night.Reprints(base, now); err != nil {
		return err
	}
	if report.Slip, err = s.writeSlip(now, report.Changes); err != nil {
		return err
	}
	if s.Bool("json") {
		return printJSON(report)
	}
	report.print()
	return nil
}

func (s session) baseline(now *rules.Campaign, record *night.Record) (night.Baseline, error) {
	switch {
	case record != nil:
		return night.LastPrinted(record, now)
	case s.NArg() > 0:
		return night.OlderCopy(s.Args().First())
	}
	return night.Untweaked(now)
}

// writeSlip returns the path of the slip, or "" if none was asked for.
func (s session) writeSlip(k kit.Kit, changes rules.Changes) (string, error) {
	if !s.IsSet("out") {
		return "", s.warn(k.Campaign)
	}
	results, err := s.write(k.Campaign, kit.Job{File: "changes.pdf", Set: func() (*layout.Document, error) { return k.Press.Slip(changes) }})
	if err != nil {
		return "", err
	}
	return results[0].Path, nil
}

func (r diffReport) print() {
	fmt.Printf("Compared with %s:\n", r.Against)
	switch {
	case len(r.Rules)+len(r.Settings)+len(r.Characters)+len(r.Odds) > 0:
	case len(r.Reprint) == 0:
		fmt.Println("\nNothing has changed.")
	default:
		fmt.Println("\nThe rules and characters are the same, but some pages differ: in paper, ink or fonts,\nor by an earlier change that the last job left out.")
	}
	printList("Rules", r.Rules)
	printList("Settings", r.Settings)
	printList("Characters", r.Characters)
	printList("Odds", r.Odds)
	printList("Pages to reprint", slices.DeleteFunc(slices.Clone(r.Reprint), func(one night.Reprint) bool { return one.Apart }))
	printList("Also changed, but not in the print job (\"overcrit build\" makes these)",
		slices.DeleteFunc(slices.Clone(r.Reprint), func(one night.Reprint) bool { return !one.Apart }))
	if r.Slip != "" {
		fmt.Println("\nwrote", r.Slip)
	}
}

func printList[T fmt.Stringer](heading string, items []T) {
	if len(items) > 0 {
		fmt.Println("\n" + heading)
	}
	for _, item := range items {
		fmt.Println("  " + item.String())
	}
}
