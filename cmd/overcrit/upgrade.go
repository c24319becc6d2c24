package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/english"
	"overcrit/cmd/internal/report"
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
	return printReport(s, report.Upgrade(merged, s.Bool("dry-run"), report.Names{}), merged)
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
