package roster

import (
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/sheets/internal/look"
)

// A clipper cuts labels to fit, and keeps those that it cuts, to be printed whole at the end.
type clipper struct{ cut []string }

func (c *clipper) clip(style layout.Style, text string, size, width float64) layout.Text {
	if style.Text(text).Width(size) > width && !slices.Contains(c.cut, text) {
		c.cut = append(c.cut, text)
	}
	return clipped(style, text, size, width)
}

func (c *clipper) inFull(l *look.Look) []*layout.Frame {
	items := make([][]layout.Span, len(c.cut))
	for i, text := range c.cut {
		items[i] = []layout.Span{{Text: text, Style: l.Body}}
	}
	return runOn(l, l.Words.Say("roster.cut_short"), items)
}

// clipped returns text cut short with an ellipsis, if it is wider than width at size.
func clipped(style layout.Style, text string, size, width float64) layout.Text {
	return style.Text(shortened(style, text, size, width))
}

func shortened(style layout.Style, text string, size, width float64) string {
	for runes := []rune(text); len(runes) > 1; {
		measured := style.Text(text).Width(size)
		if measured <= width {
			break
		}
		runes = runes[:max(1, min(len(runes)-1, int(float64(len(runes))*width/measured)))]
		text = strings.TrimSpace(string(runes)) + "…"
	}
	return text
}

// runOn sets items as paragraphs that open with lead. Each is short enough for a page, however long its names.
func runOn(l *look.Look, lead string, items [][]layout.Span) (paragraphs []*layout.Frame) {
	const mostInOne = 20
	for some := range slices.Chunk(items, mostInOne) {
		spans, separator := []layout.Span{{Text: lead, Style: l.Bold.In(l.Faint)}}, " "
		for _, item := range some {
			spans = append(append(spans, layout.Span{Text: separator, Style: l.Body}), item...)
			separator = "\u00a0· "
		}
		paragraphs = append(paragraphs, layout.Stack(l.Area().W, noteSize, layout.Paragraph{Text: layout.NewText(spans...)}))
	}
	return paragraphs
}
