// Package sheet lays out character sheets. Every value is a form field, and a flat sheet is the same pages with the fields painted in.
package sheet

import (
	"slices"
	"strconv"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/form"
	"overcrit/sheets/internal/look"
)

// A Press holds what all of a campaign's sheets share. It is safe for concurrent use.
type Press struct {
	*look.Look
	system *rules.D100
	form   *form.Form
	figure figure
	charts []*layout.Frame
}

// The figure gives way on a narrow page, where the hit locations need its width.
const tallestFigure, figureShare = 160, 0.3

// New returns the press for a campaign that has the d100 rules.
func New(l *look.Look) *Press {
	s := l.Campaign.D100
	return &Press{l, s, form.New(s), newFigure(l, s.Locations, min(tallestFigure, l.Area().W*figureShare)), damageCharts(l, s)}
}

// A booklet is the pages of one sheet while they are drawn.
type booklet struct {
	*Press
	values map[string]string
	pages  []*canvas
}

func (b *booklet) newPage() (*canvas, layout.Rect) {
	c := &canvas{Look: b.Look, page: b.NewPage(), values: b.values, row: rowHeight}
	b.pages = append(b.pages, c)
	return c, b.Area()
}

// Character lays out a character's sheet, or the blank one if c is nil.
func (p *Press) Character(c *rules.Character) (*layout.Document, error) {
	s := characterSheet{booklet: &booklet{Press: p, values: p.form.Fill(c)}, abilityList: p.abilities(), locationList: p.locations()}
	title := "Character sheet"
	if c == nil {
		c = new(rules.Character)
	} else {
		title = c.Name
	}
	s.weaponList, s.gearList, s.notes.rest = p.weapons(len(c.Weapons)), gear(len(c.Gear)), c.Notes
	s.drawFront()
	s.drawRest([]*list{s.locationList, s.abilityList, s.weaponList, s.gearList}, &s.notes)

	front := s.pages[0]
	front.drawNotice()
	front.results = append(front.results, layout.Field{
		Kind: layout.HiddenField, Name: "overcrit", Tooltip: "What import needs to read this sheet",
		Value: s.values["overcrit"], Calculate: "recalculate(this, event);",
	})
	return s.bind(title)
}

// drawNotice says, on screen only, that the sums will not update. A viewer that runs the script hides it.
// It lies just above the page's area, clear of the strip that printers lose, in case a viewer prints it anyway.
func (c *canvas) drawNotice() {
	const height = 10
	c.values["notice"] = "In this viewer the sums will not update. Type over them, or open the sheet in Chrome or Firefox on a computer."
	b, area := c.words("notice", "Shown only where the sums do not update; never printed"), c.Area()
	b.style, b.size, b.align = c.FooterStyle(), hintSize, layout.Right
	c.put(worked(b), layout.Rect{X: area.X, Y: area.Y - height, W: area.W, H: height})
	notice := &c.results[len(c.results)-1]
	notice.ReadOnly, notice.ScreenOnly = true, true
}

// bind finishes the pages as a document.
func (b *booklet) bind(title string) (*layout.Document, error) {
	doc := &layout.Document{Title: title, Script: b.form.Script}
	for i, c := range b.pages {
		c.finish()
		at, name := b.Footer(c.page, "d100", i), numbered("code", i+1)
		b.values[name] = look.Seal(c.page)
		c.put(worked(box{name: name, tip: "Changes when this page does", style: b.FooterStyle(), size: look.FooterSize, align: layout.Right}), at)
		c.results[len(c.results)-1].ReadOnly = true
		if c.finish(); b.Campaign.Flat {
			c.page.Frame, doc.Script = *c.page.Flatten(), ""
		}
		doc.Pages = append(doc.Pages, c.page)
	}
	if len(doc.Pages) > 1 {
		doc.Duplex = layout.FlipLongEdge
	}
	doc.Pages[0].Bookmarks = slices.Insert(doc.Pages[0].Bookmarks, 0, layout.Bookmark{Title: title})
	return b.Printable(doc)
}

func numbered(name string, n int) string { return name + "_" + strconv.Itoa(n) }
