// Package handout sets a handout's sections in columns.
package handout

import (
	"cmp"
	"errors"
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

const (
	gutter    = 4.2 * layout.MM
	phoneSize = 10.5
	// A handout that states no columns has the usual number, unless it then fills only this share of one page.
	usualColumns, shortShare = 2, 0.2
)

// Set lays out a handout. On a phone it is one column that flows on, whatever its page count.
func Set(l *look.Look, h *rules.Handout) (*layout.Document, error) {
	flow := layout.Flow{Paper: l.Size, Area: l.Area(), Gutter: gutter, Bands: bands(l, h, usualColumns), Pages: h.Pages, Floor: h.MinSize, Ceiling: h.MaxSize}
	if l.Phone {
		flow.Pages, flow.Floor, flow.Ceiling = 0, min(h.MinSize, phoneSize), phoneSize
	}
	pages, err := flow.Set()
	if len(pages) == 1 && isShort(pages[0], flow.Area) {
		flow.Bands = bands(l, h, 1)
		pages, err = flow.Set()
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
		doc.Duplex = layout.FlipLongEdge
	}
	if h.Sections[0].Headline == "" {
		pages[0].Bookmarks = slices.Insert(pages[0].Bookmarks, 0, layout.Bookmark{Title: h.Name})
	}
	return l.Printable(doc)
}

func isShort(page *layout.Page, area layout.Rect) bool {
	if slices.ContainsFunc(page.Children, func(c layout.Child) bool { return c.Y+c.Frame.H > area.Y+shortShare*area.H }) {
		return false
	}
	return !slices.ContainsFunc(page.Runs, func(run layout.Run) bool { return run.Y > area.Y+shortShare*area.H })
}

func startsPage(section rules.Section) bool { return section.NewPage || section.Headline != "" }

// bands groups the sections that flow together. Those that state no columns get unstated.
func bands(l *look.Look, h *rules.Handout, unstated int) []layout.Band {
	var all []layout.Band
	for i, section := range h.Sections {
		newPage := startsPage(section)
		if i == 0 || section.Headline != "" {
			all, newPage = append(all, layout.Band{Columns: 1, NewPage: true, Blocks: []layout.Block{masthead(l, h, section)}}), false
		}
		columns := cmp.Or(section.Columns, unstated)
		if l.Phone {
			columns = 1
		}
		if newPage || all[len(all)-1].Columns != columns {
			all = append(all, layout.Band{Columns: columns, NewPage: newPage})
		}
		last := &all[len(all)-1]
		last.Blocks = append(last.Blocks, blocks(l, section)...)
	}
	return all
}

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
	_, err := l.Printable(&layout.Document{Pages: []*layout.Page{proof}})
	return rules.Join(err, l.CheckPictures(pictures))
}
