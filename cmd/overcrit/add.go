package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func addCommand() *cli.Command {
	return &cli.Command{
		Name:      "add",
		Usage:     "make a spreadsheet, a list or a Markdown page part of the campaign",
		ArgsUsage: "FILE...",
		Description: example("FILE is .csv, .tsv, .xlsx, .txt or .md. It becomes a handout, and each roll table in it can be a deck.\n"+
			"It is read afresh at every build. One from outside the campaign's folder is copied into it,\n"+
			"and adding it again from the same place replaces that copy.",
			"add loot.csv house-rules.md"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "replace", Usage: "put the file in the place of `COPY`, such as tables/loot.csv"},
			encodingFlag(),
		},
		Action: action(1, many, add),
	}
}

func add(s session) error {
	if s.IsSet("out") {
		return s.usagef("add writes only in the campaign's folder, so it takes no --out")
	}
	if s.IsSet("replace") && s.NArg() > 1 {
		return s.usagef("--replace goes with one file, not %d", s.NArg())
	}
	k, err := s.kit(loadRules)
	if err != nil {
		return err
	}
	k.Encoding = s.String("encoding")
	var files []rules.File
	for _, name := range s.Args().Slice() {
		files = append(files, rules.File{Name: name})
	}
	var added []kit.Added
	// The campaign's other warnings would bury those about these files.
	receipt, err := store.Store{Dir: k.Campaign.Files.Dir}.Do(s.typed(), func(out kit.Output) (err error) {
		if s.IsSet("replace") {
			added, err = k.Replace(s.String("replace"), files[0], out)
		} else {
			added, err = k.Add(files, out)
		}
		return err
	})
	if err != nil {
		return err
	}
	tables := []kit.AddedTable{}
	for _, file := range added {
		if tables = append(tables, file.Tables...); len(file.Warnings) > 0 {
			fmt.Fprintln(stderr, file.Warnings)
		}
	}
	defer noteBackups(receipt)
	return printReport(s, report.Add(added), struct {
		Files  []kit.Added      `json:"files"`
		Tables []kit.AddedTable `json:"tables"`
	}{added, tables})
}
