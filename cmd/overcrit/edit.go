package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net"

	"github.com/pkg/browser"
	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/store"
	"overcrit/cmd/internal/workbench"
)

func editCommand() *cli.Command {
	return &cli.Command{
		Name:      "edit",
		Usage:     "open the workbench: the whole job in your browser",
		ArgsUsage: "[DIR]",
		Description: example("Shows the party, rules, tables and handouts as forms beside their pages, and prints for game night.\n"+
			"It saves as you type, into the campaign's own files, and has undo. With no campaign it offers to start\n"+
			"one. Only this computer can reach it, only by the address that it prints, and it needs no network.\n"+
			"Ctrl-C stops it. It takes no --tweak, --out, --paper or --ink-saver: use its Settings and Print tabs.",
			"edit", "edit my-game --no-open"),
		Flags:  []cli.Flag{portFlag(8101), switchFlag("no-open", "", "only print the address, and start no browser")},
		Action: action(0, 1, openWorkbench),
	}
}

func portFlag(usual int) cli.Flag {
	return &cli.IntFlag{Name: "port", Value: usual, Usage: "serve the page on port `N`", DefaultText: fmt.Sprintf("%d, or a free one if that is taken", usual)}
}

// listen opens the port that the flag asks for.
func (s session) listen() (net.Listener, error) {
	port := s.Int("port")
	if port < 0 || port > math.MaxUint16 {
		return nil, s.usagef("--port is from 1 to %d, or 0 for any free one, not %d", math.MaxUint16, port)
	}
	listener, err := workbench.Listen(port, !s.IsSet("port"))
	if err != nil {
		return nil, fmt.Errorf("cannot use port %d (%w): give another --port, or leave it out", port, errors.Unwrap(err))
	}
	return listener, nil
}

func openWorkbench(s session) error {
	for _, flag := range []string{"tweak", "out", "paper", "ink-saver"} {
		if s.IsSet(flag) {
			return s.usagef("edit works on the campaign's own files, so it takes no --%s: that is on its Settings and Print pages", flag)
		}
	}
	dir := cmp.Or(s.Args().First(), s.String("campaign"))
	named := dir != ""
	if store.IsFile(dir) {
		return s.usagef("%s is a file: give the campaign's folder", dir)
	} else if !named {
		nearest, err := store.NearestCampaign()
		if dir = cmp.Or(nearest, "."); err != nil {
			return err
		}
	}
	listener, err := s.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	ctx, done := s.interruptible()
	defer done()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	bench := workbench.NewBench(dir, named, stop)
	defer bench.Close()
	url := fmt.Sprintf("http://%s/#key=%s", listener.Addr(), bench.Secret)
	if s.Bool("json") {
		err = printJSON(struct {
			URL string `json:"url"`
		}{url})
	} else {
		_, err = fmt.Fprintf(stdout, "%s\nThe workbench is at that address. Leave this window open while you work; Ctrl-C stops it.\n", url)
	}
	if err != nil {
		return err
	}
	if !s.Bool("no-open") {
		go openBrowser(url) // some openers return only when the browser closes
	}
	return workbench.Serve(ctx, listener, bench)
}

func openBrowser(url string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(url); err != nil {
		fmt.Fprintln(stderr, "No browser could be started: copy that address into one.")
	}
}
