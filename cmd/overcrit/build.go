package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

func buildCommand() *cli.Command {
	return &cli.Command{
		Name:  "build",
		Usage: "make the whole kit, in out/",
		Description: example("Makes every handout, character sheet, web sheet and deck. Files that are already right are left untouched.",
			"build", "build --tweak gritty.toml --paper letter"),
		Flags:  append(cardFlags(), flatFlag(), forceFlag(), strictFlag()),
		Action: action(0, 0, build),
	}
}

func build(s session) error {
	k, docs, err := s.wholeKit(rules.LoadFS)
	if err != nil {
		return err
	}
	results, err := s.write(k, append(slices.Clip(docs), kit.WebSheets(docs)...)...)
	if err != nil {
		return err
	}
	printHints(k.Campaign.Hints)
	leftOver := kit.LeftOver(rules.Disk(), filepath.Dir(results[0].Path), docs)
	if s.Bool("json") {
		return rules.Join(printJSON(struct {
			Files []kit.Result `json:"files"`
			// These are apart, since scripts take every one of the files for a PDF.
			WebSheets []kit.Result `json:"web_sheets"`
			LeftOver  []string     `json:"left_over"`
		}{results[:len(docs)], results[len(docs):], leftOver}), keptProblems(results))
	}
	printResults(results)
	for _, path := range leftOver {
		fmt.Fprintln(stdout, path, "is not part of the kit, and may be out of date")
	}
	return keptProblems(results)
}

// wholeKit returns every document of a build. The kit is nil only if the campaign could not be loaded.
func (s session) wholeKit(load loader) (*kit.Kit, []kit.Document, error) {
	k, err := s.kit(load)
	if err == nil {
		err = s.setCardOptions(k.Campaign)
	}
	if err != nil {
		return k, nil, err
	}
	docs := k.Everything()
	if len(docs) == 0 {
		err = errors.New("there is nothing to print: the campaign's systems have no handouts, characters or decks")
	}
	return k, docs, err
}
