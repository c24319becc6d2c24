package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func printCommand() *cli.Command {
	return &cli.Command{
		Name:  "print",
		Usage: "make one print job for game night",
		Description: example("Writes out/print.pdf, to be printed two-sided: the handouts and a sheet for each player, one set of tables,\n"+
			"enough gear cards for a d20 game, and last the GM's own pages.\n"+
			"It remembers what was printed, so that --changed can give only the sheets of paper that differ since.",
			"print --players 4 --decks", "print --changed"),
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "players", Usage: "print for `N` players; those with no character get a blank sheet", DefaultText: "as last time, or one for each character"},
			switchFlag("decks", "", "print the decks too"),
			switchFlag("no-gm", "", "leave out the GM's pages: references, rosters and encounters"),
			switchFlag("no-gear-cards", "", "leave out the blank weapon and armour cards"),
			switchFlag("changed", "", "print only what differs from the last time"),
		},
		Action: action(0, 0, printJob),
	}
}

// lookFlags change how pages look, so a reprint and a comparison need them as the first printing had them.
var lookFlags = []string{"paper", "ink-saver"}

// recall reads the record. If asLastTime, it gives the run the flags that the record has.
func (s session) recall(asLastTime bool) (*kit.Record, error) {
	dir, err := s.campaignDir()
	if err != nil {
		return nil, err
	}
	record, err := kit.ReadRecord(rules.Disk(), store.RecordPath(dir, s.String("out")))
	if err != nil || !asLastTime {
		return record, err
	}
	for _, flag := range lookFlags {
		if value, given := record.Flags[flag]; given && !s.IsSet(flag) {
			err = errors.Join(err, s.Set(flag, value))
		}
	}
	return record, err
}

func printJob(s session) error {
	if players := s.Int("players"); s.IsSet("players") && (players < 1 || players > kit.MaxPlayers) {
		return s.usagef("--players is from 1 to %d, not %d", kit.MaxPlayers, players)
	}
	last, err := s.recall(s.Bool("changed"))
	if err != nil {
		return err
	}
	k, err := s.kit(rules.LoadFS)
	if err != nil {
		return err
	}
	to, err := s.target(k, ".pdf", "out", 1)
	if err != nil {
		return err
	}
	s.noteSurprises(last)
	s.recordFlags(last)
	order := s.order(k.Campaign, last)
	if s.Bool("decks") && !k.HasDecks() {
		fmt.Fprintf(stderr, "overcrit: --decks adds no deck, because the campaign prints none: list a roll table under [decks] in %s\n", rules.SettingsFile)
	}
	var job kit.PrintJob
	receipt, err := s.commit(k, func(ctx context.Context, out kit.Output) (err error) {
		job, err = k.Print(ctx, order, last, to, out)
		return err
	})
	if err != nil {
		return err
	} else if len(receipt.Skipped) > 0 {
		return s.savedMeanwhile(receipt)
	}
	defer noteBackups(receipt)
	printHints(k.Campaign.Hints)
	return printReport(s, report.Print(k.Campaign, order, job, report.Names{}), job)
}

// noteSurprises says why a reprint may be larger than was expected.
func (s session) noteSurprises(last *kit.Record) {
	switch {
	case !s.Bool("changed"):
	case last.Empty():
		fmt.Fprintln(stderr, "nothing has been printed yet, so this job has everything")
	case len(last.Tweaks) > 0 && !s.IsSet("tweak"):
		fmt.Fprintf(stderr, "the last job had --tweak %s, and this one has not: list a tweak in %s to keep it\n", strings.Join(last.Tweaks, " --tweak "), rules.SettingsFile)
	}
}

func (s session) order(c *rules.Campaign, last *kit.Record) kit.Order {
	order := last.NextOrder(c, s.Bool("changed"))
	if s.IsSet("players") {
		order.Players = s.Int("players")
	}
	if s.IsSet("decks") {
		order.Decks = s.Bool("decks")
	}
	if s.IsSet("no-gm") {
		order.NoGM = s.Bool("no-gm")
	}
	if s.IsSet("no-gear-cards") {
		order.NoGearCards = s.Bool("no-gear-cards")
	}
	return order
}

// recordFlags has the record remember how this job was asked for.
func (s session) recordFlags(record *kit.Record) {
	record.Flags, record.Tweaks = map[string]string{}, s.StringSlice("tweak")
	for _, flag := range lookFlags {
		if s.IsSet(flag) {
			record.Flags[flag] = fmt.Sprint(s.Value(flag))
		}
	}
}
