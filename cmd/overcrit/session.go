package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func sharedFlags() []cli.Flag {
	const category = "For every command:"
	return []cli.Flag{
		&cli.StringFlag{Name: "campaign", Aliases: []string{"C"}, Category: category, Usage: "use the campaign in `DIR`, not the one that you are in"},
		&cli.StringSliceFlag{Name: "tweak", Category: category, KeepSpace: true, Usage: "lay the changes in `FILE` over the rules; may be repeated"},
		&cli.StringFlag{Name: "out", Category: category, Usage: "write to `PATH`: a file if it ends in .pdf or .toml, else a folder"},
		&cli.StringFlag{Name: "paper", Category: category, Usage: "print on `PAPER`: a4 or letter, or phone for a handout"},
		switchFlag("ink-saver", category, "print black on white, with no large fills"),
		switchFlag("json", category, "give the result as JSON"),
	}
}

func switchFlag(name, category, usage string) *cli.BoolFlag {
	return &cli.BoolFlag{Name: name, Category: category, Usage: usage, DisableDefaultText: true}
}

// example returns a command's description: what it does, then command lines to try.
func example(description string, lines ...string) string {
	return description + "\n\nExample:\n   overcrit " + strings.Join(lines, "\n   overcrit ")
}

// A session is one run of a command.
type session struct{ *cli.Context }

// many is the count of arguments for a command that takes any number.
const many = 1 << 30

// action returns a command's action, which takes from least to most arguments.
func action(least, most int, do func(session) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		s := session{c}
		switch {
		case c.NArg() < least:
			return s.usagef("%s needs %s", c.Command.Name, c.Command.ArgsUsage)
		case c.NArg() > most:
			return s.usagef("%s does not expect %q", c.Command.Name, c.Args().Get(most))
		}
		return do(s)
	}
}

func (s session) usagef(format string, args ...any) error {
	return usagef(s.Command.Name, format, args...)
}

// campaignDir returns the folder given, or else the nearest one from here up that holds a campaign, or "".
func (s session) campaignDir() (string, error) {
	if dir := s.String("campaign"); dir != "" {
		return dir, store.RequireCampaign(dir)
	}
	return store.NearestCampaign()
}

// A loader is rules.LoadFS, or loadRules for a command that a mistake in a character should not stop.
type loader func(fsys fs.FS, dir string, tweaks ...string) (*rules.Campaign, error)

func loadRules(fsys fs.FS, dir string, tweaks ...string) (*rules.Campaign, error) {
	return rules.Loader{NoParty: true}.Load(fsys, dir, tweaks...)
}

// loaderFor leaves the party out if every one of who is a file.
func loaderFor(who []string) loader {
	if slices.ContainsFunc(who, func(name string) bool { return !store.IsFile(name) }) {
		return rules.LoadFS
	}
	return loadRules
}

// paper returns --paper in lower case, or "".
func (s session) paper() (string, error) {
	paper := strings.ToLower(s.String("paper"))
	if !slices.Contains([]string{"", "a4", "letter"}, paper) && (paper != "phone" || s.Command.Name != "handout") {
		return "", s.usagef("--paper is a4 or letter, or phone for the handout command, not %q", paper)
	}
	return paper, nil
}

// campaign loads the campaign with its tweaks, and lays the flags over its settings.
// If only characters have mistakes, it returns the rest of the campaign too.
func (s session) campaign(load loader) (*rules.Campaign, error) {
	if _, err := s.paper(); err != nil {
		return nil, err
	}
	dir, err := s.campaignDir()
	if err != nil {
		return nil, err
	}
	c, err := load(rules.Disk(), dir, s.StringSlice("tweak")...)
	if c != nil {
		s.applyLook(c)
	}
	return c, err
}

func (s session) applyLook(c *rules.Campaign) {
	c.Paper = cmp.Or(strings.ToLower(s.String("paper")), c.Paper)
	if s.IsSet("ink-saver") {
		c.InkSaver = s.Bool("ink-saver")
	}
	if s.IsSet("flat") {
		c.Flat = s.Bool("flat")
	}
}

// kit is campaign, made ready to print.
func (s session) kit(load loader) (*kit.Kit, error) {
	c, err := s.campaign(load)
	if err != nil {
		return nil, err
	}
	return kit.New(c)
}

// warn prints warnings. With --strict they fail the command.
func (s session) warn(warnings rules.Problems) error {
	if len(warnings) == 0 {
		return nil
	}
	if s.Bool("strict") {
		return strictly(warnings)
	}
	fmt.Fprintln(stderr, warnings)
	return nil
}

// printHints gives advice that is less than a warning.
func printHints(hints rules.Problems) {
	for _, hint := range hints {
		hint.Warning = false
		hint.Message = "note: " + hint.Message
		fmt.Fprintln(stderr, hint)
	}
}

func strictly(problems rules.Problems) rules.Problems {
	problems = slices.Clone(problems)
	for i := range problems {
		problems[i].Warning = false
	}
	return problems
}

// freshSeed returns a seed for a run that was given none, short enough to type again.
func freshSeed() int64 { return rand.Int64N(1 << 31) }
