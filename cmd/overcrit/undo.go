package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/report"
	"overcrit/cmd/internal/store"
)

func undoCommand() *cli.Command {
	const description = "Whatever a command replaces or deletes, overcrit keeps: the last %d commands, up to %d MiB.\n" +
		"Run undo again to go further back. If you have edited one of the files since, it changes nothing, and says so."
	return &cli.Command{
		Name:        "undo",
		Usage:       "take back the last command that changed your files",
		Description: example(fmt.Sprintf(description, store.MostSteps, store.MostBytes>>20), "undo --list"),
		Flags:       []cli.Flag{switchFlag("list", "", "show the history, newest first"), overEditsFlag()},
		Action:      action(0, 0, undo),
	}
}

func redoCommand() *cli.Command {
	return &cli.Command{
		Name:  "redo",
		Usage: "take back an undo",
		Description: example("Run it again for the undo before that. It works until another command changes your files.",
			"redo"),
		Flags:  []cli.Flag{overEditsFlag()},
		Action: action(0, 0, redo),
	}
}

func overEditsFlag() cli.Flag {
	return switchFlag("force", "", "go on even if a file has been edited since; the edited file is kept in the history")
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
	return reportReversal(s, report.Undo(step, report.Names{}), receipt, struct {
		Undone store.Step     `json:"undone"`
		Kept   []store.Backup `json:"kept"`
	}{step, append([]store.Backup{}, receipt.Backups...)})
}

func redo(s session) error {
	dir, err := s.campaignDir()
	if err != nil {
		return err
	}
	step, receipt, err := store.Store{Dir: dir}.Redo(s.Bool("force"))
	if err != nil {
		return err
	}
	return reportReversal(s, report.Redo(step, report.Names{}), receipt, struct {
		Redone store.Step     `json:"redone"`
		Kept   []store.Backup `json:"kept"`
	}{step, append([]store.Backup{}, receipt.Backups...)})
}

func reportReversal[T any](s session, r report.Report, receipt store.Receipt, result T) error {
	err := printReport(s, r, result)
	if !s.Bool("json") {
		printBackups(stdout, "what %s held until now is kept as %s\n", receipt.Backups)
	}
	return err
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
		fmt.Fprintf(stdout, "%s  %s%s\n", report.When(step), step.Command, note)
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
