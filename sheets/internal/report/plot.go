package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"overcrit/layout"
	"overcrit/sheets/internal/look"
)

const (
	smallSize  = 7.5
	lineHeight = 9
	scaleWidth = 21
)

// A plot is lines, or bars, over evenly spaced ticks and a scale that starts at 0.
type plot struct {
	xTitle, yTitle string
	// A tick may be "", or hold a newline.
	ticks   []string
	percent bool
	lines   []line
	bars    []bar
}

// A line has a value for each tick.
type line struct {
	name   string
	values []float64
}

// A bar stands on one tick, under its label.
type bar struct {
	label string
	value float64
}

// A canvas is a plot being drawn. field is the part inside the axes, and top the value at its upper edge.
type canvas struct {
	*plot
	*layout.Frame
	look  *look.Look
	field layout.Rect
	top   float64
}

func (p *plot) draw(l *look.Look, size layout.Size) *layout.Frame {
	c := canvas{plot: p, Frame: layout.NewFrame(size.W, size.H), look: l}
	c.field = layout.Rect{X: lineHeight + scaleWidth + 2, Y: lineHeight / 2.0}
	c.field.W = size.W - c.field.X - c.namesWidth()
	tickHeight := c.tickHeight()
	c.field.H = size.H - c.field.Y - tickHeight - lineHeight - 3
	c.drawScale()
	c.drawTicks(tickHeight)
	c.drawBars()
	c.drawLines()
	return c.Frame
}

func (c *canvas) slot() float64 { return c.field.W / float64(len(c.ticks)) }

func (c *canvas) at(tick int, value float64) (x, y float64) {
	return c.field.X + (float64(tick)+0.5)*c.slot(), c.field.Y + c.field.H*(1-value/c.top)
}

func (p *plot) highest() (most float64) {
	for _, l := range p.lines {
		most = max(most, slices.Max(l.values))
	}
	for _, b := range p.bars {
		most = max(most, 1.15*b.value) // room for its label
	}
	return most
}

// steps divides the scale into at most most round steps that reach highest.
func steps(highest float64, most int) (step float64, count int) {
	if highest <= 0 {
		return 1, 1
	}
	for power := math.Floor(math.Log10(highest)) - 1; ; power++ {
		for _, round := range []float64{1, 2, 2.5, 5} {
			step = round * math.Pow10(int(power))
			if count = int(math.Ceil(highest/step - 1e-9)); count <= most {
				return step, count
			}
		}
	}
}

func (c *canvas) drawScale() {
	step, count := steps(c.highest(), max(2, min(7, int(c.field.H/(1.7*lineHeight)))))
	c.top = step * float64(count)
	for i := range count + 1 {
		value := step * float64(i)
		_, y := c.at(0, value)
		rule := layout.Shape{Path: layout.LinePath(c.field.X, y, c.field.X+c.field.W, y), Stroke: look.Paler(c.look.Hairline, 0.35), Weight: 0.35}
		if i == 0 {
			rule.Stroke, rule.Weight = c.look.Ink, 0.6
		}
		c.Draw(rule)
		c.Label(c.look.Body.In(c.look.Faint).Text(c.look.Words.Numeral(c.scaleLabel(value))), layout.Rect{X: lineHeight, Y: y - lineHeight/2.0, W: scaleWidth, H: lineHeight}, smallSize, layout.Right)
	}
	name := layout.NewFrame(min(c.H, c.field.H+2*c.field.Y), lineHeight)
	name.Label(c.axisStyle().Text(c.yTitle), layout.Rect{W: name.W, H: name.H}, smallSize, layout.Centre)
	c.Children = append(c.Children, layout.Child{Frame: name, Turns: 3})
}

func (c *canvas) axisStyle() layout.Style { return c.look.Caption.Scaled(1) }

func (p *plot) scaleLabel(value float64) string {
	unit := ""
	if p.percent {
		value, unit = 100*value, "%"
	}
	return strconv.FormatFloat(value, 'f', -1, 32) + unit
}

// tickWidth lets a label spread under blank neighbours.
func (c *canvas) tickWidth() float64 {
	if slices.Contains(c.ticks, "") {
		return 2 * c.slot()
	}
	return 0.94 * c.slot()
}

func (c *canvas) tickHeight() float64 {
	lines := 1
	for _, tick := range c.ticks {
		if text := c.look.Body.Text(tick); strings.Contains(tick, "\n") || text.Width(smallSize) > c.tickWidth() {
			lines = 2
		}
	}
	return float64(lines * lineHeight)
}

func (c *canvas) drawTicks(height float64) {
	const length = 2.5
	for i, tick := range c.ticks {
		x, y := c.at(i, 0)
		c.Draw(layout.Shape{Path: layout.LinePath(x, y, x, y+length), Stroke: c.look.Ink, Weight: 0.5})
		c.write(c.look.Body, tick, layout.Rect{X: x - c.tickWidth()/2, Y: y + length + 1, W: c.tickWidth(), H: height - 1}, layout.Centre, 0)
	}
	c.Label(c.axisStyle().Text(c.xTitle), layout.Rect{X: c.field.X, Y: c.H - lineHeight, W: c.field.W, H: lineHeight}, smallSize, layout.Centre)
}

// write wraps text before it shrinks it, so that neighbours keep one size. above is the share of spare height that goes over it.
func (c *canvas) write(style layout.Style, words string, box layout.Rect, align layout.Align, above float64) {
	text, size := style.Text(words), smallSize
	for word := range strings.FieldsSeq(words) {
		size = min(size, 0.99*box.W/style.Text(word).Width(1)) // no word is broken
	}
	set, err := layout.Fit(layout.Size{W: box.W, H: box.H}, 0.8*size, size, layout.Paragraph{Text: text, Align: align, Leading: 1.05})
	if err != nil {
		c.Label(text, box, size, align)
		return
	}
	c.Place(set, box.X, box.Y+above*(box.H-set.H))
}

func (c *canvas) drawBars() {
	for i, b := range c.bars {
		x, y := c.at(i, b.value)
		_, foot := c.at(i, 0)
		label := layout.Rect{X: x - c.tickWidth()/2, Y: max(0, y-lineHeight-1), W: c.tickWidth(), H: lineHeight}
		width := min(0.6*c.slot(), 40)
		c.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{X: x - width/2, Y: label.Y, W: width, H: label.H}, 0), Fill: c.look.Paper}) // no grid through the figure
		if b.value > 0 {
			c.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{X: x - width/2, Y: y, W: width, H: foot - y}, 0), Fill: cmp.Or(c.look.Wash(), c.look.Paper), Stroke: c.look.Accent, Weight: 0.8})
		}
		c.Label(c.look.Bold.Text(b.label), label, smallSize, layout.Centre)
	}
}
