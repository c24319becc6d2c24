package sheet

import (
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/look"
)

// This file draws what the two built-in sheets have in common.

// columns gives the left one the width that the hit locations, weapons and gear need.
func columns(space layout.Rect) (left, right layout.Rect) {
	const leftShare = 0.615
	both := across(space, gutter, leftShare, 1-leftShare)
	return both[0], both[1]
}

// has reports whether the sheet has a section, which it lacks if the GM has dropped its rule.
func (b *booklet) has(id string) bool {
	return slices.ContainsFunc(b.sheet.Sections, func(s *boxes.Section) bool { return s.ID == id })
}

// drawTop draws the head, and returns as footnotes those of the GM's formulas that its tiles do not hold. They may be nil.
func (b *booklet) drawTop(c *canvas, space *layout.Rect) *layout.Frame {
	const tileGap, tilePadding, portraitShare, mostLines, leading = 10, 8, 0.18, 3, 1.2
	tiles, footnotes, line := b.placedTiles(), slices.Clone(b.sheet.Guide), *space
	if b.sheet.Portrait != "" {
		line.W *= 1 - portraitShare
	}
	for i, room := range across(line, tileGap, boxes.Map(tiles, func(t boxes.Tile) float64 { return t.Share })...) {
		tile := &tiles[i]
		if strings.Contains(tile.Formula, "\n") { // it is built in, and broken by its sense
			continue
		}
		if lines := b.broken(tile.Formula, room.W-tilePadding); len(lines) <= mostLines {
			tile.Formula = strings.Join(lines, "\n")
			continue
		}
		footnotes = append(footnotes, boxes.Advice{Lead: b.Words.Say("sheet.tile.footnote", "what", tile.Title), Text: tile.Formula})
		tile.Formula = b.Words.Say("sheet.tile.see_below")
	}
	b.drawHead(c, space, tiles)
	if footnotes == nil {
		return nil
	}
	return layout.Stack(space.W, hintSize, boxes.Map(footnotes, func(note boxes.Advice) layout.Block {
		text := layout.NewText(layout.Span{Text: note.Lead + " ", Style: b.Bold.In(b.Accent)}, layout.Span{Text: note.Text, Style: b.Body})
		return layout.Paragraph{Text: text, Leading: leading}
	})...)
}

// broken returns small print as lines that fit a width. Left whole, a label would shrink before it took a second line.
func (b *booklet) broken(text string, width float64) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && b.Body.Text(lines[last]+" "+word).Width(hintSize) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// drawFootnotes puts them at the foot of space. It returns them instead if they would crowd it, and so need a later page.
func (c *canvas) drawFootnotes(footnotes *layout.Frame, space *layout.Rect) []*layout.Frame {
	const mostOfSpace = 0.1
	if footnotes == nil {
		return nil
	}
	if footnotes.H > mostOfSpace*space.H {
		return []*layout.Frame{footnotes}
	}
	c.placeAtFoot(footnotes, space, 2*cellGap)
	return nil
}

// placeAtFoot puts a frame at the foot of space, under a gap.
func (c *canvas) placeAtFoot(frame *layout.Frame, space *layout.Rect, gap float64) {
	at := cutBottom(space, frame.H)
	c.page.Place(frame, at.X, at.Y)
	cutBottom(space, gap)
}

// headedChart draws a chart as the handouts do, under a heading. Its note is in the heading's line, or if long under that.
func headedChart(l *look.Look, title, note string, chart *rules.Chart, width, size float64) *layout.Frame {
	const leastShrunk = 0.9
	head, text := layout.NewFrame(width, headingHeight+cellGap/2), l.Body.In(l.Faint).Text(note)
	aside := drawHeading(l, head, title, layout.Rect{W: width, H: headingHeight})
	if text.Width(hintSize*leastShrunk) <= aside.W {
		head.Label(text, aside, hintSize, layout.Right)
	} else {
		below := layout.Stack(width, hintSize, layout.Paragraph{Text: text, Leading: 1.2})
		head.Place(below, 0, head.H)
		head.H += below.H
	}
	grid := layout.Stack(width, size, l.Chart(chart, rules.Place{}))
	frame := layout.NewFrame(width, head.H+grid.H)
	frame.Place(head, 0, 0)
	frame.Place(grid, 0, head.H)
	return frame
}
