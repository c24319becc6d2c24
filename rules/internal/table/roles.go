package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// roles say which columns make a card's title, stat line and text. title is −1 if none does.
type roles struct {
	title       int
	stats, text []int
}

// The usual names of a column of titles, and of one whose text needs no label.
const (
	titleNames = " name title item object spell weapon armour creature monster encounter event location treasure trinket card titel gegenstand "
	textNames  = " text description desc effect effects details detail notes note result results outcome beschreibung wirkung effekt ergebnis "
)

// In characters.
const longestTitle, longestStat = 60, 28

func isNamed(list, header string) bool {
	return header != "" && strings.Contains(list, " "+names.Fold(header)+" ")
}

// A column is what the cells under one header are like.
type column struct {
	header string
	// longest is in characters. worded, bold and ended count the cells that have letters, are all bold, and end a sentence.
	longest, worded, bold, ended, distinct int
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
		return isNamed(textNames, c.header) || 2*c.worded <= rows || (c.header == "" || len(others) == 1) && c.longest > 2*first.longest && c.isText(rows)
	})
	if (list || described) && 2*first.distinct > rows && 2*first.ended <= rows {
		return free[0]
	}
	return -1
}

// readRoles takes the roles that the GM gave under card, and chooses the rest.
func readRoles(t *Table, card *tree.Table, drafts []draft) roles {
	title, stats, text := card.Get("title"), card.Get("stats"), card.Get("text")
	titles := findColumns(t, title)
	r := roles{title: -1, stats: findColumns(t, stats), text: findColumns(t, text)}
	if len(titles) > 1 {
		title.Fail("a card's title is one column", "name one, and put the others in stats or text")
	} else if len(titles) == 1 {
		r.title = titles[0]
	}
	if len(t.Header) < 2 {
		return r
	}
	columns, rows := describe(t, drafts)
	free := slices.DeleteFunc(upTo(len(columns)), func(i int) bool { return slices.Contains(slices.Concat(titles, r.stats, r.text), i) })
	if !title.Exists() {
		r.title = chooseTitle(columns, free, rows, t.unnumbered)
	}
	for _, i := range free {
		switch short := !columns[i].isText(rows); {
		case i == r.title:
		case !stats.Exists() && (text.Exists() || short && r.title >= 0):
			r.stats = append(r.stats, i)
		case !text.Exists():
			r.text = append(r.text, i)
		}
	}
	return r
}

// findColumns reads the names or numbers of columns.
func findColumns(t *Table, list tree.Value) (found []int) {
	for _, item := range list.Items(MaxColumns) {
		typed := item.Text()
		i := slices.IndexFunc(t.Header, func(header string) bool { return names.Fold(header) == names.Fold(typed) })
		number, _ := strconv.Atoi(typed)
		switch {
		case typed == "":
		case i >= 0:
			found = append(found, i)
		case number >= 1 && number <= len(t.Header):
			found = append(found, number-1)
		case t.Header == nil:
			item.Fail(fmt.Sprintf("unknown column %q", typed), `name the table's columns first, as in header = ["Name", "Worth"]`)
		default:
			item.Unknown("column", typed, func() []string { return t.Header })
		}
	}
	return found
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
	row.Cells = cells
	return row
}

func oneLine(text prose.Text) string { return strings.ReplaceAll(text.String(), "\n", " ") }

// isBlank reports whether a cell says nothing that a card needs.
func isBlank(cell prose.Text) bool { return strings.Trim(cell.String(), "-–— ") == "" }

func (t *Table) label(column int) []prose.Span {
	if t.Header[column] == "" {
		return nil
	}
	return []prose.Span{{Text: t.words.Say("table.label", "column", strings.TrimSuffix(t.Header[column], ":")), Bold: true}, {Text: "\u00a0"}}
}

func (r roles) statLine(t *Table, cells []prose.Text) prose.Text {
	var line []prose.Span
	for _, i := range r.stats {
		if isBlank(cells[i]) {
			continue
		}
		if line != nil {
			line = append(line, prose.Span{Text: "\u00a0· "})
		}
		line = append(append(line, t.label(i)...), prose.Span{Text: oneLine(cells[i])})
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
