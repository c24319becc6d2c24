// Package screen holds what the SVG and PNG back ends have in common.
package screen

import (
	"fmt"
	"math"

	"overcrit/layout"
)

// PlaceGlyphs calls put with each character of run and how far along it starts, in ems. As in a PDF,
// it is an error for a run to have a character that its own face cannot print.
func PlaceGlyphs(run *layout.Run, put func(r rune, ems float64)) error {
	if run.Face == nil {
		return fmt.Errorf("the text %q has no font", run.Text)
	}
	face := run.Face.Alone()
	var ems float64
	var previous rune
	for _, r := range run.Text {
		if face.For(r) == nil {
			return fmt.Errorf("the font %q cannot print %q (%U) in %q", face.Name(), r, r, run.Text)
		}
		ems += face.Kern(previous, r)
		put(r, ems)
		ems += face.Width(string(r)) + run.Tracking
		previous = r
	}
	return nil
}

// Crisp reports whether a shape is only filled boxes, with no side under least. Their edges are better moved to
// whole pixels than shaded, which would leave a pale seam between two that touch.
func Crisp(s *layout.Shape, least float64) bool {
	for i, step := range s.Path {
		if step.Op == layout.CurveOp {
			return false
		}
		if step.Op == layout.LineOp && i > 0 {
			across, down := math.Abs(step.To.X-s.Path[i-1].To.X), math.Abs(step.To.Y-s.Path[i-1].To.Y)
			if min(across, down) > 0 || max(across, down) < least {
				return false
			}
		}
	}
	return s.Stroke == 0
}
