package main

import (
	"context"
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:      "import",
		Usage:     "turn filled-in sheets back into characters",
		ArgsUsage: "FILE...",
		Description: example("FILE is a saved PDF, or the .txt file that a web sheet sends.\n"+
			"A new character becomes characters/NAME.toml. For one whom you have already, --update takes only what the\n"+
			"player changed, and leaves your own edits and notes as they are. It says where a sheet's sums differ\n"+
			"from the rules, and \"overcrit undo\" takes it all back.",
			"import from-player.pdf --update", "import out/sheet-odile.pdf --update"),
		Flags: []cli.Flag{
			switchFlag("update", "", "change a character's file only where the player changed the sheet"),
			&cli.StringSliceFlag{Name: "take", Usage: "update, and take the player's side of the conflict over `KEY`; give it once for each"},
			switchFlag("force", "", "replace a character's file whole; with --update, take the player's side where both of you changed one thing"),
		},
		Action: action(1, many, importSheets),
	}
}

func importSheets(s session) error {
	k, err := s.kit(loadRules)
	if err != nil {
		return err
	}
	to, err := s.target(k, ".toml", "characters", s.NArg())
	if err != nil {
		return err
	}
	sheets, unread := readSheets(s.Args().Slice())
	job := k.Import
	if s.Bool("update") || s.IsSet("take") {
		job = func(sheets []rules.File, to kit.Target, out kit.Output) ([]kit.Imported, error) {
			return k.Settle(sheets, s.StringSlice("take"), to, out)
		}
	}
	var all []kit.Imported
	receipt, err := s.commit(k, func(_ context.Context, out kit.Output) (err error) {
		all, err = job(sheets, to, out)
		return rules.Join(unread, err)
	})
	if err != nil {
		return err
	}
	defer noteBackups(receipt)
	if err := s.reportImported(all); err != nil {
		return err
	}
	if k.Campaign.Files.Dir == "" && !s.IsSet("out") && !s.Bool("json") {
		fmt.Fprintln(stdout, noCampaignToJoin)
	}
	return nil
}

func readSheets(paths []string) (sheets []rules.File, err error) {
	var problems []error
	for _, path := range paths {
		data, err := store.ReadLimited(path, pdf.MaxSize)
		if err != nil {
			problems = append(problems, rules.Problems{{File: path, Message: "cannot import this: " + err.Error()}})
			continue
		}
		sheets = append(sheets, rules.File{Name: path, Data: data})
	}
	return sheets, rules.Join(problems...)
}

func (s session) reportImported(all []kit.Imported) error {
	for _, one := range all {
		if !s.Bool("json") {
			printLines(report.Import(one, s.Bool("update") || s.IsSet("take"), report.Names{}))
		}
		if len(one.Problems) > 0 {
			fmt.Fprintln(stderr, one.Problems)
		}
		if !one.Complete {
			fmt.Fprintf(stderr, "%s is not finished: mend the above before you build, or ask for the sheet again\n", one.Path)
		}
	}
	if !s.Bool("json") {
		return nil
	}
	return printJSON(struct {
		Characters []kit.Imported `json:"characters"`
	}{all})
}
