// Package handout sets a handout's sections in columns.
package handout

import (
	"errors"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

const (
	gutter         = 4.2 * layout.MM
	phoneSize      = 10.5
	smallPaperSize = 9.5
	// leastShrunk is how small a share of its size the type of a screen may be, to save a page.
	leastShrunk = 0.8
	// Paper narrower than smallPaper has half the columns that a handout states.
	smallPaper = 180 * layout.MM
)

// paperOf returns the look for a handout's paper, which a phone cannot turn.
func paperOf(l *look.Look, h *rules.Handout) *look.Look {
	if h.Landscape && !l.Phone {
		return l.Turned()
	}
	return l
}

// Set lays out a handout. On a phone it is one column that flows on, whatever its page count.
// On A5 it flows on if that count, which was meant for twice the paper, is too few.
func Set(l *look.Look, h *rules.Handout) (*layout.Document, error) {
	l = paperOf(l, h)
	parts := stretches(l, h)
	flow := layout.Flow{
		Paper: l.Size, Area: l.Area(), Gutter: gutter, Bands: bands(parts, usualColumns(l)),
		Pages: h.Pages, Floor: h.MinSize, Ceiling: h.MaxSize, Snug: !l.Phone,
	}
	if l.Phone {
		flow.Pages, flow.Floor, flow.Ceiling = 0, min(h.MinSize, phoneSize), phoneSize
	}
	pages, err := flow.Set()
	if err != nil && flow.Pages > 0 && min(l.Size.W, l.Size.H) < smallPaper {
		flow.Pages, flow.Ceiling = 0, max(flow.Floor, min(flow.Ceiling, smallPaperSize))
		pages, err = flow.Set()
	}
	if len(pages) == 2 && flow.Pages == 0 && l.Size.W > l.Size.H { // a screen is best seen at one glance
		single := flow
		single.Pages, single.Floor = 1, max(flow.Floor, leastShrunk*flow.Ceiling)
		if page, err := single.Set(); err == nil {
			pages = page
		}
	} else if len(pages) == 1 {
		pages[0] = fillOut(l, h, flow, parts, pages[0])
	}
	if overflow, ok := errors.AsType[*layout.Overflow](err); ok {
		return nil, tooLong(l, h, flow, overflow)
	} else if err != nil {
		return nil, err
	}
	l.Footers(pages, h.System)
	doc := &layout.Document{Title: h.Name, Pages: pages}
	// Two sides of one handout belong on one sheet, but pages with their own headlines are each a handout.
	if len(pages) > 1 && h.Sections[0].Headline == "" {
		if doc.Duplex = layout.FlipLongEdge; l.Size.W > l.Size.H {
			doc.Duplex = layout.FlipShortEdge
		}
	}
	if h.Sections[0].Headline == "" {
		pages[0].Bookmarks = slices.Insert(pages[0].Bookmarks, 0, layout.Bookmark{Title: h.Name})
	}
	return l.Finish(doc)
}

func startsPage(section rules.Section) bool { return section.NewPage || section.Headline != "" }

func masthead(l *look.Look, h *rules.Handout, section rules.Section) layout.Block {
	var icon *layout.Frame
	switch {
	case section.Table != nil && section.Headline != "":
		icon = l.TableIcon(section.Table)
	case h.System == "d20" || h.System == "d100" && section.Headline != "":
		icon = art.Weapon(look.IconSize, l.Palette)
	case h.System == "d100":
		icon = art.Armour(look.IconSize, l.Palette)
	}
	if icon = l.SectionIcon(section, icon); section.Headline == "" {
		return l.Masthead(h.Name, h.Subtitle, icon)
	}
	picture := l.Masthead(section.Headline, section.Subtitle, icon)
	picture.Bookmark = section.Headline
	return picture
}

// Onward sets the tables that a deck's cards point to, on pages to go with it. There may be none.
func Onward(l *look.Look, d rules.Deck) ([]*layout.Page, error) {
	const floor, usual = 7.5, 10.5
	h := &rules.Handout{Entry: d.Entry, System: d.Table.System, MinSize: floor, MaxSize: usual, Grows: true, At: d.At}
	for _, t := range d.Table.Onward() {
		if d.GMOnly || !t.GMOnly {
			h.Sections = append(h.Sections, rules.Section{Title: t.Name, Table: t, At: t.At})
		}
	}
	if h.Sections == nil {
		return nil, nil
	}
	doc, err := Set(l, h)
	if err != nil {
		return nil, err
	}
	return doc.Pages, nil
}

// Proofread reports what no face can print, and the pictures that cannot be used, in the campaign's roll tables, whether or not a document uses them.
func Proofread(l *look.Look) error {
	const anySize = 10
	proof := l.NewPage()
	var pictures []string
	for _, table := range l.Campaign.Tables {
		pictures = append(pictures, table.Picture)
		for _, row := range table.Rows {
			pictures = append(pictures, row.Picture)
		}
		proof.Place(layout.Stack(proof.W, anySize, l.Heading(table.Name, table.At), rollTable(l, table)), 0, 0)
	}
	_, err := l.Finish(&layout.Document{Pages: []*layout.Page{proof}})
	return rules.Join(err, l.CheckPictures(pictures))
}
