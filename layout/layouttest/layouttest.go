// Package layouttest checks laid-out pages by their geometry.
package layouttest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"overcrit/layout"
)

// How far letters reach above and below the baseline, in ems, and how much contact is rounding.
const (
	ascent, descent = 0.72, 0.22
	tolerance       = 0.05
)

// A Placed is a run with the box that it covers in the outermost frame.
type Placed struct {
	layout.Run
	Box layout.Rect
}

// Runs returns every run that the frame prints, in painting order.
func Runs(f *layout.Frame) []Placed {
	runs, _ := collect(f.Flatten())
	return runs
}

// Text returns all that the pages print, with single spaces between words and between runs that do not touch.
func Text(pages ...*layout.Page) string {
	var text strings.Builder
	for _, page := range pages {
		var last layout.Rect
		for _, run := range Runs(&page.Frame) {
			if gap := run.Box.X - last.X - last.W; gap > tolerance || gap < -tolerance || run.Box.Y >= last.Y+last.H {
				text.WriteByte(' ')
			}
			text.WriteString(run.Text)
			last = run.Box
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// Check reports text that overlaps other text, leaves its frame, or comes within margin of the page's edge.
func Check(page *layout.Page, margin float64) error {
	runs, faults := collect(page.Flatten())
	inside := layout.Rect{W: page.W, H: page.H}.Inset(margin)
	runs = slices.DeleteFunc(runs, func(run Placed) bool { return strings.TrimSpace(run.Text) == "" })
	slices.SortStableFunc(runs, func(a, b Placed) int { return cmp.Compare(a.Box.Y, b.Box.Y) })
	for i, run := range runs {
		if !within(run.Box, inside) {
			faults = append(faults, fmt.Errorf("%q at %.1f is in the margin", run.Text, run.Box))
		}
		for _, other := range runs[i+1:] {
			if other.Box.Y >= run.Box.Y+run.Box.H-tolerance {
				break
			}
			if other.Box.X < run.Box.X+run.Box.W-tolerance && run.Box.X < other.Box.X+other.Box.W-tolerance {
				faults = append(faults, fmt.Errorf("%q at %.1f overlaps %q at %.1f", run.Text, run.Box, other.Text, other.Box))
			}
		}
	}
	return errors.Join(faults...)
}

func collect(f *layout.Frame) (runs []Placed, faults []error) {
	for _, child := range f.Children {
		inner, innerFaults := collect(child.Frame)
		for _, run := range inner {
			run.Box = placed(run.Box, child)
			runs = append(runs, run)
		}
		faults = append(faults, innerFaults...)
	}
	for _, run := range f.Runs {
		runs = append(runs, Placed{run, layout.Rect{X: run.X, Y: run.Y - ascent*run.Size, W: run.Width(), H: (ascent + descent) * run.Size}})
	}
	for _, run := range runs {
		if !within(run.Box, layout.Rect{W: f.W, H: f.H}) {
			faults = append(faults, fmt.Errorf("%q at %.1f leaves its %.1f box", run.Text, run.Box, f.Size))
		}
	}
	return runs, faults
}

// placed moves a box from a child's frame to its parent's.
func placed(box layout.Rect, child layout.Child) layout.Rect {
	size := child.Frame.Size
	for range (child.Turns%4 + 4) % 4 {
		box = layout.Rect{X: size.H - box.Y - box.H, Y: box.X, W: box.H, H: box.W}
		size = layout.Size{W: size.H, H: size.W}
	}
	box.X, box.Y = box.X+child.X, box.Y+child.Y
	return box
}

func within(box, outer layout.Rect) bool {
	outer = outer.Inset(-tolerance)
	return box.X >= outer.X && box.Y >= outer.Y && box.X+box.W <= outer.X+outer.W && box.Y+box.H <= outer.Y+outer.H
}
