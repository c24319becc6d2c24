package main

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// outFile returns --out if it names a file with the given ending, and fails if it names the other kind.
func (s session) outFile(ending string) (string, error) {
	out := s.String("out")
	switch given := strings.ToLower(filepath.Ext(out)); {
	case given == ending:
		return out, nil
	case given == ".pdf" || given == ".toml" || given == ".html":
		return "", s.usagef("%s writes %s files, so --out cannot be %q", s.Command.Name, ending, out)
	}
	return "", nil
}

// needOutFolder refuses an --out that names one file, for a command that writes several.
func (s session) needOutFolder() error {
	if file, err := s.outFile(".pdf"); file != "" || err != nil {
		return s.usagef("%s writes several files, so --out must be a folder, not %q", s.Command.Name, s.String("out"))
	}
	return nil
}

// outDir returns --out as a folder, or else the campaign's own folder of that name.
func (s session) outDir(c *rules.Campaign, usual string) string {
	if out := s.String("out"); out != "" {
		return out
	}
	return filepath.Join(c.Files.Dir, usual)
}

// target returns where --out sends so many files with an ending. Without it, they go in the campaign's usual folder.
func (s session) target(k *kit.Kit, ending, usual string, files int) (kit.Target, error) {
	file, err := s.outFile(ending)
	if file != "" && files != 1 {
		err = s.usagef("this makes %d files, so --out must be a folder, not %q", files, file)
	}
	return kit.Target{Dir: s.outDir(k.Campaign, usual), File: file, Force: s.Bool("force"), Progress: progress()}, err
}

// commit runs a job and gives the kit's warnings. Then it writes all the job's files, or none. Ctrl-C ends it tidily.
func (s session) commit(k *kit.Kit, job func(context.Context, kit.Output) error) (store.Receipt, error) {
	ctx, done := s.interruptible()
	defer done()
	return store.Store{Dir: k.Campaign.Files.Dir}.Do(s.typed(), func(out kit.Output) error {
		if err := job(ctx, out); err != nil {
			return err
		}
		return s.warn(k.Warnings())
	})
}

// typed returns the command and its arguments, for the history.
func (s session) typed() string {
	return strings.Join(append([]string{s.Command.Name}, s.Args().Slice()...), " ")
}

// write builds documents where --out says.
func (s session) write(k *kit.Kit, docs ...kit.Document) (results []kit.Result, err error) {
	ending := ".pdf"
	if len(docs) > 0 {
		ending = filepath.Ext(docs[0].File)
	}
	to, err := s.target(k, ending, "out", len(docs))
	if err != nil {
		return nil, err
	}
	receipt, err := s.commit(k, func(ctx context.Context, out kit.Output) (err error) {
		results, err = k.Build(ctx, docs, to, out)
		return err
	})
	noteBackups(receipt)
	return receipt.Amend(results), err
}

// interruptible returns a context that Ctrl-C ends. A second Ctrl-C ends the program at once.
func (s session) interruptible() (context.Context, func()) {
	ctx, stop := signal.NotifyContext(s.Context.Context, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
