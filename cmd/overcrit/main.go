// Overcrit prints a tabletop game's kit: character sheets, handouts and card decks.
// Run "overcrit --help" for its commands.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

// The exit codes.
const (
	success  = 0
	badInput = 1
	badUsage = 2
)

func main() {
	delayFirstCollection()
	os.Exit(run(os.Args))
}

// delayFirstCollection lets the heap reach about 32 MB, not 4, before garbage is first collected.
// Most runs end sooner, and collecting cost them a quarter of their time. Longer ones go on as usual.
func delayFirstCollection() {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

func commands() []*cli.Command {
	return []*cli.Command{
		editCommand(), initCommand(), checkCommand(), buildCommand(), watchCommand(),
		pregenCommand(), sheetCommand(), importCommand(), statsCommand(),
		addCommand(), handoutCommand(), deckCommand(), encounterCommand(),
		printCommand(), calibrateCommand(), exportCommand(), packCommand(),
		diffCommand(), oddsCommand(), attackCommand(),
		wordsCommand(), undoCommand(), redoCommand(), upgradeCommand(), completionCommand(),
	}
}

func run(args []string) int {
	app := newApp()
	args, err := arrange(app, args)
	if err == nil {
		err = app.Run(args)
	}
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		fmt.Fprintln(stderr, problems)
		return badInput
	}
	if mistake, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(stderr, "overcrit: %v\n", mistake)
		return badUsage
	}
	if err != nil && !errors.Is(err, errReported) {
		fmt.Fprintf(stderr, "overcrit: %v\n", err)
	}
	if err != nil {
		return badInput
	}
	return success
}

// version is set by the linker in a release.
var version string

// release returns the version of a release, or else the one that the go command recorded.
func release() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && info.Main.Version != "(devel)" {
		version = info.Main.Version
	}
	return cmp.Or(version, "development")
}

// errReported fails a command that has already said why.
var errReported = errors.New("already reported")

func newApp() *cli.App {
	app := &cli.App{
		Name:  "overcrit",
		Usage: "print a tabletop game's kit: character sheets, handouts and card decks",
		Description: "\"overcrit edit\" does the whole job in your browser. To stay in the terminal, start with\n" +
			"\"overcrit build\" for the built-in kit, or \"overcrit init my-game\" for a campaign of your own.\n" +
			"Nothing goes straight to a printer: the commands make PDFs for you to print.\n" +
			"\"overcrit COMMAND --help\" shows a command's flags and an example.",
		Version:                   release(),
		Commands:                  commands(),
		HideHelpCommand:           true,
		DisableSliceFlagSeparator: true, // a path may hold a comma
		ExitErrHandler:            func(*cli.Context, error) {},
	}
	for _, command := range app.Commands {
		command.HideHelpCommand = true
		command.Flags = append(command.Flags, sharedFlags()...)
		command.OnUsageError = func(_ *cli.Context, err error, _ bool) error { return usagef(command.Name, "%v", err) }
	}
	return app
}
