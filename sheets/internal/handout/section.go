package handout

import (
	"slices"
	"strconv"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// In ems.
const (
	// beforeUntitled parts a section that has no heading from what is above it.
	beforeUntitled = 0.55
	// afterStatBlock shows where one ends, since it has no box.
	afterStatBlock = 1.3
	underLabel     = 0.1
)

// blocks sets one section, or a run of secrets in one box. size is the largest that the type may be.
func blocks(l *look.Look, sections []rules.Section, size float64) []layout.Block {
	switch section := sections[0]; {
	case isSecret(section):
		label := l.Caption.In(l.Accent).Text(l.Words.Say("page.secret"))
		inside := []layout.Block{layout.Paragraph{Text: label, Keep: true, Origin: layout.Origin(section.At)}}
		for _, section := range sections {
			inside = append(inside, contents(l.OnPanel(), section, size)...)
		}
		setGap(inside[1:], underLabel)
		box := l.Panel(look.BeforeHeading, inside...)
		box.Stroke = l.Accent
		return []layout.Block{box}
	case section.Box && section.Stats == nil:
		return []layout.Block{l.Panel(look.BeforeHeading, contents(l.OnPanel(), section, size)...)}
	}
	return contents(l, sections[0], size)
}

func isSecret(section rules.Section) bool { return section.GMOnly && section.Box }

// setGap changes the space above the first of some blocks, if that is text.
func setGap(blocks []layout.Block, gap float64) {
	if len(blocks) == 0 {
		return
	}
	switch first := blocks[0].(type) {
	case layout.Paragraph:
		first.Before = gap
		blocks[0] = first
	case layout.Heading:
		first.Before = gap
		blocks[0] = first
	}
}

func contents(l *look.Look, section rules.Section, size float64) (all []layout.Block) {
	if section.Stats != nil {
		all = append(all, l.StatBlock(section.Title, section.Stats, section.Text, section.At))
		section.Title, section.Text = "", nil
	}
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
		if table, ok := chart.(layout.Table); !ok {
			all = append(all, chart)
		} else {
			if len(all) == 0 {
				table.Before = beforeUntitled // or it would seem to go on from a chart above
			}
			all = append(all, listOfChart(section.Chart, section.At).set(l, table, size)...)
		}
	}
	note := section.Note
	if t := section.Table; t != nil {
		all, note = append(all, listOfTable(t).set(l, rollTable(l, t), size)...), slices.Concat(t.Notes, note)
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
		inside := []layout.Block{layout.Paragraph{
			Marker: layout.NewText(number), Text: l.Display.Scaled(1.2).Text(step.Title), Indent: 1.05, Leading: 1.1, Origin: origin,
		}}
		for _, paragraph := range l.Paragraphs(step.Text, section.At) {
			paragraph.Before = 0.1
			inside = append(inside, paragraph)
		}
		row.Blocks = append(row.Blocks, l.Panel(0, inside...))
	}
	return row
}
