package sheet

import (
	"slices"

	"overcrit/layout"
)

// A page is shared out by cutting parts off what is left of it.

func cutTop(space *layout.Rect, height float64) layout.Rect {
	part := layout.Rect{X: space.X, Y: space.Y, W: space.W, H: height}
	space.Y, space.H = space.Y+height, space.H-height
	return part
}

func cutBottom(space *layout.Rect, height float64) layout.Rect {
	space.H -= height
	return layout.Rect{X: space.X, Y: space.Y + space.H, W: space.W, H: height}
}

func cutLeft(space *layout.Rect, width float64) layout.Rect {
	part := layout.Rect{X: space.X, Y: space.Y, W: width, H: space.H}
	space.X, space.W = space.X+width, space.W-width
	return part
}

func cutRight(space *layout.Rect, width float64) layout.Rect {
	space.W -= width
	return layout.Rect{X: space.X + space.W, Y: space.Y, W: width, H: space.H}
}

// across shares a box's width out by weight, with a gap between the parts.
func across(whole layout.Rect, gap float64, weights ...float64) []layout.Rect {
	var total float64
	for _, weight := range weights {
		total += weight
	}
	unit, parts := (whole.W-gap*float64(len(weights)-1))/total, make([]layout.Rect, len(weights))
	for i, weight := range weights {
		parts[i] = cutLeft(&whole, unit*weight)
		cutLeft(&whole, gap)
	}
	return parts
}

func evenly(whole layout.Rect, gap float64, parts int) []layout.Rect {
	return across(whole, gap, slices.Repeat([]float64{1}, parts)...)
}
