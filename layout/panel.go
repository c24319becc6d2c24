package layout

// A Panel is blocks in a rounded box, kept in one piece. One taller than half a column flows, with a box in each.
type Panel struct {
	Blocks       []Block
	Fill, Stroke Colour
	Pad, Before  float64
}

// A ground is a panel's box.
type ground struct {
	fill, stroke Colour
	radius       float64
}

const panelWeight = 0.6

func (g *ground) drawWhole(f *Frame, box Rect) {
	f.Draw(Shape{Path: BoxPath(box.Inset(panelWeight/2), g.radius), Fill: g.fill, Stroke: g.stroke, Weight: panelWeight})
}

// drawPart outlines only the sides, since the text runs right up to where a column cuts it.
func (g *ground) drawPart(f *Frame, box Rect) {
	if g.fill != 0 {
		f.Draw(Shape{Path: BoxPath(box, 0), Fill: g.fill})
	}
	box = box.Inset(panelWeight / 2)
	sides := LinePath(box.X, box.Y, box.X, box.Y+box.H).Move(box.X+box.W, box.Y).Line(box.X+box.W, box.Y+box.H)
	f.Draw(Shape{Path: sides, Stroke: g.stroke, Weight: panelWeight})
}

func (p Panel) strips(in room) []strip {
	pad, behind := p.Pad*in.size, &ground{p.Fill, p.Stroke, 0.4 * in.size}
	padY := 0.8 * pad // lines bring some space of their own above and below
	contents := stripsOf(p.Blocks, in.narrowed(in.width-2*pad))
	inside := stacked(contents)
	panel := inside
	panel.height += 2 * padY
	if panel.height > in.height/2 && len(contents) > 0 {
		return spaced(flowing(contents, behind, pad, padY), p.Before*in.size)
	}
	panel.keep, panel.give, panel.header = false, 0, nil
	panel.draw = func(f *Frame, box Rect) {
		behind.drawWhole(f, box)
		inside.draw(f, Rect{box.X + pad, box.Y + padY, box.W - 2*pad, inside.height})
	}
	return spaced([]strip{panel}, p.Before*in.size)
}

// flowing pads a panel's contents and leaves them free to break, for each column to draw its part of the box.
func flowing(contents []strip, behind *ground, padX, padY float64) []strip {
	last := len(contents) - 1
	for i, s := range contents {
		var above, below float64
		if i == 0 {
			above = padY
		}
		if i == last {
			below, s.keep = padY, false
		}
		if s.header != nil {
			s.header = new(s.header.padded(padX, 0, 0))
		}
		s.ground = behind
		contents[i] = s.padded(padX, above, below)
	}
	return contents
}

func (s strip) padded(sides, above, below float64) strip {
	draw := s.draw
	s.height += above + below
	s.draw = func(f *Frame, box Rect) {
		draw(f, Rect{box.X + sides, box.Y + above, box.W - 2*sides, box.H - above - below})
	}
	return s
}

// A Row is blocks side by side, of equal width and height. It takes further rows rather than
// make them narrower than MinWidth, and stacks those too tall to sit side by side.
type Row struct {
	Blocks                []Block
	Gap, MinWidth, Before float64
}

func (r Row) strips(in room) []strip {
	if len(r.Blocks) == 0 {
		return nil
	}
	gap := r.Gap * in.size
	across := evenShare(len(r.Blocks), int((in.width+gap)/max(1, r.MinWidth*in.size+gap)))
	width := (in.width+gap)/float64(across) - gap
	var rows []strip
	for start := 0; start < len(r.Blocks); start += across {
		blocks := r.Blocks[start:min(start+across, len(r.Blocks))]
		if row := sideBySide(blocks, in.narrowed(width), gap); row.height <= in.height/2 {
			rows = append(rows, row)
		} else {
			rows = append(rows, spaced(stripsOf(blocks, in), gap)...)
		}
	}
	return spaced(rows, r.Before*in.size)
}

// evenShare returns how many of n things go in each group, for the fewest groups of at most most.
func evenShare(n, most int) int {
	most = max(1, most)
	groups := (n + most - 1) / most
	return (n + groups - 1) / groups
}

func sideBySide(blocks []Block, in room, gap float64) strip {
	row := strip{gap: gap, breakCost: costBetweenBlocks}
	cells := make([]strip, len(blocks))
	for i, block := range blocks {
		cells[i] = stacked(block.strips(in))
		row.height = max(row.height, cells[i].height)
		row.squeeze = max(row.squeeze, cells[i].squeeze)
		row.words += cells[i].words
	}
	row.origin = cells[0].origin
	row.draw = func(f *Frame, box Rect) {
		for i, cell := range cells {
			cell.draw(f, Rect{box.X + float64(i)*(in.width+gap), box.Y, in.width, box.H})
		}
	}
	return row
}

// A Picture is a frame that the caller draws, once it knows the column's width and the type size.
// Draw is called for every size tried.
type Picture struct {
	Draw   func(width, size float64) *Frame
	Align  Align
	Before float64
	// Keep holds the picture in one column with what follows.
	Keep bool
	// Bookmark, if given, is a top-level entry in the outline.
	Bookmark string
	Origin   Origin
}

func (p Picture) strips(in room) []strip {
	frame := p.Draw(in.width, in.size)
	return spaced([]strip{{height: frame.H, keep: p.Keep, origin: p.Origin, bookmark: Bookmark{Title: p.Bookmark}, draw: func(f *Frame, box Rect) {
		f.Place(frame, box.X+(box.W-frame.W)*float64(p.Align)/2, box.Y)
	}}}, p.Before*in.size)
}
