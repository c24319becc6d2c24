package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"net"
	"time"

	"github.com/urfave/cli/v2"
	"golang.org/x/sync/errgroup"

	"overcrit/cmd/internal/preview"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func watchCommand() *cli.Command {
	return &cli.Command{
		Name:  "watch",
		Usage: "rebuild on every save, with a preview in your browser",
		Description: example("Builds the kit, and again whenever you save the settings, the rules, a character, a tweak or a font.\n"+
			"Open the address that it prints: the page shows each document, marks those that changed and refreshes\n"+
			"by itself. After a mistake it shows the message over the last good pages. Only this computer can\n"+
			"reach the page, and it needs no network. Ctrl-C stops it.",
			"watch", "watch --tweak gritty.toml --port 9000"),
		Flags: append(cardFlags(),
			&cli.IntFlag{Name: "port", Value: 8100, Usage: "serve the preview on port `N`", DefaultText: "8100, or a free one if that is taken"},
			flatFlag(), forceFlag(),
		),
		Action: action(0, 0, watch),
	}
}

func watch(s session) error {
	if err := s.checkWatch(); err != nil {
		return err
	}
	listener, err := preview.Listen(s.Int("port"), !s.IsSet("port"))
	if err != nil {
		return fmt.Errorf("cannot use port %d (%w): give another --port, or leave it out", s.Int("port"), errors.Unwrap(err))
	}
	defer listener.Close()
	ctx, stop := s.interruptible()
	defer stop()

	site, report := preview.NewSite(), s.watchReporter(listener.Addr())
	watcher := preview.Watch{Build: s.rebuild, Retry: 2 * time.Second, Report: func(build preview.Build) {
		site.Show(build)
		report(build)
	}}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return site.Serve(ctx, listener) })
	group.Go(func() error { return watcher.Run(ctx) })
	return group.Wait()
}

// checkWatch finds the mistakes that no save could mend.
func (s session) checkWatch() error {
	if port := s.Int("port"); port < 0 || port > math.MaxUint16 {
		return s.usagef("--port is from 1 to %d, or 0 for any free one, not %d", math.MaxUint16, port)
	}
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
func (s session) rebuild() preview.Build {
	build := preview.Build{Files: []kit.Result{}}
	k, docs, err := s.wholeKit()
	var files []kit.Result
	if err == nil {
		to := kit.Target{Dir: s.outDir(k.Campaign, "out"), Force: s.Bool("force")}
		var receipt store.Receipt
		receipt, err = store.Store{Dir: k.Campaign.Files.Dir}.Do(s.typed(), func(out kit.Output) (err error) {
			files, err = k.Build(context.Background(), docs, to, out)
			return err
		})
		noteKept(receipt)
		files = receipt.Amend(files)
	}
	if build.Failed = err != nil; !build.Failed {
		build.Title, build.Files = k.Campaign.Title, files
		err = rules.Join(store.KeptProblems(files), k.Warnings())
	}
	problems := rules.ProblemsOf(err)
	build.Problems = append(rules.Problems{}, problems...)
	dir, err := s.campaignDir()
	if err != nil {
		dir = s.String("campaign") // its settings are gone for now
	}
	var c *rules.Campaign
	if k != nil {
		c = k.Campaign
	}
	build.Inputs = preview.InputsOf(dir, s.StringSlice("tweak"), c, problems)
	return build
}

// watchReporter tells the terminal of each build, and after the first, where the preview is.
func (s session) watchReporter(address net.Addr) func(preview.Build) {
	url, announced := fmt.Sprintf("http://%s/", address), false
	return func(build preview.Build) {
		if len(build.Problems) > 0 {
			fmt.Fprintln(stderr, build.Problems)
		}
		if s.Bool("json") {
			_ = printJSON(struct { // the page is still served if nobody reads this
				URL string `json:"url"`
				preview.Build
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
