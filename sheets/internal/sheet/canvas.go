package sheet

import (
	"slices"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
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
	values boxes.Values
	// row is the height of every row on the page, so that rules line up across its columns.
	row float64
	// larger is the share by which boxes and their type are larger than usual, on a page that has little on it.
	larger float64
	// checked is set if the script checks what is typed, so that rows need marks.
	checked bool
	// hairlines are painted last, so that no tint covers one.
	hairlines layout.Path
	// fields are by role, which is the order that Tab takes them in. others are those that nobody types in.
	fields [boxes.Result + 1][]layout.Field
	others []layout.Field
	// calculator goes before them all, since fields are calculated in their order.
	calculator []layout.Field
}

// finish hands the page all that has been gathered for it so far.
func (c *canvas) finish() {
	if c.hairlines != nil {
		c.page.Draw(layout.Shape{Path: c.hairlines, Stroke: c.Hairline, Weight: hairlineWeight})
	}
	c.page.Fields, c.hairlines = slices.Concat(c.calculator, c.fields[boxes.Input], c.fields[boxes.Filled], c.fields[boxes.Result], c.others), nil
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
func (c *canvas) cell(at layout.Rect, shaded bool) {
	c.hairline(at)
	if cutTop(&at, cellGap); shaded && c.Shade != 0 {
		c.page.Draw(layout.Shape{Path: layout.BoxPath(at, 0), Fill: c.Shade})
	}
}

// lowered returns the part of a row that its text is centred in.
func lowered(row layout.Rect) layout.Rect {
	cutTop(&row, cellGap)
	return row
}

// total puts a worked-out box at the right of a line, after its label.
func (c *canvas) total(b boxes.Box, width float64, line *layout.Rect) {
	at := cutRight(line, width)
	c.cell(at, true)
	c.putSized(b, lowered(at), textSize)
	cutRight(line, 2*cellGap)
	c.caption(b.Label, lowered(cutRight(line, min(line.W, c.Caption.Text(b.Label).Width(captionSize)))), layout.Right)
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
