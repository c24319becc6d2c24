package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/english"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func exportCommand() *cli.Command {
	const cards = "For cards:"
	return &cli.Command{
		Name:      "export",
		Usage:     "make files for play on screen: pictures, Foundry VTT tables or Tabletop Simulator decks",
		ArgsUsage: "png|foundry|tts [NAME...]",
		Description: example("png draws each page, and each card of a deck singly. foundry writes roll tables to import. tts writes\n"+
			"sheets of cards and a saved object. NAME is a handout, character, deck or table. With none, exports\n"+
			"all that the players may see. The files go in out/png, out/foundry or out/tts.",
			"export png combat --dpi 150", "export foundry", "export tts overcrit --cards 20"),
		Flags: []cli.Flag{
			switchFlag("gm", "", "also export what is the GM's alone, into a folder named gm"),
			&cli.StringFlag{Name: "dpi", DefaultText: "300", Usage: "draw `N` pixels to the inch, from 30 to 1200"},
			&cli.StringFlag{Name: "url", Usage: "for tts: the web `ADDRESS` of the folder where you will put the pictures, so that other players see them"},
			&cli.StringFlag{Name: "foundry-version", DefaultText: "13", Usage: "for foundry: write for version `N`, 12 or 13"},
			switchFlag("pages", cards, "for png: draw a deck's printed sheets, not its cards"),
			&cli.StringFlag{Name: "bleed", Category: cards, Usage: "for png: add `MM` millimetres of spare edge round each card; most shops want 3.175"},
			&cli.StringFlag{Name: "size", Category: cards, Usage: "make cards of `SIZE`: poker, bridge, tarot, mini, or millimetres as in 63x88"},
			&cli.StringFlag{Name: "cards", Category: cards, Usage: "draw `N` cards; 100 gives a d100 table's exact odds"},
			&cli.StringFlag{Name: "seed", Category: cards, Usage: "draw by the number `N`, not as build does"},
			&cli.StringFlag{Name: "draw", Category: cards, Usage: "choose cards by `WAY`: fair, random or each"},
		},
		Action: action(1, many, exportFiles),
	}
}

func exportFiles(s session) error {
	e, err := s.exportChoices()
	if err != nil {
		return err
	}
	load := loadRules
	if e.Format == "png" {
		load = rules.LoadFS
	}
	c, err := s.campaign(load)
	if err != nil {
		return err
	}
	if err := s.setCardOptions(c); err != nil {
		return err
	}
	k, err := kit.New(c)
	if err != nil {
		return err
	}
	if s.IsSet("bleed") {
		e.Bleed = c.Cards.Bleed
	}
	to := kit.Target{Dir: s.outDir(c, filepath.Join("out", e.Format)), Progress: progress()}
	if e.URL == "" {
		whole, err := filepath.Abs(to.Dir)
		if err != nil {
			return err
		}
		e.URL = "file:///" + strings.TrimPrefix(filepath.ToSlash(whole), "/")
	}
	var done kit.Exported
	receipt, err := s.commit(k, func(ctx context.Context, out kit.Output) (err error) {
		done, err = k.Export(ctx, e, to, out)
		return err
	})
	if noteBackups(receipt); err != nil {
		return err
	}
	var problems rules.Problems
	for i, file := range done.Files {
		if slices.Contains(receipt.Skipped, file.Path) {
			done.Files[i].State = kit.Kept
			problems = append(problems, rules.Problem{File: file.Path, Message: "this file was saved during the export, so it was not replaced", Hint: "export again"})
		}
	}
	if s.Bool("json") {
		return rules.Join(printJSON(done), problems)
	}
	printExported(done)
	s.adviseOnExport(e, done)
	return rules.Join(problems)
}

// exportChoices reads the arguments and flags, and refuses a flag that the format has no use for.
func (s session) exportChoices() (e kit.ExportOptions, err error) {
	e = kit.ExportOptions{Format: strings.ToLower(s.Args().First()), Names: s.Args().Tail(), GM: s.Bool("gm"), Pages: s.Bool("pages"), URL: s.String("url")}
	for _, number := range []struct {
		flag  string
		value *int
	}{{"dpi", &e.DPI}, {"foundry-version", &e.FoundryVersion}} {
		if s.IsSet(number.flag) {
			if *number.value, err = strconv.Atoi(s.String(number.flag)); err != nil || *number.value <= 0 {
				return e, s.usagef("--%s is a whole number above 0, not %q", number.flag, s.String(number.flag))
			}
		}
	}
	if err := e.Check(); err != nil {
		return e, s.usagef("%v", err)
	}
	useless := map[string]string{"png": "url foundry-version", "tts": "pages bleed foundry-version", "foundry": "dpi url pages bleed size cards seed draw"}
	for flag := range strings.FieldsSeq(useless[e.Format]) {
		if s.IsSet(flag) {
			return e, s.usagef("export %s has no use for --%s", e.Format, flag)
		}
	}
	if s.IsSet("url") && !strings.HasPrefix(e.URL, "http") { // the kit also takes none, or a folder on this computer
		return e, s.usagef("--url is the address of a folder on the web, not %q", e.URL)
	}
	if ending := strings.ToLower(filepath.Ext(s.String("out"))); slices.Contains([]string{".pdf", ".toml", ".png", ".json"}, ending) {
		return e, s.usagef("export writes several files, so --out must be a folder, not %q", s.String("out"))
	}
	return e, nil
}

// printExported gives one line to each document that had files written.
func printExported(done kit.Exported) {
	unchanged := 0
	var written []string
	for i, file := range done.Files {
		if file.State == kit.Unchanged {
			unchanged++
		} else if file.State != kit.Kept {
			written = append(written, file.Path)
		}
		if i+1 < len(done.Files) && done.Files[i+1].Of == file.Of {
			continue
		}
		if len(written) > 3 {
			fmt.Fprintf(stdout, "wrote %s and %d more\n", written[0], len(written)-1)
		} else {
			for _, path := range written {
				fmt.Fprintln(stdout, "wrote", path)
			}
		}
		written = nil
	}
	if unchanged > 0 {
		fmt.Fprintf(stdout, "%s unchanged\n", english.Count(unchanged, "file"))
	}
	if len(done.Removed) > 0 {
		fmt.Fprintf(stdout, "removed %s that an earlier export left\n", english.Count(len(done.Removed), "file"))
	}
}

func (s session) adviseOnExport(e kit.ExportOptions, done kit.Exported) {
	if len(done.Withheld) > 0 {
		fmt.Fprintf(stdout, "left out what is the GM's, which --gm adds: %s\n", strings.Join(done.Withheld, ", "))
	}
	for _, note := range done.Notes {
		fmt.Fprintln(stdout, "note:", note)
	}
	switch {
	case len(done.Files) == 0:
	case e.Format == "foundry":
		fmt.Fprintln(stdout, "in Foundry, create a roll table, right-click it, and choose Import Data")
	case e.Format == "tts" && s.IsSet("url"):
		fmt.Fprintf(stdout, "put the pictures at %s, and each .json file in Tabletop Simulator's Saved Objects folder\n", e.URL)
	case e.Format == "tts":
		fmt.Fprintln(stdout, "copy each .json file to Tabletop Simulator's Saved Objects folder; other players see the cards only if you host the pictures: see --url")
	}
}
