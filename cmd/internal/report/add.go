package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"overcrit/cmd/internal/english"
	"overcrit/sheets/kit"
)

// The advice after adding files.
const (
	// PrintHandout and KeepSecret are about a handout's id, and UseTable a table's.
	PrintHandout Advice = "print a handout"
	KeepSecret   Advice = "keep a handout secret"
	UseTable     Advice = "use a table"
	// ReplaceNamesake is about the file that was added, and then those of its name in the campaign.
	ReplaceNamesake Advice = "replace a namesake"
)

// Add says what each file became, and who will see it.
func Add(files []kit.Added) (r Report) {
	var shared, firstTable Report
	for _, file := range files {
		if file.From != "" {
			r = append(r, say("copied %s to %s in the campaign's folder: edit that copy from now on", file.From, file.File))
		}
		verb := "is now"
		if file.Known {
			verb = "is already"
		}
		handout := say("%s %s the handout %q", file.File, verb, file.Handout).advise(PrintHandout, file.Handout)
		for _, table := range file.Tables {
			handout = handout.with(addedTable(table))
		}
		if r = append(r, handout); len(file.Namesakes) > 0 {
			r = append(r, Namesakes(file))
		}
		if file.GMOnly {
			shared = append(shared, say("Only the GM gets %q.", file.Handout))
		} else {
			shared = append(shared, say("The players get %q in a print job", file.Handout).advise(KeepSecret, file.Handout))
		}
		if firstTable == nil && len(file.Tables) > 0 {
			firstTable = Report{{Advice: UseTable, About: []string{file.Tables[0].ID}}}
		}
	}
	return slices.Concat(r, shared, firstTable)
}

// Namesakes gives the doubt about a file that has some. A client that tries the job first can ask with it.
func Namesakes(file kit.Added) Line {
	const doubt = "%s has the same name as %s in the campaign, but is not known to be a newer version"
	line := say(doubt, file.From, strings.Join(file.Namesakes, " and "))
	return line.as(Warning).advise(ReplaceNamesake, append([]string{file.From}, file.Namesakes...)...)
}

func addedTable(t kit.AddedTable) Line {
	called := strings.TrimSpace("table " + t.ID)
	line := say("%s: %q, %s, %s", called, t.Title, cmp.Or(t.Die, "no die"), english.Count(t.Rows, "row"))
	if slices.ContainsFunc(t.Columns, func(name string) bool { return name != "" }) {
		line.Text += ", under " + strings.Join(t.Columns, " | ")
	} else if len(t.Columns) > 0 {
		line.Text += fmt.Sprintf(", in %d columns", len(t.Columns))
	}
	for _, remark := range t.Remarks {
		line = line.with(Line{Text: remark})
	}
	return line
}
