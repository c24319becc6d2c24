package layout

// A Panel is blocks in a rounded box, kept in one piece. One taller than half a column flows, with a box in each.
type Panel struct {
	Blocks       []Block
	Fill, Stroke Colour
	Pad, Before  float64
	// Whole keeps it in one piece until it is nearly as tall as a column.
	Whole bool
}

// A ground is a panel's box.
type ground struct {
	fill, stroke Colour
	radius       float64
}

const (
	panelWeight = 0.6
	panelRadius = 0.4 // ems
	// tallestWhole is the share of a column that leaves room for a masthead and a heading.
	tallestWhole = 0.82
)

func (g *ground) drawWhole(f *Frame, box Rect) {
	if g.fill != 0 || g.stroke != 0 {
		f.Draw(Shape{Path: BoxPath(box.Inset(panelWeight/2), g.radius), Fill: g.fill, Stroke: g.stroke, Weight: panelWeight})
	}
}

// drawPart outlines only the sides, since the text runs right up to where a column cuts it.
func (g *ground) drawPart(f *Frame, box Rect) {
	if g.fill != 0 {
		f.Draw(Shape{Path: BoxPath(box, 0), Fill: g.fill})
	}
	if g.stroke == 0 {
		return
	}
	box = box.Inset(panelWeight / 2)
	sides := LinePath(box.X, box.Y, box.X, box.Y+box.H).Move(box.X+box.W, box.Y).Line(box.X+box.W, box.Y+box.H)
	f.Draw(Shape{Path: sides, Stroke: g.stroke, Weight: panelWeight})
}

func (p Panel) strips(in room) []strip {
	pad, behind := p.Pad*in.size, &ground{p.Fill, p.Stroke, panelRadius * in.size}
	padY := 0.8 * pad // lines bring some space of their own above and below
	contents := stripsOf(p.Blocks, in.narrowed(in.width-2*pad))
	inside := stacked(contents)
	panel := inside
	panel.height += 2 * padY
	tallest := in.height / 2
	if p.Whole {
		tallest = tallestWhole * in.height
	}
	if panel.height > tallest && len(contents) > 0 {
		return spaced(flowing(contents, behind, pad, padY), p.Before*in.size)
	}
	panel.keep, panel.give, panel.header = false, 0, nil
	panel.draw = func(f *Frame, box Rect) {
		behind.drawWhole(f, box)
		inside.draw(f, Rect{box.X + pad, box.Y + padY, box.W - 2*pad, inside.height})
	}
	return spaced([]strip{panel}, p.Before*in.size)
}

// flowing pads a panel's contents and leaves them free to break, for each column to draw its part of the box.
func flowing(contents []strip, behind *ground, padX, padY float64) []strip {
	last := len(contents) - 1
	for i, s := range contents {
		var above, below float64
		if i == 0 {
			above = padY
		}
		if i == last {
			below, s.keep = padY, false
		}
		if s.header != nil {
			s.header = new(s.header.padded(padX, 0, 0))
		}
		if behind.fill != 0 || behind.stroke != 0 { // or else that of a panel inside it shows
			s.ground = behind
		}
		contents[i] = s.padded(padX, above, below)
	}
	return contents
}

func (s strip) padded(sides, above, below float64) strip {
	draw := s.draw
	s.height += above + below
	s.draw = func(f *Frame, box Rect) {
		draw(f, Rect{box.X + sides, box.Y + above, box.W - 2*sides, box.H - above - below})
	}
	return s
}
