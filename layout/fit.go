package layout

import (
	"fmt"
	"math"
)

// Fit stacks blocks at the largest size from floor to ceiling that keeps them inside box.
// The frame is only as tall as they need. If the floor is not enough the error is an *Overflow.
func Fit(box Size, floor, ceiling float64, blocks ...Block) (*Frame, error) {
	size, ok := largestSize(floor, ceiling, func(size float64) (bool, squeeze) {
		whole := stacked(stripsOf(blocks, endless(box.W, size)))
		return whole.height <= box.H+slack, whole.squeeze
	})
	strips := stripsOf(blocks, endless(box.W, size))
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
	const perPoint = 10
	sizeAt := func(step int) float64 { return max(floor, ceiling-float64(step)/perPoint) }
	bad, good := -1, int(math.Ceil((ceiling-floor)*perPoint))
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
