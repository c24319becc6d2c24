// Package glyphs places the characters of a run, for the back ends that draw outlines.
package glyphs

import (
	"fmt"

	"overcrit/layout"
)

// Place calls put with each character of run and how far along it starts, in ems. As in a PDF,
// it is an error for a run to have a character that its own face cannot print.
func Place(run *layout.Run, put func(r rune, ems float64)) error {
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
