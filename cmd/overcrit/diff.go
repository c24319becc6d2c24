package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/english"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		Usage:     "say what a change does to the rules, the characters, the odds and the pages",
		ArgsUsage: "[OLD_DIR]",
		Description: example("Compares the campaign with an older copy in OLD_DIR; or else with and without --tweak; or else with what\n"+
			"\"overcrit print\" last printed. With --out it also writes a slip for the players.\n"+
			"With an --out that ends in .toml, it writes the differences from the built-in rules, or from OLD_DIR, as one tweak.",
			"diff --tweak gritty.toml", "diff --tweak gritty.toml --out changes.pdf", "diff --out house.toml"),
		Action: action(0, 1, diff),
	}
}

// A diffReport is the result of diff.
type diffReport struct {
	kit.Comparison
	Slip  string `json:"slip,omitempty"`
	Tweak string `json:"tweak,omitempty"`
}

func diff(s session) error {
	if out := s.String("out"); strings.EqualFold(filepath.Ext(out), ".toml") {
		return diffAsTweak(s, out)
	}
	var record *kit.Record
	if s.NArg() == 0 && !s.IsSet("tweak") {
		var err error
		if record, err = s.recall(true); err != nil {
			return err
		} else if record.Empty() {
			return errors.New("nothing has been printed yet to compare with: run \"overcrit print\" first, or give --tweak FILE or an older copy's folder")
		}
	}
	k, err := s.kit(rules.LoadFS)
	if err != nil {
		return err
	}
	base, err := s.baseline(k, record)
	if err != nil {
		return err
	}
	s.applyLook(base.Campaign)
	var report diffReport
	if report.Comparison, err = k.Compare(s.Context.Context, base); err != nil {
		return err
	}
	if report.Slip, err = s.writeSlip(k, base); err != nil {
		return err
	}
	if s.Bool("json") {
		return printJSON(report)
	}
	report.print()
	return nil
}

func (s session) baseline(k *kit.Kit, record *kit.Record) (kit.Baseline, error) {
	dir := s.Args().First()
	switch {
	case record != nil:
		return k.LastPrinted(record)
	case s.NArg() == 0:
		return k.Untweaked()
	}
	if err := store.RequireCampaign(dir); err != nil {
		return kit.Baseline{}, err
	}
	old, err := rules.Load(dir)
	return kit.Baseline{Campaign: old, Name: dir}, err
}

// writeSlip returns the path of the slip, or "" if none was asked for.
func (s session) writeSlip(k *kit.Kit, base kit.Baseline) (string, error) {
	if !s.IsSet("out") {
		return "", s.warn(k.Warnings())
	}
	results, err := s.write(k, k.Slip(base))
	if err != nil {
		return "", err
	}
	return results[0].Path, keptProblems(results)
}

func (r diffReport) print() {
	fmt.Fprintf(stdout, "Compared with %s:\n", r.Against)
	switch {
	case len(r.Rules)+len(r.Settings)+len(r.Characters)+len(r.Odds) > 0:
	case len(r.Reprint) == 0:
		fmt.Fprintln(stdout, "\nNothing has changed.")
	default:
		fmt.Fprintln(stdout, "\nThe rules and characters are the same, but some pages differ: in paper, ink or fonts,\nby a new release of overcrit, or by an earlier change that the last job left out.")
	}
	printList("Rules", r.Rules)
	printList("Settings", r.Settings)
	printList("Characters", r.Characters)
	printList("Odds", r.Odds)
	printList("Pages to reprint", r.reprints(false))
	printList("Also changed, but not in the print job (\"overcrit build\" makes these)", r.reprints(true))
	if written := r.Slip + r.Tweak; written != "" {
		fmt.Fprintln(stdout, "\nwrote", written)
	}
}

// A reprintLine is a reprint as the terminal shows it.
type reprintLine kit.Reprint

func (r reprintLine) String() string {
	pages, cards := english.Numbers("page", r.Pages), english.Numbers("card", r.Cards)
	switch {
	case len(r.Pages) > 0 && len(r.Cards) > 0:
		return fmt.Sprintf("%s: %s (%s)", r.File, pages, cards)
	case len(r.Pages) > 0:
		return r.File + ": " + pages
	case len(r.Cards) > 0:
		return r.File + ": " + cards + `, which "overcrit print --changed" gives`
	}
	return r.File + ": " + english.Count(len(r.TakeOut), "card") + " to take out"
}

func (r diffReport) reprints(apart bool) (lines []reprintLine) {
	for _, one := range r.Reprint {
		if one.NotInJob == apart {
			lines = append(lines, reprintLine(one))
		}
	}
	return lines
}

func printList[T fmt.Stringer](heading string, items []T) {
	if len(items) > 0 {
		fmt.Fprintln(stdout, "\n"+heading)
	}
	for _, item := range items {
		fmt.Fprintln(stdout, "  "+item.String())
	}
}
