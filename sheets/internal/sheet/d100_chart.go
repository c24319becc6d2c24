package sheet

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// damageCharts draws the damage chart, in as many parts as it takes to fit the page's width.
func damageCharts(l *look.Look, s *rules.D100, note string) (parts []*layout.Frame) {
	const labelWidth, digitWidth, padding = 26, 4, 3.3 // at the least size
	chart, longest := rules.DamageChart(s), 2
	for _, row := range chart.Rows {
		for _, cell := range row[1:] {
			longest = max(longest, len(cell[0].Text))
		}
	}
	for _, column := range chart.Columns[1:] {
		longest = max(longest, len([]rune(column.Title)))
	}
	rolls, most := len(chart.Columns)-1, int((l.Area().W-labelWidth)/(digitWidth*float64(longest)+padding))
	count, title := (rolls+most-1)/most, l.Words.Say("sheet.chart.title")
	for i := range count {
		parts = append(parts, damageChart(l, title, note, columnsOf(chart, 1+i*rolls/count, 1+(i+1)*rolls/count)))
		title = l.Words.Say("sheet.title_continued", "title", l.Words.Say("sheet.chart.title"))
	}
	return parts
}

// columnsOf returns a chart's labels, with its columns from one up to another.
func columnsOf(chart *rules.Chart, from, to int) *rules.Chart {
	part := &rules.Chart{Grid: true, Columns: slices.Concat(chart.Columns[:1], chart.Columns[from:to])}
	for _, row := range chart.Rows {
		part.Rows = append(part.Rows, slices.Concat(row[:1], row[from:to]))
	}
	return part
}

func damageChart(l *look.Look, title, note string, chart *rules.Chart) *layout.Frame {
	const leastSize, mostSize, sizesInPage = 7.5, 8, 96
	frame := headedChart(l, title, note, chart, l.Area().W, min(max(leastSize, l.Area().H/sizesInPage), mostSize))
	frame.Shared = true
	return frame
}
