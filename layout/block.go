package layout

import (
	"math"
)

// An Origin is where a block was written. Layout only hands it back in errors.
type Origin struct {
	File string
	Line int
}

// A Block is something that stacks in a column: a Paragraph, Heading, Table, Grid, Panel, Row or Picture.
// Its spacings are in ems, so that it keeps its proportions at any type size.
type Block interface {
	strips(in room) []strip
}

// A room is what a block is measured for.
type room struct {
	width, size float64
	// height is the tallest that a column can be: anything taller must be breakable.
	height float64
	// wholeTables forbids setting a table in parts, which takes more height.
	wholeTables bool
}

func endless(width, size float64) room { return room{width: width, size: size, height: math.Inf(1)} }

func (r room) narrowed(width float64) room { r.width = width; return r }

// A strip is the least that can be put in a column: a line, a table's row, a whole panel.
type strip struct {
	height float64
	gap    float64 // above, unless it starts a column
	// gapGive and give are how far the gap and the strip itself may grow to fill a page.
	gapGive, give float64
	keep          bool    // stays with the strip after it
	breakCost     float64 // of starting a column here, in squared lines of unevenness
	header        *strip  // repeated above this strip when it starts a column
	ground        *ground // behind the strips of a panel that flows
	squeeze       squeeze
	words         int
	origin        Origin
	bookmark      Bookmark
	draw          func(f *Frame, box Rect)
}

func stripsOf(blocks []Block, in room) []strip {
	var all []strip
	for _, block := range blocks {
		all = append(all, block.strips(in)...)
	}
	return all
}

// stacked returns strips as one that cannot be broken.
func stacked(strips []strip) strip {
	if len(strips) == 0 {
		return strip{draw: func(*Frame, Rect) {}}
	}
	if len(strips) == 1 {
		return strips[0]
	}
	whole := strip{gap: strips[0].gap, gapGive: strips[0].gapGive, origin: strips[0].origin, bookmark: strips[0].bookmark}
	whole.height = -whole.gap
	for _, s := range strips {
		whole.height += s.gap + s.height
		whole.squeeze = max(whole.squeeze, s.squeeze)
		whole.words += s.words
	}
	whole.draw = func(f *Frame, box Rect) {
		y := box.Y - strips[0].gap
		for _, s := range strips {
			s.draw(f, Rect{box.X, y + s.gap, box.W, s.height})
			y += s.gap + s.height
		}
	}
	return whole
}

// Stack sets blocks one under another at size, in a frame as tall as they need.
func Stack(width, size float64, blocks ...Block) *Frame {
	return stacked(stripsOf(blocks, endless(width, size))).frame(width)
}

func (s strip) frame(width float64) *Frame {
	frame := NewFrame(width, s.height)
	s.draw(frame, Rect{0, 0, width, s.height})
	return frame
}
