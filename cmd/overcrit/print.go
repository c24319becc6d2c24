package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/kit"
	"overcrit/cmd/internal/night"
	"overcrit/layout"
	"overcrit/rules"
)

func printCommand() *cli.Command {
	return &cli.Command{
		Name:  "print",
		Usage: "make one print job for game night",
		Description: example("Writes out/print.pdf, to be printed two-sided: the handouts and a sheet for each player, and one set of tables.\n"+
			"It remembers what was printed, so that --changed can give only the sheets of paper that differ since.",
			"print --players 4 --decks", "print --changed"),
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "players", Usage: "print for `N` players; those with no character get a blank sheet", DefaultText: "as last time, or one for each character"},
			switchFlag("decks", "", "print the decks too"),
			switchFlag("changed", "", "print only what differs from the last time"),
		},
		Action: action(0, 0, printJob),
	}
}

// lookFlags change how pages look, so a reprint and a comparison need them as the first printing had them.
var lookFlags = []string{"paper", "ink-saver"}

// recall reads the record, which is nil if nothing was printed. If asLastTime, it gives the run the flags that the record has.
func (s session) recall(asLastTime bool) (record *night.Record, path string, err error) {
	dir, err := s.campaignDir()
	if err != nil {
		return nil, "", err
	}
	path = night.RecordPath(dir, s.String("out"))
	if record, err = night.ReadRecord(path); record == nil || !asLastTime {
		return record, path, err
	}
	for _, flag := range lookFlags {
		if value, given := record.Flags[flag]; given && !s.IsSet(flag) {
			err = errors.Join(err, s.Set(flag, value))
		}
	}
	return record, path, err
}

func printJob(s session) error {
	if players := s.Int("players"); s.IsSet("players") && (players < 1 || players > night.MaxPlayers) {
		return s.usagef("--players is from 1 to %d, not %d", night.MaxPlayers, players)
	}
	last, path, err := s.recall(s.Bool("changed"))
	if err != nil {
		return err
	}
	k, err := s.kit(rules.Load)
	if err != nil {
		return err
	}
	s.noteSurprises(last)
	last = cmp.Or(last, new(night.Record))
	order := s.order(k.Campaign, last)
	job, err := night.Prepare(k, order, last.Papers)
	if err != nil {
		return err
	}
	var file string
	if job.Sheets() > 0 {
		results, err := s.write(k.Campaign, kit.Job{File: "print.pdf", Set: func() (*layout.Document, error) { return job.Document, nil }})
		if err != nil {
			return err
		}
		file = results[0].Path
	}
	if err := s.remember(path, night.Record{Players: order.Players, Papers: job.Papers, Files: k.Campaign.Files}); err != nil {
		return err
	}
	return s.reportJob(job, order, file)
}

// noteSurprises says why a reprint may be larger than was expected.
func (s session) noteSurprises(last *night.Record) {
	switch {
	case !s.Bool("changed"):
	case last == nil:
		fmt.Fprintln(os.Stderr, "nothing has been printed yet, so this job has everything")
	case len(last.Tweaks) > 0 && !s.IsSet("tweak"):
		fmt.Fprintf(os.Stderr, "the last job had %s, and this one has not: list a tweak in %s to keep it\n", last.TweakFlags(), rules.SettingsFile)
	}
}

func (s session) order(c *rules.Campaign, last *night.Record) night.Order {
	order := last.Again(c, s.Bool("changed"))
	if s.IsSet("players") {
		order.Players = s.Int("players")
	}
	if s.IsSet("decks") {
		order.Decks = s.Bool("decks")
	}
	return order
}

func (s session) remember(path string, record night.Record) error {
	record.Flags, record.Tweaks = map[string]string{}, s.StringSlice("tweak")
	for _, flag := range lookFlags {
		if s.IsSet(flag) {
			record.Flags[flag] = fmt.Sprint(s.Value(flag))
		}
	}
	return record.Write(path)
}

func (s session) reportJob(job *night.Job, order night.Order, file string) error {
	if s.Bool("json") {
		return printJSON(struct {
			Path   string       `json:"path"`
			Sheets int          `json:"sheets"`
			Parts  []night.Part `json:"parts"`
		}{file, job.Sheets(), append([]night.Part{}, job.Parts...)})
	}
	if job.Sheets() == 0 {
		fmt.Println("nothing to print: what is on paper is up to date, so no file was written")
		return nil
	}
	edge := "long"
	if job.Document.Duplex == layout.FlipShortEdge {
		edge = "short"
	}
	fmt.Printf("wrote %s for %s: %s of paper\n", file, kit.Count(order.Players, "player"), kit.Count(job.Sheets(), "sheet"))
	for _, part := range job.Parts {
		if part.Cards > 0 {
			fmt.Printf("  %s of %s\n", kit.Count(part.Cards, "card"), part.File)
		} else {
			fmt.Printf("  %d × %s\n", part.Copies, part.File)
		}
	}
	fmt.Printf("Print it at actual size, two-sided, flipping on the %s edge.\n", edge)
	return nil
}
