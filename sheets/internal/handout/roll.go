package handout

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// rollTable returns a table with its keys, if it has any, and a column for each of its own.
func rollTable(l *look.Look, t *rules.Table) layout.Table {
	table := l.Table(t.At)
	table.PadY, table.Before = 0.16, 0.5
	keyed := len(t.Rows) > 0 && t.Key(t.Rows[0]) != ""
	if keyed {
		table.Columns = append(table.Columns, keyColumn(l, t))
	}
	table.Columns = append(table.Columns, resultColumns(l, t, keyed)...)
	table.Rows = make([]layout.TableRow, len(t.Rows))
	for i, row := range t.Rows {
		cells := make([]layout.Text, 0, len(table.Columns))
		if keyed {
			cells = append(cells, l.Bold.Text(t.Key(row)))
		}
		table.Rows[i] = layout.TableRow{Cells: append(cells, results(l, t, row)...), Origin: layout.Origin(row.At)}
	}
	return table
}

func keyColumn(l *look.Look, t *rules.Table) layout.Column {
	if slices.ContainsFunc(t.Rows, func(row rules.Row) bool { return t.Key(row) != l.Words.Range(row.Faces, t.Die) }) && t.Die.Count == 0 {
		return layout.Column{} // labels are not rolled
	}
	return layout.Column{Header: l.Caption.Text(cmp.Or(t.Roll(), l.Words.Say("page.roll"))), Align: layout.Centre}
}

func resultColumns(l *look.Look, t *rules.Table, keyed bool) (columns []layout.Column) {
	if len(t.Header) > 1 {
		for i, name := range t.Header {
			column := layout.Column{Header: l.Caption.Text(name), Grow: true}
			if i > 0 && holdsFigures(t, i) {
				column.Align, column.Grow = layout.Right, false
			}
			columns = append(columns, column)
		}
		return columns
	}
	column := layout.Column{Header: l.Caption.Text(strings.Join(t.Header, "")), Grow: true}
	if slices.ContainsFunc(t.Rows, func(row rules.Row) bool { return row.Severity > 0 }) {
		column.Header = layout.NewText(l.Styled(l.Caption, "page.result_rated", map[string]layout.Span{
			"mild": {Text: look.Pips(1), Style: pipStyle(l)}, "dire": {Text: look.Pips(rules.MaxSeverity), Style: pipStyle(l)},
		})...)
	} else if column.Header.Empty() && keyed && !keyColumn(l, t).Header.Empty() {
		column.Header = l.Caption.Text(l.Words.Say("page.result"))
	}
	return []layout.Column{column}
}

// holdsFigures reports whether a column is numbers, with at most a short unit after each.
func holdsFigures(t *rules.Table, column int) bool {
	const longestUnit = 3
	return !slices.ContainsFunc(t.Rows, func(row rules.Row) bool {
		if column >= len(row.Cells) {
			return false
		}
		cell := row.Cells[column].String()
		unit := strings.TrimLeft(cell, "0123456789.,+-−–—/% ")
		return len(unit) > longestUnit || unit != "" && (unit == cell || strings.ContainsFunc(unit, unicode.IsDigit))
	})
}

func results(l *look.Look, t *rules.Table, row rules.Row) (cells []layout.Text) {
	title, pips := l.Display.In(l.Accent), layout.Span{Text: look.Pips(row.Severity), Style: pipStyle(l)}
	if len(t.Header) < 2 || len(row.Cells) == 0 {
		text := row.Text
		if len(row.Cells) > 0 {
			text = row.Cells[0]
		}
		lead := []layout.Span{{Text: row.Title + " ", Style: title}, pips, {Text: " ", Style: l.Body}}
		return []layout.Text{layout.NewText(append(lead, l.RunOn(text)...)...)}
	}
	for i, cell := range row.Cells {
		spans := l.RunOn(cell)
		if len(spans) > 0 && row.Title != "" && strings.TrimSpace(spans[0].Text) == row.Title && cell[0].Spans[0].Bold {
			spans[0].Style = title
		}
		if i == 0 && row.Severity > 0 {
			spans = append(spans, layout.Span{Text: " ", Style: l.Body}, pips)
		}
		cells = append(cells, layout.NewText(spans...))
	}
	return cells
}

func pipStyle(l *look.Look) layout.Style { return l.Body.In(l.Accent).Scaled(0.82) }
