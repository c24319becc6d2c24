package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/store"
)

func undoCommand() *cli.Command {
	return &cli.Command{
		Name:  "undo",
		Usage: "take back the last command that changed your files",
		Description: example(fmt.Sprintf("Whatever a command replaces or deletes, overcrit keeps: the last %d commands, up to %d MiB.\n"+
			"Run undo again to go further back. If you have edited one of the files since, it changes nothing, and says so.", store.MostSteps, store.MostBytes>>20),
			"undo --list"),
		Flags: []cli.Flag{
			switchFlag("list", "", "show the history, newest first"),
			switchFlag("force", "", "go on even if a file has been edited since; the edited file is kept in the history"),
		},
		Action: action(0, 0, undo),
	}
}

func undo(s session) error {
	dir, err := s.campaignDir()
	if err != nil {
		return err
	}
	files := store.Store{Dir: dir}
	if s.Bool("list") {
		return s.listHistory(files.History())
	}
	step, receipt, err := files.Undo(s.Bool("force"))
	if err != nil {
		return err
	}
	if s.Bool("json") {
		return printJSON(struct {
			Undone store.Step     `json:"undone"`
			Kept   []store.Backup `json:"kept"`
		}{step, append([]store.Backup{}, receipt.Backups...)})
	}
	fmt.Fprintf(stdout, "took back %q, from %s\n", step.Command, when(step))
	for _, change := range step.Changes {
		verb := "put back"
		if change.Copy == "" {
			verb = "removed"
		}
		fmt.Fprintf(stdout, "  %s %s\n", verb, change.Path)
	}
	printBackups(stdout, "what %s held until now is kept as %s\n", receipt.Backups)
	return nil
}

func (s session) listHistory(steps []store.Step) error {
	if s.Bool("json") {
		return printJSON(struct {
			History []store.Step `json:"history"`
		}{steps})
	}
	if len(steps) == 0 {
		fmt.Fprintln(stdout, "the history is empty: no command has changed your files here")
	}
	for _, step := range steps {
		note := ""
		if step.Undone {
			note = " (taken back)"
		}
		fmt.Fprintf(stdout, "%s  %s%s\n", when(step), step.Command, note)
		for _, change := range step.Changes {
			if change.Copy == "" {
				fmt.Fprintf(stdout, "  made %s\n", change.Path)
			} else {
				fmt.Fprintf(stdout, "  the old %s is %s\n", change.Path, change.Copy)
			}
		}
	}
	return nil
}

func when(step store.Step) string { return step.Time.Local().Format("2 Jan 2006 15:04") }
