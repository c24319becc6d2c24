package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"golang.org/x/term"

	"overcrit/cmd/internal/kit"
	"overcrit/rules"
)

// outFile returns --out if it names a file with the given ending, and fails if it names the other kind.
func (s session) outFile(ending string) (string, error) {
	out := s.String("out")
	switch given := strings.ToLower(filepath.Ext(out)); {
	case given == ending:
		return out, nil
	case given == ".pdf" || given == ".toml":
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

// write makes the jobs where --out says, after giving the campaign's warnings.
func (s session) write(c *rules.Campaign, jobs ...kit.Job) ([]kit.Result, error) {
	build, done := s.builder(c)
	defer done()
	file, err := s.outFile(".pdf")
	if err != nil {
		return nil, err
	}
	if file != "" && len(jobs) != 1 {
		return nil, s.usagef("this makes %d files, so --out must be a folder, not %q", len(jobs), file)
	}
	if file != "" {
		build.Dir, jobs[0].File = filepath.Split(file)
	}
	if err := s.warn(c); err != nil {
		return nil, err
	}
	return build.Run(jobs)
}

// builder returns a build that shows its progress, and that Ctrl-C ends tidily until done is called.
func (s session) builder(c *rules.Campaign) (build kit.Build, done func()) {
	ctx, done := s.interruptible()
	build = kit.Build{Dir: s.outDir(c, "out"), Force: s.Bool("force"), Stop: ctx.Done()}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		build.Progress = progress(time.Now())
	}
	return build, done
}

// interruptible returns a context that Ctrl-C ends. A second Ctrl-C ends the program at once.
func (s session) interruptible() (context.Context, func()) {
	ctx, stop := signal.NotifyContext(s.Context.Context, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// progress counts jobs on one line of the terminal, once a build has taken long enough to wonder about.
func progress(start time.Time) func(done, total int) {
	const patience = 300 * time.Millisecond
	return func(done, total int) {
		if time.Since(start) < patience {
			return
		}
		line := fmt.Sprintf("made %d of %d", done, total)
		if done == total {
			line = strings.Repeat(" ", len(line))
		}
		fmt.Fprintf(os.Stderr, "%s\r", line)
	}
}

// writeAndReport is write for a command whose result is its files.
func (s session) writeAndReport(c *rules.Campaign, jobs ...kit.Job) error {
	results, err := s.write(c, jobs...)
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
	return kit.Gather(err, kit.KeptProblems(results))
}

// printResults lists the files that were written, and counts those that were already right.
func printResults(results []kit.Result) {
	unchanged := 0
	for _, result := range results {
		if result.State == kit.Unchanged && len(results) > 1 {
			unchanged++
		} else if result.State != kit.Kept {
			fmt.Println(result)
		}
	}
	if unchanged > 0 {
		fmt.Printf("%s unchanged\n", kit.Count(unchanged, "file"))
	}
}
