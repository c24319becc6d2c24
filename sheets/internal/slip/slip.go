// Package slip sets the note that tells players what a change to the rules does.
package slip

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const (
	leastType, largestType = 10, 12
	cutMargin              = 7 * layout.MM
	mostSlips              = 4
)

// Set lays out as many slips as fit on one page, or one that flows on if it needs more.
func Set(l *look.Look, changes rules.Changes) (*layout.Document, error) {
	title, subtitle := l.Words.Say("change.title"), look.Plain(l.Words.Say("change.subtitle"))
	masthead, body := l.Masthead(title, subtitle, nil), blocks(l, changes)
	area := l.Area()
	flow := layout.Flow{Paper: l.Size, Gutter: 5 * layout.MM, Floor: leastType,
		Bands: []layout.Band{{Columns: 1, Blocks: []layout.Block{masthead}}, {Columns: 2, Blocks: body}}}
	for count := mostSlips; ; count-- {
		flow.Area = area
		flow.Area.H = (area.H+2*cutMargin)/float64(count) - 2*cutMargin
		if flow.Pages, flow.Ceiling = 1, largestType; count == 1 {
			flow.Pages, flow.Ceiling = 0, leastType
		}
		pages, err := flow.Set()
		if err != nil && count > 1 {
			continue
		} else if err != nil {
			return nil, err
		}
		pages[0] = repeated(l, pages[0], count, flow.Area)
		l.Footers(pages, "")
		return l.Finish(&layout.Document{Title: title, Pages: pages})
	}
}

// repeated returns a page with count copies of what is in box, and a line to cut along between them.
func repeated(l *look.Look, one *layout.Page, count int, box layout.Rect) *layout.Page {
	page := l.NewPage()
	page.Bookmarks = slices.Concat([]layout.Bookmark{{Title: l.Words.Say("change.title")}}, one.Bookmarks)
	for i := range count {
		top := float64(i) * (box.H + 2*cutMargin)
		page.Place(&one.Frame, 0, top)
		if cut := box.Y + top - cutMargin; i > 0 {
			page.Draw(layout.Shape{Path: layout.LinePath(box.X, cut, box.X+box.W, cut), Stroke: l.Hairline, Weight: 0.5, Dash: 3})
		}
	}
	return page
}

// blocks lists the changes under the name of each system, since their numbers never mix.
// The odds, and all that is the GM's, are left out.
func blocks(l *look.Look, changes rules.Changes) (all []layout.Block) {
	add := func(heading string, listed []rules.Change) {
		if len(listed) > 0 {
			all = append(all, l.Heading(heading, rules.Place{}))
		}
		for _, change := range listed {
			all = append(all, layout.Paragraph{Text: layout.NewText(l.Spans(spans(change)...)...), Before: look.BeforeParagraph})
		}
	}
	var systems []string
	for _, change := range slices.Concat(changes.Rules, changes.Characters) {
		if !slices.Contains(systems, change.System) && l.Campaign.Uses(change.System) {
			systems = append(systems, change.System)
		}
	}
	for _, system := range systems {
		of := func(listed []rules.Change) []rules.Change {
			return slices.DeleteFunc(slices.Clone(listed), func(change rules.Change) bool { return change.System != system || change.GMOnly })
		}
		name := l.Campaign.SystemName(system)
		if system == "" {
			name = l.Words.Say("change.other_rules")
		}
		add(name, of(changes.Rules))
		add(l.Words.Say("change.your_characters", "system", name), of(changes.Characters))
	}
	if all == nil {
		return []layout.Block{layout.Paragraph{Text: l.Body.Text(l.Words.Say("change.nothing")), Before: look.BeforeHeading}}
	}
	return all
}

// spans sets a change with its subject and its new figures in bold.
func spans(change rules.Change) []rules.Span {
	all := []rules.Span{{Text: change.Subject + ":", Bold: true}}
	separator := " "
	for _, figure := range change.Figures {
		all = append(all, rules.Span{Text: separator + figure.Name + " " + figure.Before + "\u00a0→\u00a0"}, rules.Span{Text: figure.After, Bold: true})
		separator = "; "
	}
	if change.Note != "" {
		all = append(all, rules.Span{Text: separator + change.Note})
	}
	return all
}
