package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/kit"
)

func wordsCommand() *cli.Command {
	return &cli.Command{
		Name:      "words",
		Usage:     "list every label and sentence that the pages print, to reword or translate",
		ArgsUsage: "[AREA...]",
		Description: example("The list is a tweak, in the campaign's language. Copy the lines that you want to change into\n"+
			"overcrit.toml, or save it all and translate it.",
			"words", "words roster cards", "words --rules --out french.toml"),
		Flags:  []cli.Flag{switchFlag("rules", "", "also list the rules' own text: names, handouts and table rows")},
		Action: action(0, many, listWords),
	}
}

const wordsPreface = `# Change the text between the quotes, and delete the lines that you leave as they are.
# Keep each {place} and {{reference}} as it is spelt: overcrit fills them in. You may move them.

`

func listWords(s session) error {
	path, err := s.outFile(".toml")
	if err == nil && path == "" && s.IsSet("out") {
		err = s.usagef("words writes one file, so --out must end in .toml")
	} else if s.Bool("json") && (path != "" || s.Bool("rules")) {
		err = s.usagef("--json lists only the labels, so it does not go with --rules or --out")
	}
	if err != nil {
		return err
	}
	k, err := s.kit(loadRules)
	if err != nil {
		return err
	}
	areas := s.Args().Slice()
	list, err := rules.WordsFile(k.Campaign, areas...)
	if err != nil {
		return s.usagef("%v", err)
	}
	if s.Bool("rules") {
		list = slices.Concat(rules.TextFile(k.Campaign), []byte("\n"), list)
	}
	list = append([]byte(wordsPreface), list...)
	if path != "" {
		return s.writeWords(k, path, list)
	}
	if err := s.warn(k.Warnings()); err != nil {
		return err
	}
	if s.Bool("json") {
		return printWordsAsJSON(k.Campaign.Words, areas)
	}
	_, err = stdout.Write(list)
	return err
}

func printWordsAsJSON(w *words.Words, areas []string) error {
	for i, area := range areas {
		areas[i] = rules.Fold(area)
	}
	if len(areas) == 0 {
		areas = words.Areas()
	}
	return printJSON(struct {
		Language string          `json:"language"`
		Words    json.RawMessage `json:"words"`
	}{w.Language(), json.RawMessage(w.JSON(areas...))})
}

func (s session) writeWords(k *kit.Kit, path string, list []byte) error {
	if store.IsFile(path) {
		return rules.Problems{{File: path, Message: "this file is there already, so nothing was written", Hint: "give --out another name"}}
	}
	_, err := s.commit(k, func(_ context.Context, out kit.Output) error { return out.Put(kit.File{Path: path, Data: list}) })
	if err == nil {
		fmt.Fprintf(stdout, "wrote %s\nTo print with it, add --tweak %[1]s, or list it under tweaks in %s.\n", path, rules.SettingsFile)
	}
	return err
}
