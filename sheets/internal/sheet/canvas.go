package sheet

import (
	"slices"

	"overcrit/layout"
	"overcrit/sheets/internal/look"
)

// Lengths and type sizes.
const (
	rowHeight     = 6.5 * layout.MM // enough for a pencil
	headingHeight = 16
	captionHeight = 12
	hintHeight    = 11
	sectionGap    = 10 // which also holds a warning
	gutter        = 14
	cellGap       = 2.4
	textInset     = 1.5
	corner        = 5

	hairlineWeight = 0.45
	lineWeight     = 0.7
	strongWeight   = 1.2

	textSize    = 10
	strongSize  = 11
	captionSize = 9.2 // the caption style scales this down
	hintSize    = 7.6
	headingSize = 12
)

// A canvas is one page being drawn. Its boxes take their values by name.
type canvas struct {
	*look.Look
	page   *layout.Page
	values map[string]string
	// row is the height of every row on the page, so that rules line up across its columns.
	row float64
	// hairlines are painted last, so that no tint covers one.
	hairlines layout.Path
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
	// steadySize is for a viewer that shrinks nothing. Without it, that viewer chooses.
	steadySize float64
	result     bool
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
	const lineHeight = 1.6
	if b.shrinks && b.kind != layout.NotesField { // a viewer's choice of size goes by the height
		height := min(at.H, b.size*lineHeight)
		at.Y, at.H = at.Y+(at.H-height)/2, height
	}
	inset := textInset
	if b.align == layout.Centre && at.W < countWidth { // a narrow box needs all its width
		inset = 0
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
		field.Size, field.Shrinks = b.steadySize, true
	}
	if b.result {
		c.results = append(c.results, field)
	} else {
		c.inputs = append(c.inputs, field)
	}
}

// finish hands the page all that has been gathered for it so far.
func (c *canvas) finish() {
	if c.hairlines != nil {
		c.page.Draw(layout.Shape{Path: c.hairlines, Stroke: c.Hairline, Weight: hairlineWeight})
	}
	c.page.Fields, c.hairlines = slices.Concat(c.inputs, c.results), nil
}

func (c *canvas) label(style layout.Style, text string, at layout.Rect, size float64, align layout.Align) {
	c.page.Label(style.Text(text), at, size, align)
}

func (c *canvas) caption(text string, at layout.Rect, align layout.Align) {
	c.label(c.Caption, text, at, captionSize, align)
}

// hint prints a formula or a reminder. It shrinks before it wraps, so a long one should give its own line breaks.
func (c *canvas) hint(text string, at layout.Rect, align layout.Align) {
	c.label(c.Body.In(c.Faint), text, at, hintSize, align)
}

// underline rules the bottom of a box in ink.
func (c *canvas) underline(at layout.Rect) {
	c.page.Draw(layout.Shape{Path: layout.LinePath(at.X, at.Y+at.H, at.X+at.W, at.Y+at.H), Stroke: c.Ink, Weight: lineWeight})
}

func (c *canvas) hairline(at layout.Rect) {
	c.hairlines = c.hairlines.Move(at.X, at.Y+at.H).Line(at.X+at.W, at.Y+at.H)
}

func (c *canvas) outline(at layout.Rect, colour layout.Colour, weight float64) {
	c.page.Draw(layout.Shape{Path: layout.BoxPath(at.Inset(weight/2), corner), Stroke: colour, Weight: weight})
}

// cell gives a cell a line of its own to write on, and a tint if it is worked out. Only white space parts it from its neighbours.
func (c *canvas) cell(at layout.Rect, holds content) {
	c.hairline(at)
	if cutTop(&at, cellGap); holds == results && c.Shade != 0 {
		c.page.Draw(layout.Shape{Path: layout.BoxPath(at, 0), Fill: c.Shade})
	}
}

// lowered returns the part of a row that its text is centred in.
func lowered(row layout.Rect) layout.Rect {
	cutTop(&row, cellGap)
	return row
}

// total puts a worked-out box at the right of a line, after its caption.
func (c *canvas) total(caption string, b box, line *layout.Rect) {
	at := cutRight(line, weightWidth)
	c.cell(at, results)
	b.shrinks = true
	c.put(worked(c.strong(b, textSize)), lowered(at))
	cutRight(line, 2*cellGap)
	c.caption(caption, lowered(cutRight(line, c.Caption.Text(caption).Width(captionSize))), layout.Right)
	cutRight(line, 2*cellGap)
}

// heading starts a section at the top of space, and returns the part of its line that the title leaves free.
func (c *canvas) heading(title string, space *layout.Rect) layout.Rect {
	line := cutTop(space, headingHeight)
	c.page.Bookmarks = append(c.page.Bookmarks, layout.Bookmark{Title: title, Level: 1, Y: line.Y})
	return drawHeading(c.Look, &c.page.Frame, title, line)
}

func drawHeading(l *look.Look, frame *layout.Frame, title string, line layout.Rect) layout.Rect {
	const mostForTitle, afterTitle, toBaseline = 0.7, 8, 3
	frame.Draw(layout.Shape{Path: layout.BoxPath(cutBottom(&line, lineWeight), 0), Fill: l.Accent})
	text := l.Display.In(l.Accent).Text(title)
	frame.Label(text, cutLeft(&line, min(line.W*mostForTitle, text.Width(headingSize)+afterTitle)), headingSize, layout.Left)
	cutTop(&line, toBaseline)
	return line
}
