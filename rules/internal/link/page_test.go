package link_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"overcrit/rules"
	"overcrit/rules/internal/pairtest"
)

func TestPagesBecomeHandoutsAndTables(t *testing.T) {
	pairtest.Run(t, "testdata/pages", func(input *txtar.Archive) (result string) {
		files := fstest.MapFS{"rules/none.toml": {}}
		for _, file := range input.Files {
			files[file.Name] = &fstest.MapFile{Data: file.Data}
		}
		c, err := rules.LoadFS(files, ".")
		if err != nil {
			return pairtest.Problems(rules.ProblemsOf(err))
		}
		whose := map[bool]string{false: "the players'", true: "the GM's"}
		for _, h := range c.Handouts {
			result += fmt.Sprintf("handout %s, %s: %s\n", h.ID, whose[h.GMOnly], h.Name)
			for _, s := range h.Sections {
				result += "  " + sectionAsLine(s) + "\n"
			}
		}
		for _, table := range c.Tables {
			result += fmt.Sprintf("table %s, %s:", table.ID, whose[table.GMOnly])
			for _, row := range table.Rows {
				result += fmt.Sprintf(" %s=%q", table.Key(row), strings.TrimSpace(row.Title+" "+row.Text.String()))
			}
			result += "\n"
		}
		return result + pairtest.Problems(c.Warnings)
	})
}

func sectionAsLine(s rules.Section) string {
	line := fmt.Sprintf("%q %q", s.Title, s.Text.String())
	if s.Table != nil {
		line += " table " + s.Table.ID
	}
	if s.Chart != nil {
		line += fmt.Sprintf(" chart of %d rows", len(s.Chart.Rows))
	}
	return line
}
