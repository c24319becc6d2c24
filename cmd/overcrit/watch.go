package main

import (
	"context"
	"fmt"
	"io/fs"
	"net"
	"path/filepath"
	"slices"
	"time"

	"github.com/urfave/cli/v2"
	"golang.org/x/sync/errgroup"

	"overcrit/cmd/internal/store"
	"overcrit/cmd/internal/workbench"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func watchCommand() *cli.Command {
	return &cli.Command{
		Name:  "watch",
		Usage: "rebuild on every save, and show the pages in your browser",
		Description: example("Builds the kit, and again whenever you save a file that it is made from.\n"+
			"Open the address that it prints: the page shows each document, marks those that changed and refreshes\n"+
			"by itself. After a mistake it shows the message over the last good pages. Only this computer can\n"+
			"reach the page, and it needs no network. Ctrl-C stops it.\n"+
			"It is for use beside a text editor; \"overcrit edit\" has forms as well.",
			"watch", "watch --tweak gritty.toml --port 9000"),
		Flags:  append(cardFlags(), portFlag(8100), flatFlag(), forceFlag()),
		Action: action(0, 0, watch),
	}
}

func watch(s session) error {
	if err := s.checkWatch(); err != nil {
		return err
	}
	listener, err := s.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	ctx, stop := s.interruptible()
	defer stop()

	site, report := workbench.NewSite(), s.watchReporter(listener.Addr())
	watcher := workbench.Watch{Build: s.rebuild, Retry: 2 * time.Second, Report: func(build workbench.Build) {
		site.Show(build)
		report(build)
	}}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return workbench.Serve(ctx, listener, site) })
	watcher.Run(ctx)
	return group.Wait()
}

// checkWatch finds the mistakes that no save could mend.
func (s session) checkWatch() error {
	if err := s.needOutFolder(); err != nil {
		return err
	}
	// The flags are tried on the built-in rules, which cannot be at fault.
	c, err := s.campaign(func(fs.FS, string, ...string) (*rules.Campaign, error) { return rules.LoadRules("") })
	if err != nil {
		return err
	}
	return s.setCardOptions(c)
}

// rebuild is the build command, with its problems kept as data.
func (s session) rebuild(inputs fs.FS) workbench.Build {
	build := workbench.Build{Files: []kit.Result{}}
	_, _ = fs.Stat(inputs, filepath.ToSlash(filepath.Join(s.String("campaign"), rules.SettingsFile))) // so that it is seen if it appears
	k, docs, err := s.wholeKit(func(_ fs.FS, dir string, tweaks ...string) (*rules.Campaign, error) {
		return rules.LoadFS(inputs, dir, tweaks...)
	})
	var files []kit.Result
	if err == nil {
		to := kit.Target{Dir: s.outDir(k.Campaign, "out"), Force: s.Bool("force")}
		var receipt store.Receipt
		receipt, err = store.Store{Dir: k.Campaign.Files.Dir}.Do(s.typed(), func(out kit.Output) (err error) {
			files, err = k.Build(context.Background(), slices.Concat(docs, kit.WebSheets(docs)), to, out)
			return err
		})
		noteBackups(receipt)
		files = receipt.Amend(files)
	}
	if build.Failed = err != nil; !build.Failed {
		build.Kit, build.Files = k, files[:len(docs)]                                                                       // scripts take every one for a PDF
		build.Job, _ = fs.ReadFile(inputs, filepath.ToSlash(filepath.Join(s.outDir(k.Campaign, "out"), workbench.JobFile))) // there may be none
		err = rules.Join(keptProblems(files), k.Warnings())
	}
	build.Problems = append(rules.Problems{}, rules.ProblemsOf(err)...)
	return build
}

// watchReporter tells the terminal of each build, and after the first, where the preview is.
func (s session) watchReporter(address net.Addr) func(workbench.Build) {
	url, announced := fmt.Sprintf("http://%s/", address), false
	return func(build workbench.Build) {
		if len(build.Problems) > 0 {
			fmt.Fprintln(stderr, build.Problems)
		}
		if s.Bool("json") {
			_ = printJSON(struct { // the page is still served if nobody reads this
				URL string `json:"url"`
				workbench.Build
			}{url, build})
			return
		}
		printResults(build.Files)
		if build.Failed {
			fmt.Fprintln(stdout, "not built: mend that and save again")
		}
		if !announced {
			fmt.Fprintf(stdout, "\nOpen %s in a browser. Watching for saves; Ctrl-C stops.\n", url)
			announced = true
		}
		fmt.Fprintln(stdout)
	}
}
