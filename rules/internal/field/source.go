package field

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/words"
)

// A source is a table as fields and formulas see it.
type source struct {
	table *table.Table
	// columns have an id that a formula would use, and cells has each row's, by the keys of those.
	columns []names.Entry
	cells   []map[string]formula.Value
	rows    []formula.Row
}

// thousands finds the commas in a range such as 2,000-3,999.
var thousands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b,(\d{3})\b`) })

func oneLine(text prose.Text) string { return strings.Join(strings.Fields(text.String()), " ") }

func newSource(t *table.Table, w *words.Words) *source {
	s := &source{table: t}
	headers := t.Header
	if len(headers) == 0 {
		headers = []string{"Text"}
	}
	for _, header := range headers {
		s.columns = append(s.columns, names.Entry{ID: strings.ReplaceAll(names.Slug(header), "-", "_"), Name: header})
	}
	for _, row := range t.Rows {
		texts := []string{cmp.Or(oneLine(row.Text), row.Title)}
		if len(headers) > 1 {
			texts = make([]string, len(headers))
			for i, cell := range row.Cells[:min(len(row.Cells), len(texts))] {
				texts[i] = oneLine(cell)
			}
		}
		s.add(row, texts, w)
	}
	if s.column("name") == nil {
		s.columns = append(s.columns, names.Entry{ID: "name", Name: w.Say("formula.note.name")})
	}
	return s
}

// add names a row by its label, or else its title or its first cell. In a plain list, that cell may give its range.
func (s *source) add(row table.Row, texts []string, w *words.Words) {
	label := s.table.Key(row)
	faces, ranged := row.Faces, label == w.Range(row.Faces, s.table.Die) || label == w.Range(row.Faces, dice.Dice{})
	if ranged {
		label = ""
	} else if first, err := dice.ParseRange(thousands().ReplaceAllString(texts[0], "$1"), dice.Dice{}); err == nil && label == "" {
		faces, ranged = first, true
	}
	name := cmp.Or(label, row.Title, texts[0])
	cells := map[string]formula.Value{"name": formula.TextOf(name)}
	for i, column := range s.columns {
		cells[formula.Key(column.ID)] = formula.CellOf(texts[i])
	}
	s.cells = append(s.cells, cells)
	s.rows = append(s.rows, formula.Row{
		Name: name, Keys: slices.Compact([]string{formula.Key(name), formula.Key(cmp.Or(row.Title, texts[0]))}),
		Low: int64(faces.Low), High: int64(faces.High), Ranged: ranged,
		Cell: func(key string) formula.Value { return cells[key] },
	})
}

// RowNames returns what a choice or a formula would call each row of a table.
func RowNames(t *table.Table, w *words.Words) (all []string) {
	for _, row := range newSource(t, w).rows {
		all = append(all, row.Name)
	}
	return all
}

func (s *source) column(key string) *names.Entry {
	if i := slices.IndexFunc(s.columns, func(c names.Entry) bool { return c.ID != "" && formula.Key(c.ID) == key }); i >= 0 {
		return &s.columns[i]
	}
	return nil
}

// row returns the row of a name, or nil. s may be nil.
func (s *source) row(name string) *formula.Row {
	key := formula.Key(name)
	for i := 0; s != nil && i < len(s.rows); i++ {
		if s.rows[i].Keys[0] == key {
			return &s.rows[i]
		}
	}
	return nil
}

// choices lists each name once.
func (s *source) choices() (all []names.Entry) {
	seen := map[string]bool{"": true}
	for _, row := range s.rows {
		if !seen[row.Keys[0]] {
			all, seen[row.Keys[0]] = append(all, names.Entry{ID: row.Name, Name: row.Name}), true
		}
	}
	return all
}

// columnType says what a column holds. One with both numbers and words is left to be judged cell by cell.
func (s *source) columnType(column names.Entry) formula.Type {
	t, numbers, words := formula.Type{Label: column.Name}, 0, 0
	for _, cells := range s.cells {
		cell := cells[formula.Key(column.ID)]
		t.Texts = append(t.Texts, cell.Text)
		if cell.Kind == formula.Number {
			numbers++
		} else if !cell.IsBlank() {
			words++
		}
	}
	if numbers == 0 && words > 0 {
		t.Kind = formula.Text
	} else if words == 0 && numbers > 0 {
		t.Kind = formula.Number
	}
	return t
}
