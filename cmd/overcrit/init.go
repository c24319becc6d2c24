package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
)

func initCommand() *cli.Command {
	return &cli.Command{
		Name:      "init",
		Usage:     "start a campaign of your own",
		ArgsUsage: "DIR",
		Description: example("Writes the settings, the complete rules and a sample character for each system,\n"+
			"ready to edit. With --system own, it writes a small game to make your own instead,\n"+
			"and with --from, another GM's game. It overwrites nothing.",
			"init my-game", "init my-game --system d100 --paper letter", "init long-road --system own",
			"init meine-runde --language de"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "system", Usage: "print only one `SYSTEM`: d20, d100, or own for a game of your own"},
			&cli.StringFlag{Name: "language", Usage: "print the pages in `LANGUAGE`: en, or de for German"},
			&cli.StringFlag{Name: "from", Usage: "start from the game in `FILE`, a zip file that pack made"},
		},
		Action: action(1, 1, initCampaign),
	}
}

func initCampaign(s session) error {
	dir, system := s.Args().First(), s.String("system")
	if s.IsSet("from") {
		return unpack(s, dir, s.String("from"))
	}
	paper, err := s.paper()
	if err != nil {
		return err
	}
	if s.IsSet("language") && s.String("language") == "" {
		return s.usagef("--language needs a code, such as de")
	}
	starter, err := rules.Starter(dir, system, paper, s.String("language"))
	if err != nil {
		return s.usagef("%v", err)
	}
	files, err := store.Start(dir, starter)
	if err != nil {
		return err
	}
	if s.Bool("json") {
		return printJSON(struct {
			Files []string `json:"files"`
		}{files})
	}
	for _, file := range files {
		fmt.Fprintln(stdout, "wrote", file)
	}
	fmt.Fprintf(stdout, "\nEdit them in any text editor. To add a character, copy sample-character.toml into characters/.\nThen, in %s, run: overcrit build\n", dir)
	return nil
}
