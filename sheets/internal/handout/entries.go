package handout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// A list is a table or a chart as plain cells, which may print as a stat block for each row.
type list struct {
	header []string
	rows   []listRow
}

type listRow struct {
	key   string
	cells []rules.Text
	at    rules.Place
}

func listOfTable(t *rules.Table) list {
	all := list{header: t.Header}
	for _, row := range t.Rows {
		if len(row.Cells) != len(t.Header) {
			return list{}
		}
		all.rows = append(all.rows, listRow{t.Key(row), row.Cells, row.At})
	}
	return all
}

func listOfChart(chart *rules.Chart, at rules.Place) (all list) {
	for _, column := range chart.Columns {
		all.header = append(all.header, column.Title)
	}
	for _, row := range chart.Rows {
		cells := make([]rules.Text, len(row))
		for i, cell := range row {
			cells[i] = rules.Text{{Spans: cell}}
		}
		all.rows = append(all.rows, listRow{cells: cells, at: at})
	}
	return all
}

// A profile is what the cells of one column are like.
type profile struct {
	// filled counts those that say something, and letters all their characters.
	filled, letters int
	// named, bold and sentences count those that could be names, are all bold, and end as prose does.
	named, bold, sentences int
}

func (all list) profiles() []profile {
	const longestName = 60
	profiles := make([]profile, len(all.header))
	for i := range profiles {
		p, seen := &profiles[i], map[string]bool{}
		for _, row := range all.rows {
			words := row.cells[i].String()
			if isBlank(words) {
				continue
			}
			first, _ := utf8.DecodeRuneInString(words)
			length := utf8.RuneCountInString(words)
			p.filled, p.letters = p.filled+1, p.letters+length
			if strings.Count(words, " ") > 2 && strings.ContainsAny(words[len(words)-1:], ".!?") && !strings.HasSuffix(words, "ft.") {
				p.sentences++
			} else if unicode.IsLetter(first) && length <= longestName && !seen[words] {
				p.named, seen[words] = p.named+1, true
			}
			if spans := row.cells[i][0].Spans; len(spans) == 1 && spans[0].Bold && unicode.IsLetter(first) {
				p.bold++
			}
		}
	}
	return profiles
}

func isBlank(words string) bool { return strings.Trim(words, "-–— \u00a0") == "" }

func (p profile) isProse() bool { return 2*p.sentences > p.filled }

func (p profile) isText() bool {
	const longestStat = 45
	return p.isProse() || p.letters > longestStat*p.filled
}

// set returns the table that is made of a list, or else a stat block for each row. The table serves unless it is from
// a spreadsheet or a page, and is too wide for the paper or is a bestiary: names, several figures, and prose.
func (all list) set(l *look.Look, table layout.Table, size float64) (blocks []layout.Block) {
	const leastFigures, mostColumns = 3, 16
	typed := func(row listRow) bool { return row.at.File == "" || strings.HasSuffix(row.at.File, ".toml") }
	if len(all.header) <= leastFigures || all.header[len(all.header)-1] == "" && all.header[1] == "" ||
		!slices.ContainsFunc(all.rows, func(row listRow) bool { return !typed(row) }) {
		return []layout.Block{table}
	}
	profiles, rows := all.profiles(), len(all.rows)
	name := slices.IndexFunc(profiles, func(p profile) bool { return 2*p.bold > rows }) // as a card's title is
	if name < 0 {
		name = slices.IndexFunc(profiles, func(p profile) bool { return 5*p.named > 4*rows })
	}
	var texts, figures []int
	for i, p := range profiles {
		if i != name && p.isText() {
			texts = append(texts, i)
		} else if i != name {
			figures = append(figures, i)
		}
	}
	described := slices.ContainsFunc(texts, func(i int) bool { return profiles[i].isProse() && 2*profiles[i].filled > rows })
	bestiary := name >= 0 && described && len(figures) >= leastFigures
	_, readable := widthsOf(table)
	tooWide := readable*size > l.Area().W || len(all.header) > mostColumns
	if !bestiary && (!tooWide || name < 0 && texts == nil) {
		return []layout.Block{table}
	}
	// The main text comes first, and needs no label unless it is one of several that are alike.
	slices.SortStableFunc(texts, func(a, b int) int { return profiles[b].letters - profiles[a].letters })
	hasMain := len(texts) == 1 || len(texts) > 1 && profiles[texts[0]].letters > 2*profiles[texts[1]].letters
	if hasMain {
		slices.Sort(texts[1:])
	} else {
		slices.Sort(texts)
	}
	for _, row := range all.rows {
		title := row.key
		if name >= 0 {
			title = strings.TrimSpace(title + "\u2002" + row.cells[name].String())
		}
		blocks = append(blocks, l.StatBlock(title, all.stats(row, figures), all.text(l, row, texts, hasMain), row.at))
	}
	return blocks
}

// stats gives a cell that only repeats its column's name, as a tick would, once.
func (all list) stats(row listRow, columns []int) (stats []rules.BlockStat) {
	for _, i := range columns {
		stat := rules.BlockStat{Label: all.header[i], Value: strings.ReplaceAll(row.cells[i].String(), "\n", " ")}
		if stat.Label == stat.Value && stats != nil {
			stat.Label = ""
		}
		if !isBlank(stat.Value) {
			stats = append(stats, stat)
		}
	}
	return stats
}

func (all list) text(l *look.Look, row listRow, columns []int, hasMain bool) (text rules.Text) {
	for n, i := range columns {
		cell := row.cells[i]
		if isBlank(cell.String()) {
			continue
		}
		if label := strings.TrimSuffix(all.header[i], ":"); label != "" && (n > 0 || !hasMain) {
			label = l.Words.Say("table.label", "column", label)
			lead := rules.Paragraph{Spans: []rules.Span{{Text: label + " ", Bold: true}}}
			if cell[0].Marker == "" {
				lead.Spans, cell = append(lead.Spans, cell[0].Spans...), cell[1:]
			}
			text = append(text, lead)
		}
		text = append(text, cell...)
	}
	return text
}
