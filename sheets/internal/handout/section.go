package handout

import (
	"slices"
	"strconv"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// beforeUntitled parts a section that has no heading from what is above it, in ems.
const beforeUntitled = 0.55

func blocks(l *look.Look, section rules.Section) []layout.Block {
	if section.Box {
		return []layout.Block{l.Panel(look.BeforeHeading, contents(l.OnPanel(), section)...)}
	}
	return contents(l, section)
}

func contents(l *look.Look, section rules.Section) (all []layout.Block) {
	if section.Title != "" {
		heading := l.Heading(section.Title, section.At)
		if section.Box {
			heading.Text, heading.Rule = l.Display.In(l.Accent).Scaled(1.1).Text(section.Title), 0
		} else if section.Level > 1 {
			heading.Text, heading.Rule = subheadingStyle(l, section.Level).Text(section.Title), 0
		}
		all = append(all, heading)
	}
	all = append(all, l.Illustration(section)...)
	introduction := l.Paragraphs(section.Text, section.At)
	for i, paragraph := range introduction {
		if len(all) == 0 {
			paragraph.Before = beforeUntitled
		}
		paragraph.Keep = i == len(introduction)-1 && (section.Chart != nil || section.Table != nil || section.Steps != nil)
		all = append(all, paragraph)
	}
	if section.Steps != nil {
		all = append(all, steps(l, section))
	}
	if section.Chart != nil {
		chart := l.Chart(section.Chart, section.At)
		if table, ok := chart.(layout.Table); ok && len(all) == 0 {
			table.Before = beforeUntitled // or it would seem to go on from a chart above
			chart = table
		}
		all = append(all, chart)
	}
	note := section.Note
	if section.Table != nil {
		all, note = append(all, rollTable(l, section.Table)), slices.Concat(section.Table.Notes, note)
	}
	for _, paragraph := range l.Paragraphs(note, section.At) {
		all = append(all, paragraph)
	}
	return all
}

func subheadingStyle(l *look.Look, level int) layout.Style {
	if level == 2 {
		return l.Display.In(l.Accent).Scaled(1.1)
	}
	return l.Display
}

// steps returns numbered panels, side by side where there is room.
func steps(l *look.Look, section rules.Section) layout.Row {
	row := layout.Row{Gap: 0.5, MinWidth: 10.5, Before: 0.45}
	origin := layout.Origin(section.At)
	for i, step := range section.Steps {
		number := layout.Span{Text: strconv.Itoa(i + 1), Style: l.Display.In(l.Accent).Scaled(1.2)}
		if step.Title == "" {
			text := layout.Paragraph{Marker: layout.NewText(number), Text: layout.NewText(l.RunOn(step.Text)...), Indent: 1.2, Origin: origin}
			row.Blocks = append(row.Blocks, l.Panel(0, text))
			continue
		}
		inside := []layout.Block{layout.Paragraph{Marker: layout.NewText(number), Text: l.Display.Scaled(1.2).Text(step.Title), Indent: 1.05, Leading: 1.1, Origin: origin}}
		for _, paragraph := range l.Paragraphs(step.Text, section.At) {
			paragraph.Before = 0.1
			inside = append(inside, paragraph)
		}
		row.Blocks = append(row.Blocks, l.Panel(0, inside...))
	}
	return row
}
