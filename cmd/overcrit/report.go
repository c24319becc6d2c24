package main

import (
	"fmt"
	"io"
	"path/filepath"

	"overcrit/cmd/internal/english"
	"overcrit/cmd/internal/report"
	"overcrit/rules"
)

// printReport shows what a job did. With --json it prints result instead, and only the report's warnings.
func printReport[T any](s session, r report.Report, result T) error {
	if s.Bool("json") {
		defer printLines(r.Warnings())
		return printJSON(result)
	}
	printLines(r)
	return nil
}

func printLines(r report.Report) {
	for _, line := range r {
		switch line.Kind {
		case report.Warning:
			printLine(stderr, line, "")
		case report.Section:
			fmt.Fprintln(stdout)
			fallthrough
		default:
			printLine(stdout, line, "")
		}
	}
}

func printLine(w io.Writer, line report.Line, indent string) {
	fmt.Fprintln(w, indent+line.Text+advice(line))
	for _, item := range line.Items {
		printLine(w, item, indent+"  ")
	}
}

// advice returns what follows a line's text: its way on, in commands and keys.
func advice(line report.Line) string {
	switch line.Advice {
	case report.PrintHandout:
		return `, which "overcrit build" prints`
	case report.KeepSecret:
		const keep = `: to keep it secret, write audience = "gm" under [handouts.%s] in %s.`
		return fmt.Sprintf(keep, line.About[0], rules.SettingsFile)
	case report.ReplaceNamesake:
		const replace = `, so nothing was replaced. If it is one, run "overcrit undo", then run: overcrit add --replace %s %s`
		return fmt.Sprintf(replace, english.Argument(line.About[1]), english.Argument(line.About[0]))
	case report.PrintStale:
		return "To print those too, use --changed with --decks, --no-gm=false or --no-gear-cards=false."
	case report.OpenPack:
		file := english.Argument(filepath.Base(line.About[0]))
		return fmt.Sprintf(`Another GM opens it with "overcrit init DIR --from %s".`, file)
	case report.TakeTheirs:
		return fmt.Sprintf("to take the sheet's: overcrit import %s --take %s", english.Argument(line.About[1]), english.Argument(line.About[0]))
	case report.Build:
		return fmt.Sprintf("Edit them in any text editor. Then, in %s, run: overcrit build", line.About[0])
	case report.UseTable:
		return fmt.Sprintf(usingTable, line.About[0], rules.SettingsFile)
	}
	return ""
}

const usingTable = `For cards, run "overcrit deck %[1]s"; [decks.%[1]s] in %[2]s puts them in the kit.
To correct a table, write any of these under [tables.%[1]s], or its own id, in that file:
    title = "…"    die = "2d6"    header = ["…", "…"]    card = { title = "COLUMN", stats = ["COLUMN"], text = ["COLUMN"] }`
