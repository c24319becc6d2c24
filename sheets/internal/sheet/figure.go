package sheet

import (
	"cmp"
	"math"
	"slices"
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

// drawFigure places the figure, with a box for the AC in each badge.
func (p *Press) drawFigure(c *canvas, x, y float64) {
	c.page.Place(p.figure.Frame, x, y)
	radius := p.figure.radius
	for i, centres := range p.figure.badges {
		for side, centre := range centres {
			location := p.form.Locations[i]
			badge := c.number(numbered("figure", side+1)+"_"+location, p.system.Locations[i].Name+": AC")
			c.values[badge.name] = c.values["ac_"+location]
			c.put(worked(c.strong(badge, 1.2*radius)), layout.Rect{X: x + centre.X - radius, Y: y + centre.Y - 0.8*radius, W: 2 * radius, H: 1.6 * radius})
		}
	}
}
