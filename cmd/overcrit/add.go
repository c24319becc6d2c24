package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/english"
	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

func addCommand() *cli.Command {
	return &cli.Command{
		Name:      "add",
		Usage:     "make a spreadsheet, a list or a Markdown page part of the campaign",
		ArgsUsage: "FILE...",
		Description: example("FILE is .csv, .tsv, .xlsx, .txt or .md. It becomes a handout, and each roll table in it can be a deck.\n"+
			"It is read afresh at every build. One from outside the campaign's folder is copied into it.",
			"add loot.csv house-rules.md"),
		Action: action(1, many, add),
	}
}

func add(s session) error {
	if s.IsSet("out") {
		return s.usagef("add writes only in the campaign's folder, so it takes no --out")
	}
	k, err := s.kit(loadRules)
	if err != nil {
		return err
	}
	var files []rules.File
	for _, name := range s.Args().Slice() {
		files = append(files, rules.File{Name: name})
	}
	var added []kit.Added
	// The campaign's other warnings would bury those about these files.
	receipt, err := store.Store{Dir: k.Campaign.Files.Dir}.Do(s.typed(), func(out kit.Output) (err error) {
		added, err = k.Add(files, out)
		return err
	})
	if err != nil {
		return err
	}
	tables := []kit.AddedTable{}
	for _, file := range added {
		if tables = append(tables, file.Tables...); len(file.Warnings) > 0 {
			fmt.Fprintln(stderr, file.Warnings)
		}
	}
	defer noteBackups(receipt)
	if s.Bool("json") {
		return printJSON(struct {
			Files  []kit.Added      `json:"files"`
			Tables []kit.AddedTable `json:"tables"`
		}{added, tables})
	}
	for _, file := range added {
		printAdded(file)
	}
	for _, file := range added {
		if !file.Known && !file.GMOnly {
			fmt.Fprintf(stdout, forPlayers, file.Handout, k.Campaign.Files.Settings.Name)
		}
	}
	if len(tables) > 0 {
		fmt.Fprintf(stdout, afterAdding, tables[0].ID, k.Campaign.Files.Settings.Name)
	}
	return nil
}

const forPlayers = `The players get %[1]q in a print job: to keep it secret, write audience = "gm" under [handouts.%[1]s] in %[2]s.
`

const afterAdding = `For cards, run "overcrit deck %[1]s"; [decks.%[1]s] in %[2]s puts them in the kit.
To correct a table, write any of these under [tables.%[1]s], or its own id, in that file:
    title = "…"    die = "2d6"    header = ["…", "…"]    card = { title = "COLUMN", stats = ["COLUMN"], text = ["COLUMN"] }
`

func printAdded(file kit.Added) {
	if file.From != "" {
		fmt.Fprintf(stdout, "copied %s to %s in the campaign's folder: edit that copy from now on\n", file.From, file.File)
	}
	verb := "is now"
	if file.Known {
		verb = "is already"
	}
	fmt.Fprintf(stdout, "%s %s the handout %q, which \"overcrit build\" prints\n", file.File, verb, file.Handout)
	for _, t := range file.Tables {
		fmt.Fprintf(stdout, "  table %s: %q, %s, %s", t.ID, t.Title, cmp.Or(t.Die, "no die"), english.Count(t.Rows, "row"))
		if slices.ContainsFunc(t.Columns, func(name string) bool { return name != "" }) {
			fmt.Fprintf(stdout, ", under %s", strings.Join(t.Columns, " | "))
		} else if len(t.Columns) > 0 {
			fmt.Fprintf(stdout, ", in %d columns", len(t.Columns))
		}
		fmt.Fprintln(stdout)
		for _, remark := range t.Remarks {
			fmt.Fprintln(stdout, "    "+remark)
		}
	}
}
