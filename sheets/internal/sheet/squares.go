package sheet

import (
	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

const squareSide, trackPitch = 9, 10.6

func (c *canvas) square(x, middle float64) layout.Rect {
	at := layout.Rect{X: x, Y: middle - squareSide/2, W: squareSide, H: squareSide}
	c.page.Draw(layout.Shape{Path: layout.BoxPath(at, 1), Stroke: c.Faint, Weight: lineWeight})
	return at
}

func (c *canvas) putTick(b boxes.Box, cell layout.Rect) {
	at := c.square(cell.X+(cell.W-squareSide)/2, cell.Y+cell.H/2)
	field := layout.Field{Rect: at, Kind: layout.CheckboxField, Name: b.Name, Tooltip: b.Tip, Value: "Off", Appearance: layout.NewFrame(at.W, at.H)}
	if c.values[b.Name] == boxes.Ticked {
		field.Value = boxes.Ticked
	}
	field.Appearance.Draw(layout.Shape{Path: layout.Path{}.Move(2, 4.8).Line(3.9, 6.8).Line(7.1, 2.3), Stroke: c.Ink, Weight: strongWeight})
	c.add(b, field)
}

// putTrack draws a track's squares large enough for a pencil. A viewer that changes them sets them as type.
func (c *canvas) putTrack(b boxes.Box, at layout.Rect) {
	const typeSize, side = 15, 8.4
	field := c.shrinking(b, at, typeSize)
	field.Colour, field.Appearance = c.Faint, layout.NewFrame(field.W, field.H)
	for i, mark := range []rune(field.Value) {
		square := layout.Shape{Path: layout.BoxPath(layout.Rect{X: textInset + float64(i)*trackPitch, Y: (field.H - side) / 2, W: side, H: side}, 1), Stroke: c.Faint, Weight: lineWeight}
		if mark == '■' {
			square.Fill = c.Faint
		}
		field.Appearance.Draw(square)
	}
	c.add(b, field)
}
