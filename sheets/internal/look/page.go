package look

import (
	"strconv"

	"overcrit/layout"
	"overcrit/rules"
)

const (
	// A page looks cramped with less than this at its edges, whatever the printer can reach.
	leastMargin  = 10 * layout.MM
	phoneMargin  = 6.35 * layout.MM
	footerHeight = 15
	// FooterSize is the size of the small print at a page's edge.
	FooterSize = 7.5
	codeDigits = 6
)

// Area returns the part of a page that content may fill. The footer goes under it.
func (l *Look) Area() layout.Rect {
	area := layout.Rect{W: l.Size.W, H: l.Size.H}.Inset(max(l.Margin, leastMargin))
	if l.Phone {
		area = layout.Rect{W: l.Size.W, H: l.Size.H}.Inset(phoneMargin)
	}
	area.H -= footerHeight
	return area
}

// NewPage returns an empty page of the campaign's paper.
func (l *Look) NewPage() *layout.Page { return &layout.Page{Frame: layout.Frame{Size: l.Size}} }

// Imprint returns the line that names a page's campaign and system.
func (l *Look) Imprint(system string) string {
	if name := l.Campaign.SystemName(system); name != l.Campaign.Title {
		return name + " · " + l.title
	}
	return l.title
}

// imprintTitle returns the campaign's title. A file that is printed with no campaign goes by its own.
func imprintTitle(c *rules.Campaign) string {
	links := rules.Links(c)
	if c.Files.Dir != "" || len(c.Files.Linked) > 0 || len(links) == 0 || c.Title != c.Words.Say("page.usual_title") {
		return c.Title
	}
	loose := links[len(links)-1]
	if h, err := c.Handout(loose.ID); err == nil && loose.Handout {
		return h.Name
	} else if d, err := c.Deck(loose.ID); err == nil {
		return d.Name
	}
	return c.Title
}

// Seal gives a page its code, and returns it as it is printed. Nothing but the code may be added afterwards.
func Seal(page *layout.Page) string {
	page.Code = page.Fingerprint()[:codeDigits]
	return page.Code
}

// Footers finishes a document's pages with their system, number and code.
func (l *Look) Footers(pages []*layout.Page, system string) {
	for i, page := range pages {
		box := l.Footer(page, system, i)
		page.Label(l.FooterStyle().Text(Seal(page)), box, FooterSize, layout.Right)
	}
}

// Footer draws all of a page's footer but its code, and returns the box that the code goes in.
// The count of pages is left out, so that a page added later does not date the ones before it.
func (l *Look) Footer(page *layout.Page, system string, index int) layout.Rect {
	const codeWidth, height = 34, 9
	area, imprint := l.Area(), l.Imprint(system)
	if index > 0 {
		imprint = l.Words.Say("page.footer", "imprint", imprint, "n", strconv.Itoa(index+1))
	}
	line := layout.Rect{X: area.X, Y: area.Y + area.H + footerHeight - height, W: area.W - codeWidth, H: height}
	page.Label(l.FooterStyle().Text(imprint), line, FooterSize, layout.Left)
	return layout.Rect{X: line.X + line.W, Y: line.Y, W: codeWidth, H: height}
}

// FooterStyle returns the style of the small print at a page's edge.
func (l *Look) FooterStyle() layout.Style { return l.Body.In(l.Faint) }
