package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

// A usageError is a mistake on the command line.
type usageError struct{ command, message string }

func usagef(command, format string, args ...any) error {
	return usageError{command, fmt.Sprintf(format, args...)}
}

func (e usageError) Error() string {
	return fmt.Sprintf("%s\nsee \"%s\"", e.message, strings.Join(strings.Fields("overcrit "+e.command+" --help"), " "))
}

// arrange rewrites a command line as program, command, flags, "--", arguments. Flags may be typed
// anywhere, but the cli package silently takes those after an argument for more arguments.
func arrange(app *cli.App, args []string) ([]string, error) {
	program, words := args[0], args[1:]
	if len(words) > 0 && (words[0] == "help" || words[0] == "version") {
		words = append(slices.Clone(words[1:]), "--"+words[0])
	}
	at := 0
	for at < len(words) && isFlag(words[at]) {
		at += wordsTaken(findFlag(allFlags(app), words[at]), words[at])
	}
	if at >= len(words) {
		return append([]string{program}, words...), checkBare(words)
	}
	command := app.Command(words[at])
	if command == nil {
		return nil, usagef("", "unknown command %q%s", words[at], didYouMean(words[at], commandNames(app), ""))
	}
	flags, operands, err := separate(command, slices.Concat(words[:at], words[at+1:]))
	if slices.Contains(flags, "--help") || slices.Contains(flags, "-h") {
		return []string{program, command.Name, "--help"}, nil
	}
	return slices.Concat([]string{program, command.Name}, flags, []string{"--"}, operands), err
}

// checkBare checks a command line that has only flags.
func checkBare(words []string) error {
	for _, word := range words {
		if !slices.Contains([]string{"help", "h", "version", "v"}, flagName(word)) {
			return usagef("", "%s needs a command%s", word, didYouMean(flagName(word), []string{"help", "version"}, "--"))
		}
	}
	return nil
}

func separate(command *cli.Command, words []string) (flags, operands []string, err error) {
	known := append(slices.Clip(command.Flags), cli.HelpFlag)
	for len(words) > 0 {
		word := words[0]
		if word == "--" {
			return flags, append(operands, words[1:]...), nil
		}
		if !isFlag(word) {
			operands, words = append(operands, word), words[1:]
			continue
		}
		flag := findFlag(known, word)
		taken := wordsTaken(flag, word)
		switch {
		case flag == nil:
			return nil, nil, usagef(command.Name, "%s has no flag %s%s", command.Name, word, didYouMean(flagName(word), flagNames(known), "--"))
		case taken > len(words):
			return nil, nil, usagef(command.Name, "%s needs a value", word)
		}
		given, err := inDecimal(command, flag, words[:taken])
		if err != nil {
			return nil, nil, err
		}
		flags, words = append(flags, given...), words[taken:]
	}
	return flags, operands, nil
}

// inDecimal rewrites a flag that takes a whole number, for the cli package would read 010 as eight and refuse 08.
func inDecimal(command *cli.Command, flag cli.Flag, words []string) ([]string, error) {
	switch flag.(type) {
	case *cli.IntFlag, *cli.Int64Flag:
		_, typed, _ := strings.Cut(strings.Join(words, "="), "=")
		n, err := strconv.ParseInt(typed, 10, 64)
		if err != nil {
			return nil, usagef(command.Name, "--%s takes a whole number, not %q", flag.Names()[0], typed)
		}
		return []string{fmt.Sprintf("--%s=%d", flag.Names()[0], n)}, nil
	}
	return words, nil
}

func isFlag(word string) bool { return len(word) > 1 && word[0] == '-' }

func flagName(word string) string {
	name, _, _ := strings.Cut(strings.TrimLeft(word, "-"), "=")
	return name
}

func commandNames(app *cli.App) (names []string) {
	for _, command := range app.VisibleCommands() {
		names = append(names, command.Name)
	}
	return names
}

func flagNames(flags []cli.Flag) (names []string) {
	for _, flag := range flags {
		names = append(names, flag.Names()[0])
	}
	return names
}

func allFlags(app *cli.App) (flags []cli.Flag) {
	for _, command := range app.Commands {
		flags = append(flags, command.Flags...)
	}
	return flags
}

func findFlag(flags []cli.Flag, word string) cli.Flag {
	for _, flag := range flags {
		if slices.Contains(flag.Names(), flagName(word)) {
			return flag
		}
	}
	return nil
}

func wordsTaken(flag cli.Flag, word string) int {
	if valued, ok := flag.(cli.DocGenerationFlag); ok && valued.TakesValue() && !strings.Contains(word, "=") {
		return 2
	}
	return 1
}

func didYouMean(typed string, choices []string, prefix string) string {
	if meant := rules.Closest(typed, choices); meant != "" {
		return fmt.Sprintf(": did you mean %q?", prefix+meant)
	}
	return ""
}
