package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// roles say which columns make a card's title, back, stat line and text.
type roles struct {
	title, back int
	stats, text []int
	// flags are the stats that only say yes or no. Each prints as its name, or not at all.
	flags []int
}

// The usual names of a column of titles, and of one whose text needs no label.
const (
	titleNames = " name title item object spell weapon armour creature monster encounter event location treasure trinket card titel gegenstand "
	textNames  = " text description desc effect effects details detail notes note result results outcome beschreibung wirkung effekt ergebnis "
)

// In characters.
const (
	longestTitle, longestStat = 60, 28
	// A table with text as long as crowdingText needs its cards' room for that. A stat may then be as long as
	// longestCrowdedStat, if its column is mostly short.
	crowdingText, longestCrowdedStat = 400, 160
)

func isNamed(list, header string) bool {
	return header != "" && strings.Contains(list, " "+names.Fold(header)+" ")
}

// A column is what the cells under one header are like.
type column struct {
	header string
	// longest and length, which is of all its cells, are in characters.
	longest, length int
	// These count the cells that are filled, have letters, are all bold, end a sentence, say yes or no, and differ.
	filled, worded, bold, ended, flagged, distinct int
}

func describe(t *Table, drafts []draft) (columns []column, rows int) {
	for i, header := range t.Header {
		c, seen := column{header: header}, map[string]bool{}
		rows = 0
		for _, d := range drafts {
			if d.Cells == nil {
				continue
			}
			words := d.Cells[i].String()
			rows, seen[words], c.longest = rows+1, true, max(c.longest, utf8.RuneCountInString(words))
			if c.length += utf8.RuneCountInString(words); !IsBlank(words) {
				c.filled++
			}
			if _, isFlag := readFlag(words, header); isFlag {
				c.flagged++
			}
			if strings.ToLower(words) != strings.ToUpper(words) {
				c.worded++
			}
			if strings.HasSuffix(words, ".") && strings.Count(words, " ") > 1 {
				c.ended++
			}
			if len(d.Cells[i]) == 1 && !slices.ContainsFunc(d.Cells[i][0].Spans, func(s prose.Span) bool { return !s.Bold }) {
				c.bold++
			}
		}
		c.distinct = len(seen)
		columns = append(columns, c)
	}
	return columns, rows
}

func (c column) isText(rows int) bool {
	return isNamed(textNames, c.header) || c.longest > longestStat || 2*c.ended > rows
}

// isMostlyShort reports whether a column is short phrases, though a few may run on, as a spell's components do.
func (c column) isMostlyShort() bool {
	const longestUsual = 40
	return !isNamed(textNames, c.header) && c.longest <= longestCrowdedStat && c.length <= longestUsual*c.filled &&
		2*c.ended <= c.filled
}

// readFlag reads a cell that says yes or no. Repeating its column's name says yes.
func readFlag(cell, header string) (yes, ok bool) {
	const longest = 30
	if len(cell) > longest {
		return false, false
	}
	word := " " + strings.ToLower(cell) + " "
	yes = cell != "" && (strings.EqualFold(cell, header) || strings.Contains(" yes true y x ✓ ja wahr ", word))
	return yes, yes || IsBlank(cell) || strings.Contains(" no false n nein falsch ", word)
}

// chooseTitle prefers a column that is named or set as titles are. Failing that, it takes the first column of
// distinct short words, if the others are plainly about it: columns that are all alike are alternatives.
func chooseTitle(columns []column, free []int, rows int, list bool) int {
	free = slices.DeleteFunc(slices.Clone(free), func(i int) bool { return columns[i].longest > longestTitle || 2*columns[i].worded <= rows })
	for _, marked := range []func(column) bool{
		func(c column) bool { return isNamed(" name title titel ", c.header) },
		func(c column) bool { return 2*c.bold > rows },
		func(c column) bool {
			words := strings.Fields(c.header)
			return len(words) > 0 && isNamed(titleNames, words[len(words)-1]) && 2*c.ended <= rows
		},
	} {
		if i := slices.IndexFunc(free, func(i int) bool { return marked(columns[i]) }); i >= 0 {
			return free[i]
		}
	}
	if len(free) == 0 {
		return -1
	}
	free = free[max(0, slices.IndexFunc(free, func(i int) bool { return !isNamed(" text description desc notes details ", columns[i].header) })):]
	first := columns[free[0]]
	// A title loses its column's name, so the name of a column that may be one of several alternatives needs stronger signs.
	others := slices.Delete(slices.Clone(columns), free[0], free[0]+1)
	described := slices.ContainsFunc(others, func(c column) bool {
		return isNamed(textNames, c.header) || 2*c.worded <= rows ||
			(c.header == "" || len(others) == 1) && c.longest > 2*first.longest && c.isText(rows)
	})
	if (list || described) && 2*first.distinct > rows && 2*first.ended <= rows {
		return free[0]
	}
	return -1
}

