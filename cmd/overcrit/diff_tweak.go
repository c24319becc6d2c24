package main

import (
	"context"
	"fmt"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// diffAsTweak is diff with an --out that ends in .toml. With no older copy given, it compares with the built-in rules.
func diffAsTweak(s session, path string) error {
	k, err := s.kit(loadRules)
	if err != nil {
		return err
	}
	var base kit.Baseline
	if s.NArg() > 0 {
		base, err = s.baseline(k, nil)
	} else {
		base, err = k.Builtin()
	}
	if err != nil {
		return err
	}
	var written bool
	receipt, err := s.commit(k, func(_ context.Context, out kit.Output) (err error) {
		written, err = k.WriteTweak(base, path, out)
		return err
	})
	if err != nil {
		return err
	}
	defer noteBackups(receipt)
	changes := rules.Compare(base.Campaign, k.Campaign.InEnglish())
	changes.Characters, changes.Odds = changes.Characters[:0], changes.Odds[:0] // a tweak holds no characters
	report := diffReport{Comparison: kit.Comparison{Against: base.Name, Changes: changes, Reprint: []kit.Reprint{}}}
	if written {
		report.Tweak = path
		printHints(sharingHints(k.Campaign, s.NArg() == 0))
	}
	if s.Bool("json") {
		return printJSON(report)
	}
	if report.print(); !written {
		fmt.Fprintf(stdout, "\nthere is nothing for a tweak to hold, so %s was not written\n", path)
	}
	return nil
}

// sharingHints says what the other GM needs besides the tweak, and what it may hold that is not meant.
func sharingHints(c *rules.Campaign, againstBuiltin bool) (hints rules.Problems) {
	for _, file := range c.Files.Linked {
		hints = append(hints, rules.Problem{Message: fmt.Sprintf("the tweak may name %s, but does not hold it", file.Name), Hint: "send that file too"})
	}
	if againstBuiltin && rules.Upgradable(c) > 0 {
		hints = append(hints, rules.Problem{
			Message: "the campaign has not been upgraded, so the tweak also puts back the older built-in rules",
			Hint:    `to share only your own changes, run "overcrit upgrade" first`,
		})
	}
	return hints
}
