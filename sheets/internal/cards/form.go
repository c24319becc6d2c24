package cards

import (
	"math"

	"overcrit/layout"
)

// mostNotches is as many boxes as any gear lives to fill.
const mostNotches = 10

// section adds a part of a form under its heading, with a reminder of the rule.
func (s stock) section(form []layout.Block, heading, reminder string, part layout.Block) []layout.Block {
	return append(form, layout.Paragraph{Text: s.detailed(s.Bold.In(s.Accent), heading, reminder), Before: 0.5}, part)
}

// pick adds a section of choices, if there are any.
func (s stock) pick(form []layout.Block, heading, reminder string, labels []layout.Text) []layout.Block {
	if len(labels) == 0 {
		return form
	}
	return s.section(form, heading, reminder, s.choices(labels))
}

func (s stock) detailed(style layout.Style, name, detail string) layout.Text {
	return layout.NewText(layout.Span{Text: name + " ", Style: style}, layout.Span{Text: detail, Style: s.FooterStyle()})
}

// choices returns rings to tick, in as many columns as their labels allow.
func (s stock) choices(labels []layout.Text) layout.Block {
	return layout.Picture{Draw: func(width, size float64) *layout.Frame {
		ring, pitch := 0.42*size, 1.36*size
		indent := 2*ring + 0.3*size
		widths := columnWidths(labels, width, size, indent+0.4*size)
		f := layout.NewFrame(width, math.Ceil(float64(len(labels))/float64(len(widths)))*pitch)
		var x float64
		for i, label := range labels {
			column, y := i%len(widths), float64(i/len(widths))*pitch
			if column == 0 {
				x = 0
			}
			f.Draw(layout.Shape{Path: layout.CirclePath(x+ring+0.3, y+pitch/2, ring), Stroke: s.Ink, Weight: 0.5})
			f.Label(label, layout.Rect{X: x + indent, Y: y, W: widths[column] - indent, H: pitch}, size, layout.Left)
			x += widths[column]
		}
		return f
	}}
}

// columnWidths shares width among the most columns that hold labels, dealt across, with pad beside each.
func columnWidths(labels []layout.Text, width, size, pad float64) []float64 {
	for count := min(len(labels), int(width/pad)); count > 1; count-- {
		if rows := (len(labels) + count - 1) / count; rows*(count-1) >= len(labels) {
			continue // one column fewer takes no more rows, and looks more even
		}
		widths, spare := make([]float64, count), width
		for i, label := range labels {
			widths[i%count] = max(widths[i%count], label.Width(size)+pad)
		}
		for _, w := range widths {
			spare -= w
		}
		if spare >= 0 {
			for i := range widths {
				widths[i] += spare / float64(count)
			}
			return widths
		}
	}
	return []float64{width}
}

// boxes returns squares to cross off with a pencil.
func (s stock) boxes(count int) layout.Block {
	return layout.Picture{Before: 0.15, Draw: func(width, size float64) *layout.Frame {
		pitch := min(2*size, max(1.4*size, width/mostNotches))
		across := max(1, int(width/pitch+0.001))
		f := layout.NewFrame(width, float64((count+across-1)/across)*pitch)
		var path layout.Path
		for i := range count {
			box := layout.Rect{X: float64(i%across)*pitch + 0.3, Y: float64(i/across)*pitch + 0.3, W: 0.84 * pitch, H: 0.84 * pitch}
			path = append(path, layout.BoxPath(box, 0.1*pitch)...)
		}
		f.Draw(layout.Shape{Path: path, Stroke: s.Ink, Weight: 0.5})
		return f
	}}
}
