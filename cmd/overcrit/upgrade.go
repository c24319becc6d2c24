package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/english"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/sheets/kit"
)

func upgradeCommand() *cli.Command {
	return &cli.Command{
		Name:  "upgrade",
		Usage: "bring this release's built-in rules into a campaign, keeping your edits",
		Description: example("Takes each built-in entry that you have not changed or removed, and lists where you changed it too.\n"+
			"Your edits and notes stay as they are, and \"overcrit undo\" takes it all back.",
			"upgrade --dry-run", "upgrade"),
		Flags:  []cli.Flag{switchFlag("dry-run", "", "list what would change, and write nothing")},
		Action: action(0, 0, upgrade),
	}
}

func upgrade(s session) error {
	if s.IsSet("out") {
		return s.usagef("upgrade changes the campaign's own files, so it takes no --out; to look first, use --dry-run")
	}
	k, err := s.kit(rules.LoadFS)
	if err != nil {
		return err
	}
	if k.Campaign.Files.Dir == "" {
		return errors.New("there is no campaign here to upgrade: run this in its folder, or give that with -C")
	}
	var merged edit.Merged
	var receipt store.Receipt
	if s.Bool("dry-run") {
		merged, err = k.Upgrade(&kit.Draft{FS: k.Campaign.FS()})
	} else {
		receipt, err = s.commit(k, func(_ context.Context, out kit.Output) (err error) {
			merged, err = k.Upgrade(out)
			return err
		})
	}
	if err != nil {
		return err
	}
	defer noteBackups(receipt)
	if s.Bool("json") {
		return printJSON(merged)
	}
	printUpgrade(merged, s.Bool("dry-run"))
	return nil
}

func printUpgrade(merged edit.Merged, dryRun bool) {
	if len(merged.Changes)+len(merged.Conflicts) == 0 {
		fmt.Fprintln(stdout, "there is nothing to take: the campaign is up to date")
		return
	}
	byFile := map[string][]edit.Difference{}
	var files []string
	for _, d := range merged.Changes {
		if byFile[d.File] = append(byFile[d.File], d); len(byFile[d.File]) == 1 {
			files = append(files, d.File)
		}
	}
	slices.Sort(files)
	for _, file := range files {
		fmt.Fprintln(stdout, file)
		printAlike(byFile[file])
	}
	if len(merged.Conflicts) > 0 {
		fmt.Fprintln(stdout, "\nNot taken")
		printConflicts(merged.Conflicts, "built-in", longestBuiltin)
	}
	changes, kept := english.Count(len(merged.Changes), "change"), english.Count(len(merged.Conflicts), "other")
	if dryRun {
		fmt.Fprintf(stdout, "\nwould take %s and leave %s; nothing was written\n", changes, kept)
	} else {
		fmt.Fprintf(stdout, "\ntook %s and left %s\n", changes, kept)
	}
}

// longestBuiltin cuts short only what is as long as a whole handout.
const longestBuiltin = 1000

// printAlike gives one line to a key that is added to many entries, such as an emblem to every row.
func printAlike(changes []edit.Difference) {
	const mostListed = 4
	pattern := func(d edit.Difference) string {
		parts := strings.Split(d.Key, ".")
		if len(parts) < 4 || d.Ours != "" || strings.HasPrefix(d.Theirs, "{") {
			return d.Key
		}
		parts[len(parts)-2] = "*"
		return strings.Join(parts, ".")
	}
	counts := map[string]int{}
	for _, d := range changes {
		counts[pattern(d)]++
	}
	for _, d := range changes {
		if alike := pattern(d); counts[alike] > mostListed {
			fmt.Fprintf(stdout, "  %s: added to %d entries\n", alike, counts[alike])
			counts[alike] = 0
		} else if counts[alike] > 0 {
			printChanges(d)
		}
	}
}

// upgradeHint is check's mention of an upgrade, if there is one to take.
func upgradeHint(c *rules.Campaign) rules.Problems {
	changes := rules.Upgradable(c)
	if changes == 0 {
		return nil
	}
	return rules.Problems{{
		Message: fmt.Sprintf("this release has %s to the built-in rules that the campaign lacks", english.Count(changes, "change")),
		Hint:    `"overcrit upgrade --dry-run" lists them, and "overcrit upgrade" takes them and keeps your edits`,
	}}
}
