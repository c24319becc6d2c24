package handout

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// A Chart is rows of cells under a header.
type Chart struct {
	Columns []Column
	Rows    [][]Cell
	// Grid marks a look-up chart: labels down the side, and equal columns of figures in which bold ones matter.
	Grid bool
	// Pairs marks a narrow list that is set twice across its column where there is room.
	Pairs bool
}

// A Column holds words unless it is one of Figures, which line up on the right, or of Rolls, which are centred.
type Column struct {
	Title          string
	Figures, Rolls bool
}

// A Cell is styled words.
type Cell []prose.Span

func plain(text string) Cell { return Cell{{Text: text}} }
func bold(text string) Cell  { return Cell{{Text: text, Bold: true}} }

func labels(title string) Column  { return Column{Title: title} }
func numbers(title string) Column { return Column{Title: title, Figures: true} }
func rolls(title string) Column   { return Column{Title: title, Rolls: true} }

// cellOf runs paragraphs together, a line each.
func cellOf(text prose.Text) (cell Cell) {
	for i, paragraph := range text {
		if i > 0 {
			cell = append(cell, prose.Span{Text: "\n"})
		}
		if paragraph.Marker != "" {
			cell = append(cell, prose.Span{Text: paragraph.Marker + " "})
		}
		cell = append(cell, paragraph.Spans...)
	}
	return cell
}

// alignNumbers marks the columns that hold nothing but numbers.
func (c *Chart) alignNumbers() {
	for i := range c.Columns {
		c.Columns[i].Figures = i > 0 && !slices.ContainsFunc(c.Rows, func(row []Cell) bool {
			text := strings.TrimSuffix(prose.Text{{Spans: row[i]}}.String(), "%")
			_, err := exact.Parse(text)
			return err != nil && text != ""
		})
	}
}

// centreRolls marks a first column of ranges.
func (c *Chart) centreRolls() {
	c.Columns[0].Rolls = len(c.Columns) > 1 && !slices.ContainsFunc(c.Rows, func(row []Cell) bool {
		_, err := dice.ParseRange(prose.Text{{Spans: row[0]}}.String(), dice.D100)
		return err != nil
	})
}

func chartOf[T any](columns []Column, entries []T, row func(T) []Cell) *Chart {
	chart := &Chart{Columns: columns}
	for _, entry := range entries {
		chart.Rows = append(chart.Rows, row(entry))
	}
	return chart
}

// leadIn starts text with a bold name, and any aside in italics.
func leadIn(name, aside string, text prose.Text) prose.Text {
	lead := []prose.Span{{Text: name, Bold: true}, {Text: " "}}
	if aside != "" {
		lead = append(lead, prose.Span{Text: aside + " ", Italic: true})
	}
	return prose.RunIn(lead, text)
}

// A computed part of a section is a chart, or paragraphs that follow its text.
type computed struct {
	chart *Chart
	text  prose.Text
	// needless marks a chart that no longer counts, in a section whose words still do.
	needless bool
}

// Charts are those that one game works out from its rules.
type Charts struct {
	named func(name string, w *words.Words) computed
	// creatures lists them all, or only those that players may see.
	creatures func(w *words.Words, all bool) *Chart
}

// ChartNames returns what a section's chart may be.
func ChartNames() []string {
	return slices.Concat(slices.Sorted(maps.Keys(d20Charts)), slices.Sorted(maps.Keys(d100Charts)), []string{d20Creatures, d100Creatures})
}

// addComputed reports false if the list to be charted is empty.
func addComputed(section *Section, value tree.Value, rules Rules) (listed bool) {
	all := ChartNames()
	i := slices.IndexFunc(all, func(name string) bool { return names.Fold(name) == names.Fold(value.Text()) })
	if i < 0 {
		value.Unknown("chart", value.Text(), ChartNames)
		return true
	}
	var result computed
	switch system, _, _ := strings.Cut(all[i], "."); {
	case rules.Charts[system] == nil:
		value.Fail(fmt.Sprintf("the chart %q needs the %s rules, and this campaign has none", all[i], system), "remove the section, or put those rules back")
	case !rules.Sound:
	case isCreatureChart(all[i]):
		result.chart = creatureChart(system, rules)
	default:
		result = rules.Charts[system].named(all[i], rules.Words)
	}
	section.Chart, section.Text = result.chart, append(section.Text, result.text...)
	return !rules.Sound || result.needless || len(result.text) > 0 || result.chart != nil && len(result.chart.Rows) > 0 && len(result.chart.Columns) > 1
}
