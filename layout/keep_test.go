package layout_test

import (
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
)

func TestAHeadingThatEndsItsBandStaysWithTheNext(t *testing.T) {
	heading := layout.Heading{Text: body().Text("Heading"), Rule: layout.RGB(0), Before: 0.8}
	for lines := range 40 {
		for _, alone := range []bool{false, true} {
			flow := flowOf(1, 0, paragraph(strings.Repeat("before\n", lines)))
			if alone {
				flow.Bands = append(flow.Bands, layout.Band{Columns: 1})
			}
			last := &flow.Bands[len(flow.Bands)-1]
			last.Blocks = append(last.Blocks, heading)
			flow.Bands = append(flow.Bands, layout.Band{Columns: 2, Blocks: []layout.Block{paragraph(strings.Repeat("after\n", 6))}})
			pages := mustSet(t, flow)
			for _, page := range pages {
				if text := layouttest.Text(page); strings.HasSuffix(strings.TrimSpace(text), "Heading") {
					t.Errorf("under %d lines, the heading ends a page", lines)
				}
			}
			if text := layouttest.Text(pages...); strings.Count(text, "before") != lines || strings.Count(text, "Heading") != 1 {
				t.Errorf("under %d lines, the pages say %q", lines, text)
			}
		}
	}
}

func TestATallPanelHasABoxInEveryColumn(t *testing.T) {
	tint := layout.RGB(0xeeeeee)
	panel := layout.Panel{Blocks: []layout.Block{paragraph(strings.Repeat("inside ", 200))}, Fill: tint, Pad: 0.6}
	for i, page := range mustSet(t, flowOf(2, 0, paragraph("outside"), panel)) {
		for _, run := range layouttest.Runs(&page.Frame) {
			boxed := slices.ContainsFunc(page.Shapes, func(shape layout.Shape) bool {
				var xs, ys []float64
				for _, step := range shape.Path[:len(shape.Path)-1] { // the last closes it
					xs, ys = append(xs, step.To.X), append(ys, step.To.Y)
				}
				return shape.Fill == tint && slices.Min(xs) < run.Box.X && run.Box.X+run.Box.W < slices.Max(xs) &&
					slices.Min(ys) < run.Y && run.Y < slices.Max(ys)
			})
			if boxed != strings.HasPrefix(run.Text, "inside") {
				t.Errorf("page %d: %q boxed is %v", i+1, run.Text, boxed)
			}
		}
	}
}
