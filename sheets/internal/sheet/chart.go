package sheet

import (
	"fmt"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const (
	chartSize       = 7.6
	chartLabelWidth = 24
)

// damageCharts draws the damage chart, in as many parts as it takes to fit the page's width.
func damageCharts(l *look.Look, s *rules.D100) (parts []*layout.Frame) {
	chart, longest := rules.DamageChart(s), 2
	for _, row := range chart.Rows {
		for _, cell := range row[1:] {
			longest = max(longest, len(cell[0].Text))
		}
	}
	for _, column := range chart.Columns[1:] {
		longest = max(longest, len([]rune(column.Title)))
	}
	rolls, most := len(chart.Columns)-1, int((l.Area().W-chartLabelWidth)/(4.2*float64(longest)+2.6))
	count := (rolls + most - 1) / most
	for i := range count {
		parts = append(parts, damageChart(l, s, chart, 1+i*rolls/count, 1+(i+1)*rolls/count))
	}
	return parts
}

// damageChart draws the columns from one up to another.
func damageChart(l *look.Look, s *rules.D100, chart *rules.Chart, from, to int) *layout.Frame {
	height := min(10.2, l.Area().H/72)
	frame := layout.NewFrame(l.Area().W, headingHeight+1+height*float64(len(chart.Rows)+1))
	frame.Shared = true
	space, title := layout.Rect{W: frame.W, H: frame.H}, "Damage you take"
	if from > 1 {
		title += ", continued"
	}
	note := fmt.Sprintf("Bold results stun: a round for each full %d. Beyond the chart: (roll + AC) × AC ÷ %d, halves up, at least 0.", s.DamagePerStunRound, s.Chart.Divisor)
	frame.Label(l.Body.In(l.Faint).Text(note), drawHeading(l, frame, title, cutTop(&space, headingHeight)), hintSize, layout.Right)

	line := cutTop(&space, height)
	frame.Label(l.Caption.Text(chart.Columns[0].Title), cutLeft(&line, chartLabelWidth), captionSize, layout.Left)
	for i, cell := range evenly(line, 0, to-from) {
		frame.Label(l.Bold.Text(chart.Columns[from+i].Title), cell, chartSize, layout.Centre)
	}
	for i, row := range chart.Rows {
		line := cutTop(&space, height)
		if i%2 == 0 && l.Shade != 0 {
			frame.Draw(layout.Shape{Path: layout.BoxPath(line, 0), Fill: l.Shade})
		} else if l.Shade == 0 {
			frame.Draw(layout.Shape{Path: layout.LinePath(0, line.Y, line.W, line.Y), Stroke: l.Hairline, Weight: 0.3})
		}
		frame.Label(l.Bold.Text(row[0][0].Text), cutLeft(&line, chartLabelWidth), chartSize, layout.Left)
		for j, cell := range evenly(line, 0, to-from) {
			damage, style := row[from+j][0], l.Body
			if damage.Bold {
				style = l.Bold.In(l.Accent)
			}
			frame.Label(style.Text(damage.Text), cell, chartSize, layout.Centre)
		}
	}
	return frame
}
