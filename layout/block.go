package layout

import (
	"fmt"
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
}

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
	return stacked(stripsOf(blocks, room{width, size, math.Inf(1)})).frame(width)
}

func (s strip) frame(width float64) *Frame {
	frame := NewFrame(width, s.height)
	s.draw(frame, Rect{0, 0, width, s.height})
	return frame
}

// Fit stacks blocks at the largest size from floor to ceiling that keeps them inside box.
// The frame is only as tall as they need. If the floor is not enough the error is an *Overflow.
func Fit(box Size, floor, ceiling float64, blocks ...Block) (*Frame, error) {
	size, ok := largestSize(floor, ceiling, func(size float64) (bool, squeeze) {
		whole := stacked(stripsOf(blocks, room{box.W, size, math.Inf(1)}))
		return whole.height <= box.H+slack, whole.squeeze
	})
	strips := stripsOf(blocks, room{box.W, size, math.Inf(1)})
	if ok {
		return stacked(strips).frame(box.W), nil
	}
	if len(strips) == 0 {
		return nil, &Overflow{Size: size, Lines: 1}
	}
	fitting, used := 0, -strips[0].gap
	for ; fitting < len(strips)-1 && strips[fitting].squeeze != tooNarrow; fitting++ {
		if used += strips[fitting].gap + strips[fitting].height; used > box.H+slack {
			break
		}
	}
	return nil, overflowOf(strips[fitting:], size)
}

// largestSize finds the largest size, in tenths of a point below ceiling, at which try fits.
// It breaks a word only if that word would be broken at the floor too. Failing, it returns the floor.
func largestSize(floor, ceiling float64, try func(size float64) (fits bool, worst squeeze)) (float64, bool) {
	if fits, worst := try(ceiling); fits && worst == roomy {
		return ceiling, true
	}
	fits, allowed := try(floor)
	if !fits || allowed == tooNarrow {
		return floor, false
	}
	sizeAt := func(step int) float64 { return max(floor, ceiling-float64(step)/10) }
	bad, good := -1, int(math.Ceil((ceiling-floor)*10))
	for good-bad > 1 {
		middle := (bad + good) / 2
		if fits, worst := try(sizeAt(middle)); fits && worst <= allowed {
			good = middle
		} else {
			bad = middle
		}
	}
	return sizeAt(good), true
}

// An Overflow says what did not fit at the smallest size allowed.
type Overflow struct {
	// Origin is the first block that did not fit.
	Origin Origin
	Size   float64
	// Lines and Words are about how much must go. With TooWide, the fault is width, not length.
	Lines, Words int
	TooWide      bool
}

func (o *Overflow) Error() string {
	if o.TooWide {
		return fmt.Sprintf("too wide for its column at %g pt", o.Size)
	}
	if o.Lines == 1 {
		return fmt.Sprintf("about 1 line too long at %g pt", o.Size)
	}
	return fmt.Sprintf("about %d lines too long at %g pt", o.Lines, o.Size)
}

func overflowOf(excess []strip, size float64) *Overflow {
	overflow := &Overflow{Origin: excess[0].origin, Size: size}
	var height float64
	for _, s := range excess {
		if s.squeeze == tooNarrow {
			return &Overflow{Origin: s.origin, Size: size, TooWide: true}
		}
		height += s.gap + s.height
		overflow.Words += s.words
	}
	overflow.Lines = max(1, int(math.Round(height/(size*defaultLeading))))
	return overflow
}
