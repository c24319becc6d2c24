package report

import (
	"cmp"
	"slices"

	"overcrit/layout"
	"overcrit/sheets/internal/look"
)

const (
	mostLines = 6
	// A line's name stands beyond its end, after a leader and a copy of its marker.
	leaderWidth  = 13
	markerRadius = 2.1
)

// A pen tells a line from the others by its dash and marker, and by colour where there is any.
type pen struct {
	colour, fill layout.Colour
	dash         float64
	outline      func(x, y float64) layout.Path
}

func penFor(l *look.Look, i int) pen {
	const blue, red, ochre, green = 0x23608c, 0x8a1c1c, 0x8a6410, 0x2f6b45
	unlikeAccent := layout.RGB(blue)
	if r, _, b := l.Accent.Channels(); b > r {
		unlikeAccent = layout.RGB(red)
	}
	colour := []layout.Colour{l.Accent, l.Ink, unlikeAccent, layout.RGB(ochre), layout.RGB(green), l.Faint}[i]
	if l.Outline {
		colour = l.Ink
	}
	p := pen{colour, colour, []float64{0, 4, 1.8, 7, 0, 2.8}[i], []func(x, y float64) layout.Path{circle, square, triangle}[i%3]}
	if i%2 == 1 {
		p.fill = l.Paper
	}
	return p
}

func circle(x, y float64) layout.Path { return layout.CirclePath(x, y, 0.9*markerRadius) }

func square(x, y float64) layout.Path {
	const half = 0.85 * markerRadius
	return layout.BoxPath(layout.Rect{X: x - half, Y: y - half, W: 2 * half, H: 2 * half}, 0)
}

func triangle(x, y float64) layout.Path {
	const r = markerRadius
	return layout.Path{}.Move(x, y-1.1*r).Line(x+r, y+0.7*r).Line(x-r, y+0.7*r).Close()
}

func (p pen) marker(x, y float64) layout.Shape {
	return layout.Shape{Path: p.outline(x, y), Fill: p.fill, Stroke: p.colour, Weight: 0.7}
}

// merged draws lines that are the same as one, with all their names, so that none hides another.
func (w writer) merged(lines []line) (distinct []line) {
	var names [][]string
	for _, l := range lines {
		i := slices.IndexFunc(distinct, func(other line) bool { return slices.Equal(l.values, other.values) })
		if i < 0 {
			i, distinct, names = len(distinct), append(distinct, l), append(names, nil)
		}
		names[i] = append(names[i], l.name)
		distinct[i].name = w.listed(names[i])
	}
	return distinct
}

func (c *canvas) namesWidth() (width float64) {
	for _, l := range c.lines {
		width = max(width, leaderWidth+c.look.Bold.Text(l.name).Width(smallSize)+1)
	}
	return min(width, 0.28*c.W)
}

func (c *canvas) drawLines() {
	var markers []layout.Shape
	for i, l := range c.lines {
		pen, path := penFor(c.look, i), layout.Path{}.Move(c.at(0, l.values[0]))
		for tick, value := range l.values {
			if tick > 0 {
				path = path.Line(c.at(tick, value))
			}
			if c.ticks[tick] != "" {
				markers = append(markers, pen.marker(c.at(tick, value)))
			}
		}
		c.Draw(layout.Shape{Path: path, Stroke: pen.colour, Weight: 1.1, Dash: pen.dash})
	}
	c.nameLines()
	c.Draw(markers...)
}

// A tag is where a line's name goes. end is the height of the line's last point.
type tag struct {
	line             int
	end, top, height float64
}

func (c *canvas) nameLines() {
	left := c.field.X + c.field.W + leaderWidth
	room := c.field.Y + c.field.H + lineHeight/2.0
	tags := make([]tag, len(c.lines))
	for i, l := range c.lines {
		_, end := c.at(0, l.values[len(l.values)-1])
		tags[i] = tag{line: i, end: end, height: lineHeight}
		if c.look.Bold.Text(l.name).Width(smallSize) > c.W-left {
			tags[i].height *= 2
		}
		tags[i].height = min(tags[i].height, room/float64(len(tags)))
	}
	separate(tags, room)
	from, _ := c.at(len(c.ticks)-1, 0)
	for _, t := range tags {
		pen, x, y := penFor(c.look, t.line), left-2.2*markerRadius, t.top+t.height/2
		c.Draw(layout.Shape{Path: layout.LinePath(from, t.end, x, y), Stroke: c.look.Hairline, Weight: 0.4}, pen.marker(x, y))
		c.write(c.look.Bold.In(pen.colour), c.lines[t.line].name, layout.Rect{X: left, Y: t.top, W: c.W - left, H: t.height}, layout.Left, 0.5)
	}
}

// separate puts each tag level with its line's end, or as near as the others and the room allow.
func separate(tags []tag, room float64) {
	slices.SortStableFunc(tags, func(a, b tag) int { return cmp.Compare(a.end, b.end) })
	edge := 0.0
	for i, t := range tags {
		tags[i].top = max(edge, t.end-t.height/2)
		edge = tags[i].top + t.height
	}
	edge = room
	for i, t := range slices.Backward(tags) {
		tags[i].top = min(t.top, edge-t.height)
		edge = tags[i].top
	}
}
