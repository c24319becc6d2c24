package look

import (
	"slices"
	"strings"
	"unicode/utf8"

	"overcrit/layout"
	"overcrit/rules"
)

// StatBlock returns a creature, a spell or the like: its name, its figures on a tint, and its text.
// It stays whole in its column unless it is nearly as tall as one. Any of the three may be empty.
//
// A first stat with no label is set in italics under the name, and a paragraph that is all bold is a subheading.
func (l *Look) StatBlock(name string, stats []rules.BlockStat, text rules.Text, at rules.Place) layout.Block {
	const before, closeUnder = 0.95, 0.22
	origin := layout.Origin(at)
	blocks := []layout.Block{layout.Heading{Text: l.Display.Scaled(1.2).Text(name), Bookmark: name, Origin: origin}}
	if len(stats) > 0 && stats[0].Label == "" {
		blocks = append(blocks, layout.Paragraph{Text: l.Italic.Text(stats[0].Value), Keep: true, Origin: origin})
		stats = stats[1:]
	}
	if len(stats) > 0 {
		band := layout.Panel{Blocks: l.statLines(stats, origin), Fill: l.Shade, Pad: 0.4, Before: closeUnder}
		if l.Outline {
			band.Stroke = l.Hairline
		}
		blocks = append(blocks, band)
	}
	for i, paragraph := range l.Paragraphs(text, at) {
		if spans := text[i].Spans; text[i].Marker == "" && len(spans) == 1 && spans[0].Bold && i+1 < len(text) {
			paragraph.Text, paragraph.Before, paragraph.Keep = l.Display.In(l.Accent).Text(spans[0].Text), 0.45, true
		}
		blocks = append(blocks, paragraph)
	}
	return layout.Panel{Blocks: blocks, Before: before, Whole: true}
}

// statLines runs stats on in a line, but sets a run of scores, such as STR to CHA, as a row with their names above.
func (l *Look) statLines(stats []rules.BlockStat, origin layout.Origin) (lines []layout.Block) {
	const leastScores, mostAcross, between = 3, 9, 0.2
	var line []layout.Span
	endLine := func() {
		if line != nil {
			lines = append(lines, layout.Paragraph{Text: layout.NewText(line...), Before: between, Origin: origin})
		}
		line = nil
	}
	for len(stats) > 0 {
		run := slices.IndexFunc(stats, func(s rules.BlockStat) bool { return !isScore(s) })
		if run < 0 {
			run = len(stats)
		}
		if run < leastScores {
			line, stats = l.withStat(line, stats[0]), stats[1:]
			continue
		}
		endLine()
		rows := (run + mostAcross - 1) / mostAcross
		across := (run + rows - 1) / rows
		for scores := range slices.Chunk(stats[:run], across) {
			row := layout.Row{Blocks: slices.Repeat([]layout.Block{layout.Paragraph{}}, across), MinWidth: 2, Before: between}
			for i, s := range scores {
				row.Blocks[i] = layout.Paragraph{
					Text:  layout.NewText(layout.Span{Text: s.Label + "\n", Style: l.statLabel()}, l.statValue(s.Value)),
					Align: layout.Centre, Leading: 1.12, Origin: origin,
				}
			}
			lines = append(lines, row)
		}
		stats = stats[run:]
	}
	endLine()
	return lines
}

func isScore(s rules.BlockStat) bool {
	const longestLabel, longestValue = 3, 7
	return s.Label != "" && utf8.RuneCountInString(s.Label) <= longestLabel && utf8.RuneCountInString(s.Value) <= longestValue
}

const statScale = 0.92

func (l *Look) statLabel() layout.Style { return l.Bold.In(l.Accent).Scaled(statScale) }

func (l *Look) statValue(value string) layout.Span {
	return layout.Span{Text: value, Style: l.Body.Scaled(statScale)}
}

// withStat adds a stat to a line. A short one is not broken at the line's end.
func (l *Look) withStat(line []layout.Span, s rules.BlockStat) []layout.Span {
	const longestUnbroken, apart = 42, 0.65 // characters; ems
	if line != nil && s.Label != "" {
		gap := l.statValue(" ")
		gap.Style.Tracking = apart
		line = append(line, gap)
	} else if line != nil {
		line = append(line, layout.Span{Text: "\u00a0· ", Style: l.Bold.In(l.Faint).Scaled(statScale)})
	}
	label, value := strings.TrimSuffix(s.Label, ":"), s.Value
	if utf8.RuneCountInString(label+value) <= longestUnbroken {
		label, value = strings.ReplaceAll(label, " ", "\u00a0"), strings.ReplaceAll(value, " ", "\u00a0")
	}
	if label != "" {
		line = append(line, layout.Span{Text: label + "\u00a0", Style: l.statLabel()})
	}
	return append(line, l.statValue(value))
}
