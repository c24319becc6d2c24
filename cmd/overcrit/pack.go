package main

import (
	"context"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/paths"
	"overcrit/sheets/kit"
)

func packCommand() *cli.Command {
	return &cli.Command{
		Name:  "pack",
		Usage: "put your game in one file, for another GM",
		Description: example("Writes a zip file of the settings and rules, with their tables, pages, pictures and fonts.\n"+
			"It has no characters or history, and says whether the GM's own entries are inside.\n"+
			"\"overcrit init DIR --from FILE\" opens it.",
			"pack --out my-game.zip"),
		Action: action(0, 0, pack),
	}
}

// packFlags would change only this run, and so would be silently missing from a pack.
var packFlags = append([]string{"tweak"}, lookFlags...)

func pack(s session) error {
	if flag := s.firstSet(packFlags...); flag != "" {
		return s.usagef("a pack holds the campaign as its files have it, so put --%s in %s instead", flag, rules.SettingsFile)
	}
	path, err := s.outFile(".zip")
	if err != nil {
		return err
	}
	k, err := s.kit(loadRules)
	if err != nil {
		return err
	}
	if path == "" {
		stem := paths.NoDevice(paths.Part(k.Campaign.Title, "game", paths.Made), "game")
		path = filepath.Join(s.outDir(k.Campaign, "out"), stem+".zip")
	}
	var packed kit.Pack
	receipt, err := s.commit(k, func(_ context.Context, out kit.Output) (err error) {
		packed, err = k.Pack(path, out)
		return err
	})
	if err != nil {
		return err
	} else if len(receipt.Skipped) > 0 {
		return s.savedMeanwhile(receipt)
	}
	defer noteBackups(receipt)
	var names []string
	for _, file := range packed.Files {
		names = append(names, file.Name)
	}
	return printReport(s, report.Pack(packed, path, report.Names{}), struct {
		Path   string   `json:"path"`
		Files  []string `json:"files"`
		GMOnly []string `json:"gm_entries"`
	}{path, names, packed.GMOnly})
}

// unpack is init with --from.
func unpack(s session, dir, from string) error {
	if flag := s.firstSet(append([]string{"system", "language"}, packFlags...)...); flag != "" {
		return s.usagef("a pack has its own settings, so --from does not go with --%s: change them once it is unpacked", flag)
	}
	data, err := store.ReadLimited(from, kit.MaxPackBytes)
	if err != nil {
		return rules.Problems{{File: from, Message: "cannot open this: " + err.Error()}}
	}
	packed, err := kit.OpenPack(rules.File{Name: from, Data: data})
	if err != nil {
		return err
	}
	paths, err := store.Unpack(dir, packed)
	if err != nil {
		return err
	}
	return printReport(s, report.Unpack(packed, dir), struct {
		Files  []string `json:"files"`
		GMOnly []string `json:"gm_entries"`
	}{paths, packed.GMOnly})
}
