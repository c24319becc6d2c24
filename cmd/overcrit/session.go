package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
)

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
		case c.NArg() > most && store.RequireCampaign(c.Args().Get(most)) == nil:
			return s.usagef("%s does not expect %q: to use that campaign, put -C before it", c.Command.Name, c.Args().Get(most))
		case c.NArg() > most:
			return s.usagef("%s does not expect %q", c.Command.Name, c.Args().Get(most))
		}
		if dir := s.String("campaign"); dir != "" && store.RequireCampaign(dir) == nil {
			if stderr = adviseIn(dir, stderr); !s.Bool("json") && c.Command.Name != "words" { // those are data
				stdout = adviseIn(dir, stdout)
			}
		}
		return do(s)
	}
}

func (s session) usagef(format string, args ...any) error {
	return usagef(s.Command.Name, format, args...)
}

// firstSet returns the first of some flags that was given, or "".
func (s session) firstSet(flags ...string) string {
	if i := slices.IndexFunc(flags, s.IsSet); i >= 0 {
		return flags[i]
	}
	return ""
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
