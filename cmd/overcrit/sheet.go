package main

import (
	"github.com/urfave/cli/v2"

	"overcrit/sheets/kit"
)

func sheetCommand() *cli.Command {
	return &cli.Command{
		Name:      "sheet",
		Usage:     "make character sheets, for a pencil, a computer or a phone",
		ArgsUsage: "WHO...",
		Description: example("WHO is a character's file or name, or a creature.",
			"sheet sebastiano", "sheet --blank --system d20 --paper letter", "sheet housecat --flat", "sheet sebastiano --web"),
		Flags:  []cli.Flag{switchFlag("blank", "", "print an empty sheet"), switchFlag("web", "", "write one .html file for a phone, in place of the PDF"), systemFlag(), flatFlag(), forceFlag()},
		Action: action(0, many, sheet),
	}
}

func sheet(s session) error {
	if s.NArg() == 0 && !s.Bool("blank") {
		return s.usagef("sheet needs a character, a creature or --blank")
	}
	k, err := s.kit(loaderFor(s.Args().Slice()))
	if err != nil {
		return err
	}
	docs, err := k.Sheets(s.Args().Slice(), s.Bool("blank"), s.String("system"))
	if err != nil {
		return err
	}
	if s.Bool("web") {
		asked := len(docs)
		if docs = kit.WebSheets(docs); len(docs) < asked {
			return s.usagef("a creature has no web sheet: leave out --web, or use encounter")
		}
	}
	return s.writeAndReport(k, docs...)
}
