package sheet

import (
	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// drawRest adds pages for whatever the first could not hold, and for the GM's own fields.
// Spare rows and notes fill the last of them.
func (b *booklet) drawRest(lists []*list, charts []*layout.Frame, n *notes) {
	var c *canvas
	var space layout.Rect
	need := func(height float64) {
		if c == nil || space.H < height {
			c, space = b.continuation()
		}
	}
	for _, l := range lists {
		for l.left() > 0 {
			need(listHead + float64(1+l.footLines())*rowHeight + l.below())
			b.drawMore(c, l, &space)
		}
	}
	for _, chart := range charts {
		need(chart.H)
		at := cutTop(&space, chart.H+sectionGap)
		c.page.Place(chart, at.X, at.Y)
	}
	if own := b.flowing(); len(own) > 0 {
		need(leastNotes + 2*rowHeight)
		b.flow(c, space, append(own, b.notesGroup(*n)), spacings[2:]) // the roomiest would not match the front
		return
	}
	for n.rest != "" || n.boxes == 0 || space.H >= leastNotes {
		need(leastNotes)
		c.drawNotes(n, cutTop(&space, space.H))
	}
}

// asideWidth is the room for a word at the end of a name's line.
const asideWidth = 50

// continuationHeight is what the head of a further page takes.
const continuationHeight = 26 + sectionGap

// continuation starts a further page. Its name is a box of its own, which the script keeps the same as the first page's.
func (b *booklet) continuation() (*canvas, layout.Rect) {
	c, space := b.newPage()
	line, name := cutTop(&space, continuationHeight-sectionGap), boxes.Numbered("name", len(b.pages))
	c.underline(line)
	c.caption(c.Words.Say("sheet.continued"), cutRight(&line, asideWidth), layout.Right)
	c.values[name] = c.values["name"]
	c.putName(boxes.Box{Name: name, Kind: boxes.Text, Role: boxes.Result, Strong: true, Tip: c.Words.Say("sheet.tip.name_again")}, line, 17)
	cutTop(&space, sectionGap)
	return c, space
}

func (b *booklet) drawMore(c *canvas, l *list, space *layout.Rect) {
	const spareLines = 2
	c.heading(c.title(l), space)
	lines := l.linesFor(l.left(), space.W)
	if l.open() {
		lines += spareLines
	}
	c.table(l, space, min(lines, int((space.H-captionHeight)/l.lineHeight(c)+1e-6)-l.footLines()))
	cutTop(space, sectionGap)
}