// readRoles takes the roles that the GM gave under card, and chooses the rest.
// The unprinted columns have done their work already, and get a role only if the GM gives them one.
func readRoles(t *Table, card *tree.Table, drafts []draft, unprinted []int) roles {
	title, stats, text := card.Get("title"), card.Get("stats"), card.Get("text")
	titles := t.columns(title)
	r := roles{title: none, back: t.column(card.Get("back")), stats: t.columns(stats), text: t.columns(text)}
	if len(titles) > 1 {
		title.Fail("a card's title is one column", "name one, and put the others in stats or text")
	} else if len(titles) == 1 {
		r.title = titles[0]
	}
	if len(t.Header) < 2 {
		if r.back != none {
			card.Get("back").Fail("the table's only column cannot go on the back", "give it another, for the face")
		}
		return r
	}
	columns, rows := describe(t, drafts)
	taken := slices.Concat(titles, r.stats, r.text, unprinted, []int{r.back})
	free := slices.DeleteFunc(upTo(len(columns)), func(i int) bool { return slices.Contains(taken, i) })
	if !title.Exists() {
		r.title = chooseTitle(columns, free, rows, t.unnumbered)
	}
	// Rows that state other titles would print those in that column's place.
	isTitled := r.title >= 0
	if isTitled && !title.Exists() && !slices.ContainsFunc(drafts, func(d draft) bool {
		return d.value.Linked() || d.Title == "" || d.Title == d.cell(r.title)
	}) {
		r.title = none
	}
	crowded := slices.ContainsFunc(columns, func(c column) bool { return c.longest >= crowdingText })
	for i, c := range columns {
		if crowded && c.flagged == rows && c.header != "" {
			r.flags = append(r.flags, i)
		}
	}
	for _, i := range free {
		switch short := !columns[i].isText(rows) || crowded && columns[i].isMostlyShort(); {
		case i == r.title:
		case !stats.Exists() && (text.Exists() || short && isTitled):
			r.stats = append(r.stats, i)
		case !text.Exists():
			r.text = append(r.text, i)
		}
	}
	return r
}

// apply makes a row's card from its cells, or its cells from its card. A title or text that the row states is kept.
func (r roles) apply(t *Table, row Row) Row {
	if len(t.Header) < 2 {
		if len(row.Text) == 0 && row.Cells != nil {
			row.Text = row.Cells[0]
		}
		if row.Cells = nil; row.Title == "" && r.title == 0 {
			row.Title, row.Text = oneLine(row.Text), nil
		} else if row.Title == "" {
			row.Title, row.Text = prose.CutTitle(row.Text)
		}
		return row
	}
	cells, stated := slices.Clone(row.Cells), row.Text
	if cells == nil {
		cells = make([]prose.Text, len(t.Header))
	}
	if r.title >= 0 && row.Title == "" {
		row.Title = cells[r.title].String()
	}
	if r.back != none && !isBlank(cells[r.back]) {
		row.Back = cells[r.back]
	}
	row.Stats = r.statLine(t, cells)
	if len(stated) == 0 {
		row.Text = r.labelled(t, cells)
	} else if len(r.text) > 0 {
		cells[r.text[0]] = stated
	} else {
		cells[len(cells)-1] = slices.Concat(cells[len(cells)-1], stated)
	}
	switch {
	case row.Title == "":
		if len(r.text) == 1 {
			row.Title, row.Text = prose.CutTitle(row.Text)
		}
	case r.title >= 0:
		cells[r.title] = styled(plain(row.Title), true, false)
	default:
		cells[0] = prose.RunIn([]prose.Span{{Text: row.Title + " ", Bold: true}}, cells[0])
	}
	if row.Title == "" && len(row.Stats)+len(row.Text) == 0 && row.Picture == "" {
		row.Text = plain("—")
	}
	row.Cells = cells
	return row
}

func oneLine(text prose.Text) string { return strings.ReplaceAll(text.String(), "\n", " ") }

// isBlank reports whether a cell says nothing that a card needs.
func isBlank(cell prose.Text) bool { return IsBlank(cell.String()) }

func (t *Table) label(column int) []prose.Span {
	if t.Header[column] == "" {
		return nil
	}
	return []prose.Span{{Text: t.words.Say("table.label", "column", strings.TrimSuffix(t.Header[column], ":")), Bold: true}, {Text: "\u00a0"}}
}

func (r roles) statLine(t *Table, cells []prose.Text) prose.Text {
	var line []prose.Span
	for _, i := range r.stats {
		stat := append(t.label(i), prose.Span{Text: oneLine(cells[i])})
		if slices.Contains(r.flags, i) {
			if yes, _ := readFlag(cells[i].String(), t.Header[i]); !yes {
				continue
			}
			stat = []prose.Span{{Text: strings.TrimRight(t.Header[i], "?:"), Bold: true}}
		} else if isBlank(cells[i]) {
			continue
		}
		if line != nil {
			line = append(line, prose.Span{Text: "\u00a0· "})
		}
		line = append(line, stat...)
	}
	if line == nil {
		return nil
	}
	return prose.Text{{Spans: line}}
}

// labelled returns the columns of text, each after its name unless it is plainly the card's main text.
func (r roles) labelled(t *Table, cells []prose.Text) (text prose.Text) {
	for n, i := range r.text {
		if label := t.label(i); isBlank(cells[i]) {
			continue
		} else if label == nil || n == 0 && isNamed(textNames, t.Header[i]) || len(r.text) == 1 && r.title < 0 {
			text = append(text, cells[i]...)
		} else {
			label[1].Text = " "
			text = append(text, prose.RunIn(label, cells[i])...)
		}
	}
	return text
}
