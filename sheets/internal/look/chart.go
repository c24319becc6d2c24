package look

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
)

// Table returns an empty table in the house style.
func (l *Look) Table(at rules.Place, columns ...layout.Column) layout.Table {
	table := layout.Table{Columns: columns, Stripe: l.Shade, Rule: l.Faint, Before: BeforeChart, Origin: layout.Origin(at)}
	if l.Outline {
		table.Hairline = l.Hairline
	}
	return table
}

// Chart returns a computed or typed chart as a table, or as a grid with its bold figures marked.
func (l *Look) Chart(chart *rules.Chart, at rules.Place) layout.Block {
	table := l.Table(at)
	for _, column := range chart.Columns {
		set := layout.Column{Header: l.Caption.Text(column.Title), Grow: !column.Figures && !column.Rolls}
		if column.Figures {
			set.Align = layout.Right
		} else if column.Rolls {
			set.Align = layout.Centre
		}
		if chart.Grid {
			set.Header = l.Bold.Text(column.Title)
		}
		table.Columns = append(table.Columns, set)
	}
	// Spare width goes to the words only where they are most of the chart; figures look better spread out.
	if !slices.ContainsFunc(chart.Columns[min(1, len(chart.Columns)):], func(c rules.Column) bool { return !c.Figures && !c.Rolls }) && len(chart.Columns) > 2 {
		table.Columns[0].Grow = false
	}
	for _, row := range chart.Rows {
		table.Rows = append(table.Rows, l.chartRow(row, chart.Grid))
	}
	if chart.Grid {
		table.PadY = 0.06
		return layout.Grid{Table: table}
	}
	if chart.Pairs {
		return inPairs(table)
	}
	return table
}

func (l *Look) chartRow(cells []rules.Cell, grid bool) layout.TableRow {
	row := layout.TableRow{Cells: make([]layout.Text, len(cells))}
	if grid {
		row.Fills = make([]layout.Colour, len(cells))
	}
	for i, cell := range cells {
		spans := l.Spans(cell...)
		if grid && i > 0 && len(cell) == 1 && cell[0].Bold {
			spans[0].Style.Colour, row.Fills[i] = l.Accent, l.Wash()
		}
		row.Cells[i] = layout.NewText(spans...)
	}
	return row
}

// inPairs sets the second half of a narrow table beside the first.
func inPairs(table layout.Table) layout.Table {
	half := (len(table.Rows) + 1) / 2
	gutter := []layout.Column{{}}
	table.Columns = slices.Concat(table.Columns, gutter, table.Columns)
	for i, row := range table.Rows[half:] {
		table.Rows[i].Cells = slices.Concat(table.Rows[i].Cells, make([]layout.Text, len(gutter)), row.Cells)
	}
	table.Rows = table.Rows[:half]
	return table
}
