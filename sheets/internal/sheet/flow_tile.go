package sheet

import (
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

const (
	tileGap, tilePadding = 7, 4
	tileTitleSize        = 10.5
	// figureRows is the height of a tile's figure, in rows.
	figureRows = 1.6
)

// tiles sets big figures in lines of equal length, or as near that as may be.
func (s setter) tiles(tiles []boxes.Tile, span int) (all stack) {
	most, least := s.tilesInLine(tiles, span)
	lines := (len(tiles) + most - 1) / most
	for ; lines > 0; lines-- {
		count := (len(tiles) + lines - 1) / lines
		line := s.tileLine(tiles[:count], (s.width(span)+tileGap)/float64(count)-tileGap)
		line.least = least
		if all, tiles = append(all, line), tiles[count:]; lines > 1 {
			all = append(all, gap(tileGap))
		}
	}
	return all
}

// tilesInLine returns how many can stand side by side, and the least width of each.
func (s setter) tilesInLine(tiles []boxes.Tile, span int) (most int, least float64) {
	const mostInLine = 8
	least = slices.Max(boxes.Map(tiles, s.leastTile))
	return max(1, min(mostInLine, int((s.width(span)+tileGap)/(least+tileGap)))), least
}

// leastTile is wide enough for each word of the title, and for small print to take a few lines.
func (s setter) leastTile(t boxes.Tile) float64 {
	const plain, withPrint, widest, printLines = 42, 72, 170, 2.6
	least := float64(plain)
	for word := range strings.FieldsSeq(t.Title) {
		least = max(least, s.measure(s.Caption, word, tileTitleSize)+1)
	}
	for _, text := range []string{t.Formula, t.Working.Widest} {
		if text != "" {
			least = max(least, withPrint, s.measure(s.Body, text, hintSize)/printLines)
		}
	}
	least = max(least, s.measure(s.Display, s.sheet.Values[t.Figure.Name], headingSize)/2)
	return min(widest, least+2*tilePadding)
}

// tileLine sets tiles side by side, with their parts level. A very wide one has its words beside its figure.
func (s setter) tileLine(tiles []boxes.Tile, width float64) block {
	const leastBeside, figureShare = 240, 0.26
	words, beside := width-2*tilePadding, width >= leastBeside && tiles[0].Leading
	align, rows := layout.Centre, figureRows*(1+2*s.larger)
	if beside {
		words, align, rows = words*(1-figureShare)-gutter, layout.Left, 1
	}
	var title, working, formula float64
	for _, t := range tiles {
		title = max(title, min(mostPrint, s.wrapped(s.Caption, t.Title, words, tileTitleSize, printLeading)))
		working = max(working, s.noteHeight(t.Working, words))
		if t.Formula != "" {
			formula = max(formula, s.hintHeight(t.Formula, words)+2*cellGap)
		}
	}
	fixed := 2*tilePadding + title + working + formula
	return block{fixed: fixed, rows: rows, draw: func(c *canvas, space *layout.Rect, _ int) {
		line := cutTop(space, fixed+rows*c.row)
		for i, room := range evenly(line, tileGap, len(tiles)) {
			t, at := tiles[i], room.Inset(tilePadding)
			style := c.frameTile(t, room)
			var figure layout.Rect
			if beside {
				figure = cutLeft(&at, at.W-words-gutter)
				cutLeft(&at, gutter)
				cutTop(&at, c.row/2)
				cutBottom(&at, c.row/2)
			}
			c.paragraph(style, t.Title, cutTop(&at, title), tileTitleSize, align)
			if under := cutBottom(&at, formula); t.Formula != "" {
				c.hairline(cutTop(&under, cellGap))
				c.paragraph(c.Body.In(c.Faint), t.Formula, lowered(under), hintSize, align)
			}
			if c.putNote(t.Working, cutBottom(&at, working), align); !beside {
				figure = at
			}
			c.putTileFigure(t, figure, room, line)
		}
	}}
}

// frameTile returns the style of the title. A frame in ink is one to write in.
func (c *canvas) frameTile(t boxes.Tile, at layout.Rect) layout.Style {
	switch {
	case t.Leading:
		c.outline(at, c.Accent, strongWeight)
		return c.Caption.In(c.Accent)
	case t.Figure.Typed():
		c.outline(at, c.Ink, lineWeight)
	default:
		c.outline(at, c.Hairline, lineWeight)
	}
	return c.Caption
}

// putTileFigure gives a figure that is typed a mark under its tile, which runs towards the longer side of the line.
func (c *canvas) putTileFigure(t boxes.Tile, at, tile, line layout.Rect) {
	const plainSize = 20
	if t.Leading || t.Figure.Kind == boxes.Label {
		t.Working = boxes.Box{}
		c.drawTileFigures(t, at)
		return
	}
	if c.putSized(t.Figure, at, plainSize*(1+2*c.larger)); !t.Figure.Typed() {
		return
	}
	mark, align := layout.Rect{X: tile.X, Y: tile.Y + tile.H - cellGap, W: line.X + line.W - tile.X, H: markHeight}, layout.Left
	if mark.W < line.W/2 {
		mark.X, mark.W, align = line.X, tile.X+tile.W-line.X, layout.Right
	}
	c.mark(t.Figure.Name, mark, align)
}
