package cards

import (
	"strings"

	"overcrit/layout"
	"overcrit/rules"
)

// statBand sets a row's stat line in a tinted band. It breaks between stats where it can, and leaves no dot at a line's end.
func (g *designer) statBand(stats rules.Text) layout.Block {
	items, dot := g.statItems(stats), layout.Span{Text: " · ", Style: g.FooterStyle()}
	return g.band(floorSize, func(ems float64) (lines []layout.Block) {
		for _, line := range evenLines(items, dot, ems) {
			lines = append(lines, layout.Paragraph{Text: layout.NewText(line...), Align: layout.Centre, Even: true})
		}
		return lines
	})
}

// packedStats is statBand for a card that is short of room. Many stats fill each line, as prose does,
// and only a long one is broken.
func (g *designer) packedStats(stats rules.Text) layout.Block {
	const mostCentred, smallest = 3, 7
	items := g.statItems(stats)
	if len(items) <= mostCentred {
		return g.statBand(stats)
	}
	return g.band(smallest, func(ems float64) []layout.Block {
		var spans []layout.Span
		for i, item := range items {
			if i > 0 {
				spans = append(spans, layout.Span{Text: "\u00a0· ", Style: g.FooterStyle()})
			}
			short := layout.NewText(item...).Width(1) < 0.55*ems
			for _, span := range item {
				if short {
					span.Text = unbroken(span.Text)
				}
				spans = append(spans, span)
			}
		}
		return []layout.Block{layout.Paragraph{Text: layout.NewText(spans...), Leading: closeLeading}}
	})
}

func unbroken(words string) string { return strings.ReplaceAll(words, " ", "\u00a0") }

// band tints the lines that are made for its width in ems, and sets them smaller than the text round it.
func (g *designer) band(smallest float64, lines func(ems float64) []layout.Block) layout.Block {
	const smaller, pad = 0.84, 0.35
	return layout.Picture{Before: 0.45, Draw: func(width, size float64) *layout.Frame {
		size = max(size*smaller, min(size, smallest))
		inner := width - 2*pad*size
		set := layout.Stack(inner, size, lines(inner/size)...)
		band := layout.NewFrame(width, set.H+(2*pad+0.25)*size)
		box := layout.Shape{Path: layout.BoxPath(layout.Rect{W: width, H: set.H + 2*pad*size}, 0.3*size), Fill: g.Shade}
		if g.Outline {
			box.Stroke, box.Weight = g.Hairline, 0.5
		}
		band.Draw(box)
		band.Place(set, pad*size, pad*size)
		return band
	}}
}

// statItems cuts a stat line at its dots, and gives its bold labels the accent.
func (g *designer) statItems(stats rules.Text) (items [][]layout.Span) {
	for _, paragraph := range stats {
		items = append(items, nil)
		for _, span := range paragraph.Spans {
			if strings.TrimSpace(span.Text) == "·" {
				items = append(items, nil)
				continue
			}
			styled := g.Spans(span)[0]
			if span.Bold {
				styled.Style.Colour = g.Accent
			}
			items[len(items)-1] = append(items[len(items)-1], styled)
		}
	}
	return items
}

// evenLines joins items into as few lines as fit a width in ems, and of those ways takes the narrowest.
func evenLines(items [][]layout.Span, dot layout.Span, width float64) [][]layout.Span {
	widths, gap := make([]float64, len(items)), layout.NewText(layout.Span{Text: "n·n", Style: dot.Style}).Width(1)
	for i, item := range items {
		widths[i] = layout.NewText(item...).Width(1)
	}
	fill := func(width float64) (lines [][]layout.Span) {
		used := 0.0
		for i, item := range items {
			if used += gap + widths[i]; i == 0 || used > width {
				lines, used = append(lines, nil), widths[i]
			} else {
				lines[len(lines)-1] = append(lines[len(lines)-1], dot)
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], item...)
		}
		return lines
	}
	best := fill(width)
	for narrower := width - 1; len(best) > 1 && narrower > width/2; narrower-- {
		if lines := fill(narrower); len(lines) == len(best) {
			best = lines
		}
	}
	return best
}
