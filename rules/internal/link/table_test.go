package link_test

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"overcrit/rules"
	"overcrit/rules/internal/pairtest"
)

// Each TOML file of a case is tried by itself, as the settings of a campaign that has the other files.
// In those, \xNN stands for that byte.
func TestFilesBecomeTablesAndDecks(t *testing.T) {
	pairtest.Run(t, "testdata/tables", func(input *txtar.Archive) (result string) {
		files := fstest.MapFS{"rules/none.toml": {}}
		for _, file := range input.Files {
			files[file.Name] = &fstest.MapFile{Data: withBytes(string(file.Data))}
		}
		for _, file := range input.Files {
			if !strings.HasSuffix(file.Name, ".toml") {
				continue
			}
			files[rules.SettingsFile] = files[file.Name]
			c, err := rules.LoadFS(files, ".")
			if result += file.Name + "\n"; err != nil {
				result += pairtest.Problems(rules.ProblemsOf(err))
				continue
			}
			for _, link := range rules.Links(c) {
				if !link.Handout {
					result += deckAsLines(t, c, link)
				}
			}
			result += pairtest.Problems(c.Warnings)
		}
		return strings.ReplaceAll(result, "\u00a0", " ")
	})
}

func withBytes(text string) []byte {
	pieces := strings.Split(text, `\x`)
	data := []byte(pieces[0])
	for _, piece := range pieces[1:] {
		b, _ := strconv.ParseUint(piece[:2], 16, 8)
		data = append(append(data, byte(b)), piece[2:]...)
	}
	return data
}

// deckAsLines gives each row of a linked table with its number of cards in a deck of 20.
func deckAsLines(t *testing.T, c *rules.Campaign, link rules.Link) string {
	d, err := c.Deck(link.ID)
	d.Cards = 20
	dealt, undealt := d.Deal()
	if err = cmp.Or(err, undealt); err != nil {
		t.Fatal(err)
	}
	held := map[int]int{}
	for _, row := range dealt {
		held[row]++
	}
	lines := []string{fmt.Sprintf("%s: %q, %s, drawn %s", d.ID, d.Name, cmp.Or(d.Table.Roll(), "no die"), d.Draw)}
	for i, row := range d.Table.Rows {
		line := strings.TrimSpace(fmt.Sprintf("%d × %s", held[i], d.Table.Key(row)))
		for _, part := range [][2]string{
			{"title", row.Title}, {"stats", row.Stats.String()}, {"text", row.Text.String()}, {"back", row.Back.String()},
		} {
			if part[1] != "" {
				line += fmt.Sprintf(" %s=[%.70s]", part[0], strings.ReplaceAll(part[1], "\n", "/"))
			}
		}
		if row.Coloured {
			line += fmt.Sprintf(" #%06x", row.Colour)
		}
		lines = append(lines, line)
	}
	if link.Others != nil {
		lines = append(lines, "left: "+strings.Join(link.Others, ", "))
	}
	return "  " + strings.Join(append(lines, link.Remarks...), "\n    ") + "\n"
}
