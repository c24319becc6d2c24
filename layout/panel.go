package layout

// A Panel is blocks in a rounded box, kept in one piece. One too tall for a column loses its box and flows.
type Panel struct {
	Blocks       []Block
	Fill, Stroke Colour
	Pad, Before  float64
}

func (p Panel) strips(in room) []strip {
	pad := p.Pad * in.size
	inside := stacked(stripsOf(p.Blocks, in.narrowed(in.width-2*pad)))
	panel := inside
	panel.height += 1.6 * pad // lines bring some space of their own above and below
	if panel.height > in.height/2 {
		return spaced(stripsOf(p.Blocks, in), p.Before*in.size)
	}
	panel.keep, panel.give, panel.header = false, 0, nil
	panel.draw = func(f *Frame, box Rect) {
		const weight = 0.6
		f.Draw(Shape{Path: BoxPath(box.Inset(weight/2), 0.4*in.size), Fill: p.Fill, Stroke: p.Stroke, Weight: weight})
		inside.draw(f, Rect{box.X + pad, box.Y + 0.8*pad, box.W - 2*pad, inside.height})
	}
	return spaced([]strip{panel}, p.Before*in.size)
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
