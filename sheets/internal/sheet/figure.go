package sheet

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

// A figure is the drawing of a body, with the centres of each location's badges.
type figure struct {
	*layout.Frame
	badges [][]layout.Point
	radius float64
}

func newFigure(l *look.Look, locations []rules.Location, height float64) figure {
	drawing, anchors := art.Figure(height, l.Palette)
	f := figure{Frame: layout.NewFrame(drawing.W, drawing.H), radius: 0.0475 * height}
	f.Place(drawing, 0, 0)
	discs := layout.NewFrame(drawing.W, drawing.H)
	var taken []layout.Point
	for _, location := range locations {
		var centres []layout.Point
		for _, at := range anchorsOf(location, anchors) {
			if !slices.ContainsFunc(taken, func(p layout.Point) bool { return math.Hypot(p.X-at.X, p.Y-at.Y) < 2*f.radius }) {
				taken, centres = append(taken, at), append(centres, at)
				discs.Draw(layout.Shape{Path: layout.CirclePath(at.X, at.Y, f.radius), Fill: l.Paper, Stroke: l.Accent, Weight: 1})
			}
		}
		f.badges = append(f.badges, centres)
	}
	f.Place(discs, 0, 0)
	return f
}

// anchorsOf finds the part of the figure that a location names. A limb with no side is on both.
func anchorsOf(location rules.Location, anchors map[string]layout.Point) (found []layout.Point) {
	part := strings.TrimSuffix(strings.Replace(rules.Fold(cmp.Or(location.Figure, location.ID)), "feet", "foot", 1), "s")
	for _, side := range []string{"", "right", "left"} {
		for name, at := range anchors {
			if rules.Fold(name) == side+part {
				found = append(found, at)
			}
		}
	}
	return found
}

// drawFigure places the figure, and calls badge with the box of each badge of each location.
func (c *canvas) drawFigure(f figure, x, y float64, badge func(location int, side string, at layout.Rect)) {
	c.page.Place(f.Frame, x, y)
	for location, centres := range f.badges {
		for side, centre := range centres {
			at := layout.Rect{X: x + centre.X - f.radius, Y: y + centre.Y - 0.8*f.radius, W: 2 * f.radius, H: 1.6 * f.radius}
			badge(location, strconv.Itoa(side+1), at)
		}
	}
}
