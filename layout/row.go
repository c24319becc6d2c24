package layout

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
