package look

import (
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
)

// Spaces between blocks, in ems.
const (
	BeforeHeading   = 0.75
	BeforeParagraph = 0.26
	BeforeChart     = 0.3
)

// Spans gives prose its faces.
func (l *Look) Spans(spans ...rules.Span) []layout.Span {
	styled := make([]layout.Span, len(spans))
	for i, span := range spans {
		style := l.Body
		switch {
		case span.Bold && span.Italic:
			style = l.BoldItalic
		case span.Bold:
			style = l.Bold
		case span.Italic:
			style = l.Italic
		}
		styled[i] = layout.Span{Text: span.Text, Style: style}
	}
	return styled
}

// RunOn returns prose as spans for one cell or box, a paragraph to a line.
func (l *Look) RunOn(text rules.Text) (spans []layout.Span) {
	for i, paragraph := range text {
		if i > 0 {
			spans = append(spans, layout.Span{Text: "\n", Style: l.Body})
		}
		if paragraph.Marker != "" {
			spans = append(spans, layout.Span{Text: paragraph.Marker + " ", Style: l.Body})
		}
		spans = append(spans, l.Spans(paragraph.Spans...)...)
	}
	return spans
}

// Paragraphs returns prose as paragraphs and list items.
func (l *Look) Paragraphs(text rules.Text, at rules.Place) []layout.Paragraph {
	paragraphs := make([]layout.Paragraph, len(text))
	for i, paragraph := range text {
		paragraphs[i] = layout.Paragraph{
			Text:   layout.NewText(l.Spans(paragraph.Spans...)...),
			Marker: l.Bold.In(l.Accent).Text(paragraph.Marker),
			Before: BeforeParagraph, Origin: layout.Origin(at),
		}
	}
	return paragraphs
}

// Heading returns a section's title.
func (l *Look) Heading(title string, at rules.Place) layout.Heading {
	return layout.Heading{
		Text: l.Display.In(l.Accent).Scaled(1.25).Text(title), Rule: l.Accent,
		Before: BeforeHeading, Bookmark: title, Origin: layout.Origin(at),
	}
}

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

// Pips returns a severity as filled and empty dots, which read the same in grey. Unrated is "".
func Pips(severity int) string {
	if severity == 0 {
		return ""
	}
	return strings.Repeat("●", severity) + strings.Repeat("○", rules.MaxSeverity-severity)
}
