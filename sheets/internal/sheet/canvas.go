package sheet

import (
	"slices"

	"overcrit/layout"
	"overcrit/sheets/internal/look"
)

// Lengths and type sizes.
const (
	rowHeight     = 6.5 * layout.MM // enough for a pencil
	headingHeight = rowHeight
	captionHeight = 11
	sectionGap    = 5
	gutter        = 12

	textSize    = 10
	captionSize = 8.6
	hintSize    = 7.2
	headingSize = 12
)

// A canvas is one page being drawn. Its boxes take their values by name.
type canvas struct {
	*look.Look
	page   *layout.Page
	values map[string]string
	// Tab goes through what a player types first, and only then through what is worked out.
	inputs, results []layout.Field
}

// A box is a field before it has a place and a value.
type box struct {
	name, tip string
	style     layout.Style
	size      float64
	align     layout.Align
	kind      layout.FieldKind
	options   []string
	// shrinks lets a viewer pick the size, so that a long value stays in sight.
	shrinks bool
	result  bool
}

func (c *canvas) words(name, tip string) box {
	return box{name: name, tip: tip, style: c.Body, size: textSize, shrinks: true}
}

func (c *canvas) number(name, tip string) box {
	return box{name: name, tip: tip, style: c.Body, size: textSize, align: layout.Centre}
}

func (c *canvas) choice(name, tip string, options []string) box {
	b := c.words(name, tip)
	b.kind, b.options = layout.ChoiceField, options
	return b
}

// strong sets a box in the display face.
func (c *canvas) strong(b box, size float64) box { b.style, b.size = c.Display, size; return b }

func worked(b box) box { b.result = true; return b }

// put adds a box as a field.
func (c *canvas) put(b box, at layout.Rect) {
	const lineHeight, inset = 1.6, 1.5
	if b.shrinks && b.kind != layout.NotesField { // a viewer's choice of size goes by the height
		height := min(at.H, b.size*lineHeight)
		at.Y, at.H = at.Y+(at.H-height)/2, height
	}
	var appearance *layout.Frame
	if value := c.values[b.name]; value != "" {
		appearance = layout.NewFrame(at.W, at.H)
		text, inner := b.style.Text(value), layout.Rect{X: inset, W: at.W - 2*inset, H: at.H}
		// Large type shrinks a long way before it takes a second line.
		appearance.Label(text, inner, min(b.size, max(inner.W/text.Width(1), headingSize)), b.align)
	}
	c.add(b, at, appearance)
}

func (c *canvas) add(b box, at layout.Rect, appearance *layout.Frame) {
	field := layout.Field{
		Rect: at, Kind: b.kind, Name: b.name, Tooltip: b.tip, Value: c.values[b.name], Options: b.options, Appearance: appearance,
		Face: b.style.Face, Size: b.size, Colour: b.style.Colour, Align: b.align,
	}
	if b.shrinks {
		field.Size = 0
	}
	if b.result {
		c.results = append(c.results, field)
	} else {
		c.inputs = append(c.inputs, field)
	}
}

func (c *canvas) finish() { c.page.Fields = slices.Concat(c.inputs, c.results) }

func (c *canvas) label(style layout.Style, text string, at layout.Rect, size float64, align layout.Align) {
	c.page.Label(style.Text(text), at, size, align)
}

func (c *canvas) caption(text string, at layout.Rect, align layout.Align) {
	c.label(c.Caption, text, at, captionSize, align)
}

// hint prints a formula or a reminder.
func (c *canvas) hint(text string, at layout.Rect, align layout.Align) {
	c.label(c.Body.In(c.Faint), text, at, hintSize, align)
}

// underline rules the bottom of a box.
func (c *canvas) underline(at layout.Rect, colour layout.Colour, weight float64) {
	c.page.Draw(layout.Shape{Path: layout.LinePath(at.X, at.Y+at.H, at.X+at.W, at.Y+at.H), Stroke: colour, Weight: weight})
}

func (c *canvas) hairline(at layout.Rect) { c.underline(at, c.Hairline, 0.45) }

// divide rules the left edge of a cell, so that a pencil can tell one column from the next.
func (c *canvas) divide(cell layout.Rect) {
	c.page.Draw(layout.Shape{Path: layout.LinePath(cell.X, cell.Y+cell.H*0.62, cell.X, cell.Y+cell.H), Stroke: c.Hairline, Weight: 0.45})
}

// shade tints a cell that is worked out. The tint stops short of the rules above and below it.
func (c *canvas) shade(cell layout.Rect) {
	if c.Shade != 0 {
		c.page.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{X: cell.X, Y: cell.Y + 0.25, W: cell.W, H: cell.H - 0.5}, 0), Fill: c.Shade})
	}
}

// slot marks out a box in a heading's line.
func (c *canvas) slot(at layout.Rect) {
	at.H -= 0.9
	c.page.Draw(layout.Shape{Path: layout.BoxPath(at, 0), Fill: c.Shade, Stroke: c.Hairline, Weight: 0.45})
}

// heading starts a section at the top of space, and returns the part of its line that the title leaves free.
func (c *canvas) heading(title string, space *layout.Rect) layout.Rect {
	line := cutTop(space, headingHeight)
	c.page.Bookmarks = append(c.page.Bookmarks, layout.Bookmark{Title: title, Level: 1, Y: line.Y})
	return drawHeading(c.Look, &c.page.Frame, title, line)
}

func drawHeading(l *look.Look, frame *layout.Frame, title string, line layout.Rect) layout.Rect {
	const lowered = 3
	frame.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{X: line.X, Y: line.Y + line.H - 0.7, W: line.W, H: 0.7}, 0), Fill: l.Accent})
	text := l.Display.In(l.Accent).Text(title)
	cutTop(&line, lowered)
	frame.Label(text, cutLeft(&line, min(line.W*0.7, text.Width(headingSize)+8)), headingSize, layout.Left)
	cutTop(&line, lowered)
	return line
}

func cutTop(space *layout.Rect, height float64) layout.Rect {
	part := layout.Rect{X: space.X, Y: space.Y, W: space.W, H: height}
	space.Y, space.H = space.Y+height, space.H-height
	return part
}

func cutBottom(space *layout.Rect, height float64) layout.Rect {
	space.H -= height
	return layout.Rect{X: space.X, Y: space.Y + space.H, W: space.W, H: height}
}

func cutLeft(space *layout.Rect, width float64) layout.Rect {
	part := layout.Rect{X: space.X, Y: space.Y, W: width, H: space.H}
	space.X, space.W = space.X+width, space.W-width
	return part
}

func cutRight(space *layout.Rect, width float64) layout.Rect {
	space.W -= width
	return layout.Rect{X: space.X + space.W, Y: space.Y, W: width, H: space.H}
}

// across shares a box's width out by weight, with a gap between the parts.
func across(whole layout.Rect, gap float64, weights ...float64) []layout.Rect {
	var total float64
	for _, weight := range weights {
		total += weight
	}
	unit, parts := (whole.W-gap*float64(len(weights)-1))/total, make([]layout.Rect, len(weights))
	for i, weight := range weights {
		parts[i] = cutLeft(&whole, unit*weight)
		cutLeft(&whole, gap)
	}
	return parts
}

func evenly(whole layout.Rect, gap float64, parts int) []layout.Rect {
	return across(whole, gap, slices.Repeat([]float64{1}, parts)...)
}
