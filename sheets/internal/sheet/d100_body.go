package sheet

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/look"
)

// A body is the drawing of one, with the centres of each location's badges.
type body struct {
	*layout.Frame
	badges [][]layout.Point
	radius float64
}

func newBody(l *look.Look, locations []rules.Location, height float64) body {
	drawing, anchors := art.Person(height, l.Palette)
	f := body{Frame: layout.NewFrame(drawing.W, drawing.H), radius: 0.0475 * height}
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

// anchorsOf finds the part of the body that a location names. A limb with no side is on both.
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

// drawBody places the drawing, with a box for the AC in each badge.
func (p *D100) drawBody(c *canvas, x, y float64) {
	c.page.Place(p.body.Frame, x, y)
	radius := p.body.radius
	for i, centres := range p.body.badges {
		location := p.form.Locations[i]
		for side, centre := range centres {
			badge := boxes.Box{
				Name: boxes.Numbered("figure", side+1) + "_" + location.Key, Role: boxes.Result, Strong: true, Widest: "88",
				Tip: c.Words.Say("sheet.body.badge_tip", "location", location.Name),
			}
			c.values[badge.Name] = c.values["ac_"+location.Key]
			at := layout.Rect{X: x + centre.X - radius, Y: y + centre.Y - 0.8*radius, W: 2 * radius, H: 1.6 * radius}
			c.putSized(badge, at, 1.2*radius)
		}
	}
}
