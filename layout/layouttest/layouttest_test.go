package layouttest_test

import (
	"strings"
	"testing"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/layouttest"
)

func TestCheckFindsEachKindOfFault(t *testing.T) {
	at := func(x, y float64) layout.Run {
		return layout.Run{X: x, Y: y, Text: "word", Face: fonts.Builtin().Regular, Size: 10}
	}
	holding := func(w, h float64, runs ...layout.Run) *layout.Frame {
		return &layout.Frame{Size: layout.Size{W: w, H: h}, Runs: runs}
	}
	for want, child := range map[string]layout.Child{
		"":              {Frame: holding(50, 50, at(0, 10), at(0, 20), at(25, 10)), X: 20, Y: 20},
		"overlaps":      {Frame: holding(50, 50, at(0, 10), at(15, 14)), X: 20, Y: 20},
		"leaves its":    {Frame: holding(15, 50, at(0, 10)), X: 20, Y: 20},
		"in the margin": {Frame: holding(50, 75, at(0, 8)), X: 20, Y: 20, Turns: 2},
	} {
		page := &layout.Page{Frame: layout.Frame{Size: layout.Size{W: 100, H: 100}, Children: []layout.Child{child}}}
		if err := layouttest.Check(page, 10); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
