// Package sheet lays out character sheets from their descriptions. Every value is a form field, and a flat sheet
// is the same pages with the fields painted in. Only the files named for a system know where its sections go.
package sheet

import (
	"encoding/json"
	"fmt"
	"slices"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/look"
)

// A Placement puts the sections of one game's sheets on pages. It holds the drawings that they all share.
type Placement interface{ draw(*booklet) }

// Character lays out a character's sheet.
func Character(l *look.Look, sheet *boxes.Sheet, placement Placement) (*layout.Document, error) {
	b := &booklet{Look: l, sheet: sheet}
	placement.draw(b)
	front := b.pages[0]
	front.drawNotice()
	front.calculate(boxes.RecordName, "recalculate(this, event);")
	return b.bind()
}

// A booklet is the pages of one sheet while they are drawn.
type booklet struct {
	*look.Look
	sheet *boxes.Sheet
	pages []*canvas
}

func (b *booklet) newPage() (*canvas, layout.Rect) {
	c := &canvas{Look: b.Look, page: b.NewPage(), values: b.sheet.Values, row: rowHeight, checked: b.sheet.Person != nil}
	b.pages = append(b.pages, c)
	return c, b.Area()
}

// drawNotice says, on screen only, where the sums update. It is true in every viewer and no script hides it, since that would be saved.
// It lies just above the page's area, clear of the strip that printers lose, in case a viewer prints it anyway.
func (c *canvas) drawNotice() {
	const height, size = 10, 8.6
	c.values[boxes.NoticeName] = c.Words.Say("sheet.notice")
	area := c.Area()
	field := c.smallPrint(boxes.NoticeName, c.Words.Say("sheet.tip.notice"), layout.Rect{X: area.X, Y: area.Y - height, W: area.W, H: height}, size)
	field.ScreenOnly = true
	c.others = append(c.others, field)
}

// smallPrint returns a field at the page's edge, which nobody can type in.
func (c *canvas) smallPrint(name, tip string, at layout.Rect, size float64) layout.Field {
	style, value := c.FooterStyle(), c.values[name]
	appearance := layout.NewFrame(at.W, at.H)
	appearance.Label(style.Text(value), layout.Rect{X: textInset, W: at.W - 2*textInset, H: at.H}, size, layout.Right)
	return layout.Field{
		Rect: at, Name: name, Tooltip: tip, Value: value, Appearance: appearance, ReadOnly: true, Observe: observe,
		Face: style.Face, Size: size, Colour: style.Colour, Align: layout.Right,
	}
}

// bind finishes the pages as a document.
func (b *booklet) bind() (*layout.Document, error) {
	doc := &layout.Document{Title: b.sheet.Title}
	if !b.Campaign.Flat {
		doc.Script = b.sheet.Script + b.opening()
	}
	for i, c := range b.pages {
		c.finish()
		at, name := b.Footer(c.page, b.sheet.System, i), boxes.Numbered("code", i+1)
		c.values[name] = look.Seal(c.page)
		c.others = append(c.others, c.smallPrint(name, b.Words.Say("sheet.tip.code"), at, look.FooterSize))
		if c.finish(); b.Campaign.Flat {
			c.page.Frame = *c.page.Flatten()
		}
		doc.Pages = append(doc.Pages, c.page)
	}
	if len(doc.Pages) > 1 {
		doc.Duplex = layout.FlipLongEdge
	}
	doc.Pages[0].Bookmarks = slices.Insert(doc.Pages[0].Bookmarks, 0, layout.Bookmark{Title: doc.Title})
	return b.Finish(doc)
}

// opening ends the script by telling it each page's order of Tab, and which boxes are worked out.
func (b *booklet) opening() string {
	var orders [][]string
	var results [][]layout.Field
	for _, c := range b.pages {
		orders, results = append(orders, names(c.fields[boxes.Input]), names(c.fields[boxes.Filled])), append(results, c.fields[boxes.Result])
	}
	ordersJSON, _ := json.Marshal(orders) // strings cannot fail
	resultsJSON, _ := json.Marshal(names(results...))
	return fmt.Sprintf("openForm(this, %s, %s);\n", ordersJSON, resultsJSON)
}
