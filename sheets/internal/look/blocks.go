package look

import (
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
	alignNumbers(paragraphs, text)
	l.nest(paragraphs, text)
	return paragraphs
}

// nest steps each inner list in from the one that holds it, and gives it a lighter bullet.
func (l *Look) nest(paragraphs []layout.Paragraph, text rules.Text) {
	const step = 1.1 // ems
	for i, item := range text {
		if paragraphs[i].Inset = step * float64(item.Depth); item.Depth%2 == 1 && item.Marker == "•" {
			paragraphs[i].Marker = l.Bold.In(l.Accent).Text("–")
		}
	}
}

// alignNumbers starts the text of item 9 where that of item 10 starts.
func alignNumbers(paragraphs []layout.Paragraph, text rules.Text) {
	const afterMarker = 0.3
	var numbered []*layout.Paragraph
	var widest float64
	for i := range paragraphs {
		if strings.ContainsAny(text[i].Marker, "0123456789") {
			numbered, widest = append(numbered, &paragraphs[i]), max(widest, paragraphs[i].Marker.Width(1))
		}
	}
	for _, paragraph := range numbered {
		paragraph.Indent = widest + afterMarker
	}
}

// Styled returns a phrase in one style, with spans of their own in its places.
func (l *Look) Styled(style layout.Style, key string, places map[string]layout.Span) (spans []layout.Span) {
	add := func(text string) { spans = append(spans, layout.Span{Text: text, Style: style}) }
	for i, part := range strings.Split(l.Words.Say(key), "{") {
		name, rest, closed := strings.Cut(part, "}")
		switch span, ok := places[name]; {
		case i == 0:
			add(part)
		case ok && closed:
			spans = append(spans, span)
			add(rest)
		default:
			add("{" + part)
		}
	}
	return spans
}

// Plain returns words with no markup as prose.
func Plain(words string) rules.Text { return rules.Text{{Spans: []rules.Span{{Text: words}}}} }

// Heading returns a section's title.
func (l *Look) Heading(title string, at rules.Place) layout.Heading {
	return layout.Heading{
		Text: l.Display.In(l.Accent).Scaled(1.25).Text(title), Rule: l.Accent,
		Before: BeforeHeading, Bookmark: title, Origin: layout.Origin(at),
	}
}

// Pips returns a severity as filled and empty dots, which read the same in grey. Unrated is "".
func Pips(severity int) string {
	if severity == 0 {
		return ""
	}
	return strings.Repeat("●", severity) + strings.Repeat("○", rules.MaxSeverity-severity)
}
