package roster

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const (
	pad, tileGap, captionHeight = 4, 2, 9
	leastTile, tallestTile      = 33, 54
	tileWithArmourName          = 45
	tilePad                     = 2.4
	// leastLabel is the size at which a tile's label is cut short rather than made smaller.
	leastLabel = 5.8

	weaponsShare = 0.245 // of a card's width
	figuresShare = 0.47  // of the row that they share with the locations

	mostBeside, mostInRow = 5, 10 // locations
)

// A deck is the characters' cards. Each has a name over a row of tiles, and the weapons to the right.
type deck struct {
	*look.Look
	cards []card
	// width is that of the name and the tiles.
	width float64
	// across is how many locations go in a row of their own, or 0 if they fit beside the other figures.
	across int
	// places are the locations' captions and ranges, which every card shares.
	places []tile
}

type card struct {
	profile
	// ownLine goes under the tiles. It has no height unless the GM has headline figures of their own.
	nameLine, ownLine *layout.Frame
	// worn names what is worn at each location.
	worn []layout.Text
	rack rack
	// moreWeapons go under the card.
	moreWeapons []*layout.Frame
}

// A tile is a figure between two lines of small print.
type tile struct {
	caption, figure, under layout.Text
	// aside goes under the figure, where there is room.
	aside layout.Text
}

// newDeck is given the locations where armour is worn, if the system tells them apart.
func newDeck(l *look.Look, locations []rules.Location, party []rules.Member, of func(rules.Member) profile, labels *clipper) deck {
	d := deck{Look: l, width: l.Area().W*(1-weaponsShare) - 2*pad}
	if n := len(locations); n > mostBeside {
		rows := (n + mostInRow - 1) / mostInRow
		d.across = (n + rows - 1) / rows
	}
	d.places = make([]tile, len(locations))
	for i, location := range locations {
		d.places[i] = tile{
			caption: labels.clip(d.caption(), location.Name, leastLabel, d.labelWidth()),
			under:   d.small().Text(location.Faces.Printed(percentile)),
		}
	}
	for _, c := range party {
		d.cards = append(d.cards, d.newCard(of(c), labels))
	}
	return d
}

func (d deck) newCard(p profile, labels *clipper) card {
	c := card{profile: p, nameLine: nameLine(d.Look, p, d.width), ownLine: figuresLine(d.Look, p.own, d.width)}
	c.rack, c.moreWeapons = d.rackOf(p)
	for _, cover := range p.armour {
		c.worn = append(c.worn, labels.clip(d.Italic, cover.Name, leastLabel, d.labelWidth()))
	}
	return c
}

func (d deck) labelWidth() float64 { return d.placeWidth() - tileGap - 2*tilePad }

func (d deck) caption() layout.Style { return d.Bold.In(d.Faint) }

func (d deck) small() layout.Style { return d.Body.In(d.Faint) }

func (d deck) placeWidth() float64 {
	if d.across > 0 {
		return d.width / float64(d.across)
	}
	return d.width * (1 - figuresShare) / float64(len(d.places))
}

func (d deck) tileRows() float64 {
	if d.across == 0 {
		return 1
	}
	return float64(1 + (len(d.places)+d.across-1)/d.across)
}

func nameLine(l *look.Look, p profile, width float64) *layout.Frame {
	details := []string{p.class}
	if p.level > 0 {
		details = append(details, l.Words.Say("roster.level", "n", rules.Figure(p.level)))
	}
	if p.player != "" {
		details = append(details, l.Words.Say("roster.played_by", "player", p.player))
	}
	details = append(details, p.state)
	details = slices.DeleteFunc(details, func(detail string) bool { return detail == "" })
	return layout.Stack(width, textSize, layout.Paragraph{Leading: 1.15, Text: layout.NewText(
		layout.Span{Text: p.name, Style: l.Display.Scaled(1.4)},
		layout.Span{Text: strings.Join(append([]string{""}, details...), " · "), Style: l.Italic.In(l.Faint)},
	)})
}

// figuresLine runs on as many figures as a GM can take in, each after its label.
func figuresLine(l *look.Look, stats []rules.Stat, width float64) *layout.Frame {
	const widest = 90
	var spans []layout.Span
	for i, stat := range stats[:min(len(stats), mostFigures)] {
		whole := func(text string) string {
			return strings.ReplaceAll(shortened(l.Bold, text, smallSize, widest), " ", "\u00a0")
		}
		if i > 0 {
			spans = append(spans, layout.Span{Text: "\u00a0· ", Style: l.Body.In(l.Faint)})
		}
		spans = append(spans,
			layout.Span{Text: whole(stat.Label) + "\u00a0", Style: l.Body.In(l.Faint)},
			layout.Span{Text: whole(cmp.Or(stat.Value, "–")), Style: l.Bold},
		)
	}
	if spans == nil {
		return layout.NewFrame(width, 0)
	}
	return layout.Stack(width, textSize, layout.Paragraph{Text: layout.NewText(spans...)})
}

