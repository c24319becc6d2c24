package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"overcrit/cmd/internal/english"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// writeAndReport is write for a command whose result is its files.
func (s session) writeAndReport(k *kit.Kit, docs ...kit.Document) error {
	results, err := s.write(k, docs...)
	if err != nil {
		return err
	}
	if s.Bool("json") {
		err = printJSON(struct {
			Files []kit.Result `json:"files"`
		}{results})
	} else {
		printResults(results)
	}
	return rules.Join(err, keptProblems(results))
}

// printResults lists the files that were written, and counts those that were already right.
// The GM's lie in one folder with the players', so it names them too.
func printResults(results []kit.Result) {
	unchanged := 0
	var secret []string
	for _, result := range results {
		if result.GMOnly && result.State != kit.Unchanged {
			secret = append(secret, filepath.Base(result.Path))
		}
		if result.State == kit.Unchanged && len(results) > 1 {
			unchanged++
		} else if result.State != kit.Kept {
			fmt.Fprintln(stdout, describeResult(result))
		}
	}
	if unchanged > 0 {
		fmt.Fprintf(stdout, "%s unchanged\n", english.Count(unchanged, "file"))
	}
	if len(secret) > 0 && len(results) > 1 {
		fmt.Fprintln(stdout, "for the GM only, so do not hand out:", strings.Join(secret, ", "))
	}
}

func describeResult(r kit.Result) string {
	switch {
	case r.State == kit.Unchanged:
		return r.Path + " is unchanged"
	case r.State == kit.Created && r.Pages == 0:
		return "wrote " + r.Path + " (for phones)"
	case r.Pages == 0:
		return "changed " + r.Path
	case r.State == kit.Created:
		return fmt.Sprintf("wrote %s (%s)", r.Path, english.Count(r.Pages, "page"))
	case len(r.ChangedPages) == 0:
		return fmt.Sprintf("changed %s (nothing to print again)", r.Path)
	}
	return fmt.Sprintf("changed %s (%s)", r.Path, english.Numbers("page", r.ChangedPages))
}

// noteBackups says where the history has put what a command replaced.
func noteBackups(receipt store.Receipt) {
	printBackups(stderr, "kept the old %s as %s\n", receipt.Backups)
	if len(receipt.Backups) > 0 {
		fmt.Fprintln(stderr, `"overcrit undo" takes this back`)
	}
}

// savedMeanwhile is the error of a command whose one file was skipped.
func (s session) savedMeanwhile(receipt store.Receipt) error {
	const message = "%s was saved while the job was being made, so it was not replaced: %s again"
	return fmt.Errorf(message, receipt.Skipped[0], s.Command.Name)
}

// keptProblems returns a problem for each sheet that a build did not replace, or nil.
func keptProblems(results []kit.Result) error {
	var errs []error
	for _, result := range results {
		if result.State == kit.Kept {
			errs = append(errs, rules.Problems{{
				File: result.Path, Message: "someone has saved over this sheet, so it was not replaced",
				Hint: fmt.Sprintf("take what they typed with \"overcrit import %s --update\", or replace it with --force, which keeps a copy", english.Argument(result.Path)),
			}})
		}
	}
	return rules.Join(errs...)
}

// printBackups gives a line to each of a few copies, and one to many, which would bury what the command did.
func printBackups(w io.Writer, format string, backups []store.Backup) {
	const mostListed = 3
	if len(backups) > mostListed {
		fmt.Fprintf(w, "kept the old versions of %d files in %s\n", len(backups), filepath.Dir(backups[0].Copy))
		return
	}
	for _, backup := range backups {
		fmt.Fprintf(w, format, backup.Path, backup.Copy)
	}
}
