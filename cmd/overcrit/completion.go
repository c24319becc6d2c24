package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a script that completes commands and flags in your shell",
		ArgsUsage: "SHELL",
		Description: example("SHELL is bash, zsh, fish or powershell. Save the script, and load it from your shell's start-up file.",
			"completion bash"),
		Action: action(1, 1, completion),
	}
}

// A shell's script has a slot for the commands, and one for a line of flags for each command.
type shell struct{ script, flagsLine string }

const bashCompletion = `_overcrit() {
	local words="%s" typed=${COMP_WORDS[COMP_CWORD]}
	if ((COMP_CWORD > 1)); then
		[[ $typed == -* ]] || return 0
		case ${COMP_WORDS[1]} in
%s		esac
	fi
	COMPREPLY=($(compgen -W "$words" -- "$typed"))
}
complete -o default -F _overcrit overcrit
`

const bashFlags = "\t\t%s) words=\"%s\" ;;\n"

const powershellCompletion = `Register-ArgumentCompleter -Native -CommandName overcrit -ScriptBlock {
	param($typed, $line)
	$commands = '%s'
	$flags = @{
%s	}
	$words = if ($typed -like '-*') { $flags["$($line.CommandElements[1])"] } elseif ($line.CommandElements.Count -le 1 + [bool]$typed) { $commands }
	"$words" -split ' ' | Where-Object { $_ -and $_ -like "$typed*" }
}
`

func completion(s session) error {
	name := strings.ToLower(s.Args().First())
	if name == "fish" {
		script, err := s.App.ToFishCompletion()
		// The cli package marks each flag with -f, which has fish offer no paths anywhere in its command.
		fmt.Fprint(stdout, strings.ReplaceAll(script, " -f -l ", " -l "))
		return err
	}
	chosen, known := map[string]shell{
		"bash":       {bashCompletion, bashFlags},
		"zsh":        {"autoload -Uz compinit bashcompinit && compinit && bashcompinit\n" + bashCompletion, bashFlags},
		"powershell": {powershellCompletion, "\t\t'%s' = '%s'\n"},
	}[name]
	if !known {
		return s.usagef("SHELL is bash, zsh, fish or powershell, not %q", name)
	}
	var lines strings.Builder
	for _, command := range s.App.VisibleCommands() {
		fmt.Fprintf(&lines, chosen.flagsLine, command.Name, "--"+strings.Join(flagNames(command.Flags), " --"))
	}
	_, err := fmt.Fprintf(stdout, chosen.script, strings.Join(commandNames(s.App), " "), &lines)
	return err
}