// ownHeadlines returns the headline figures among a GM's own fields.
func ownHeadlines(p rules.Profile) []rules.Stat {
	if p.Fields == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Fields.Stats), func(stat rules.Stat) bool { return !stat.Headline })
}

// cardFrame returns an empty card.
func cardFrame(l *look.Look, height float64) *layout.Frame {
	frame := layout.NewFrame(l.Area().W, height)
	edge := layout.BoxPath(layout.Rect{W: frame.W, H: frame.H}.Inset(0.3), 4)
	frame.Draw(layout.Shape{Path: edge, Fill: l.Shade, Stroke: cmp.Or(l.Shade, l.Ink), Weight: 0.6})
	return frame
}

func (d deck) height(c card, tileHeight float64) float64 {
	weapons := captionHeight + c.rack.height
	return 1.5*pad + max(c.nameLine.H+d.tileRows()*(tileHeight+tileGap)-tileGap+c.ownLine.H, weapons)
}

func (d deck) leastHeight() (height float64) {
	for _, c := range d.cards {
		height += cardGap + d.height(c, leastTile) + heightOf(c.moreWeapons)
	}
	return height
}

// place adds the cards, each of which may grow by spare.
func (d deck) place(p *pager, spare float64) {
	air := min(pad, spare/4) // round the name
	tileHeight := min(leastTile+(spare-air)/d.tileRows(), tallestTile)
	for _, c := range d.cards {
		frame := cardFrame(d.Look, d.height(c, tileHeight)+air)
		frame.Place(c.nameLine, pad+1, pad/2+air/2)
		row := layout.Rect{X: pad, Y: pad/2 + c.nameLine.H + air, W: d.width, H: tileHeight}
		d.drawArmour(frame, c, row)
		frame.Place(c.ownLine, pad+1, row.Y+d.tileRows()*(tileHeight+tileGap))
		if d.across == 0 && len(d.places) > 0 {
			row.W *= figuresShare
		}
		d.drawFigures(frame, c, row)
		d.drawWeapons(frame, c.rack)
		p.add(frame, cardGap)
		p.addAll(c.moreWeapons)
	}
}

func (d deck) drawFigures(frame *layout.Frame, c card, row layout.Rect) {
	shares := 0.0
	for _, f := range c.figures {
		shares += f.share
	}
	for _, f := range c.figures {
		box, style := layout.Rect{X: row.X, Y: row.Y, W: row.W*f.share/shares - tileGap, H: row.H}, d.Display.In(d.Accent)
		if f.boxed {
			frame.Draw(layout.Shape{Path: layout.BoxPath(box, 2.5), Fill: d.Paper, Stroke: d.Ink, Weight: 0.7})
		}
		if f.quiet {
			style = d.Display.Scaled(0.75)
		}
		under := clipped(d.small(), f.under, leastLabel-1, box.W-2*tilePad)
		tile{caption: d.caption().Text(f.caption), figure: style.Text(f.value), under: under}.draw(frame, box)
		row.X += box.W + tileGap
	}
}

func (d deck) drawArmour(frame *layout.Frame, c card, row layout.Rect) {
	width := d.placeWidth()
	for i, t := range d.places {
		box := layout.Rect{X: row.X + row.W*figuresShare + float64(i)*width, Y: row.Y, W: width - tileGap, H: row.H}
		if d.across > 0 {
			box.X, box.Y = row.X+float64(i%d.across)*width, row.Y+float64(1+i/d.across)*(row.H+tileGap)
		}
		cover := c.armour[i]
		t.figure = layout.NewText(layout.Span{Text: d.Words.Say("roster.ac") + "\u00a0", Style: d.small().Scaled(0.5)}, layout.Span{Text: rules.Figure(cover.AC), Style: d.Display})
		if row.H >= tileWithArmourName {
			t.aside = c.worn[i]
		}
		frame.Draw(layout.Shape{Path: layout.BoxPath(box, 2.5), Fill: d.Paper, Stroke: d.Hairline, Weight: 0.4})
		t.draw(frame, box)
	}
}

func (t tile) draw(frame *layout.Frame, box layout.Rect) {
	line := func(text layout.Text, y, height, size float64) {
		if !text.Empty() {
			// Shrunk here, since a label that is too wide would rather break a figure over two lines.
			frame.Label(text, layout.Rect{X: box.X, Y: y, W: box.W, H: height}, min(size, (box.W-2*tilePad)/text.Width(1)), layout.Centre)
		}
	}
	top, bottom := box.Y+captionHeight+0.5, box.Y+box.H-captionHeight
	line(t.caption, box.Y+0.5, captionHeight, smallSize)
	line(t.under, bottom, captionHeight, smallSize)
	size := min(bottom-top, 13+(box.H-leastTile)*0.3)
	if !t.aside.Empty() {
		bottom -= captionHeight - 1
		line(t.aside, bottom, captionHeight-1, smallSize)
	}
	line(t.figure, top, bottom-top, size)
}
