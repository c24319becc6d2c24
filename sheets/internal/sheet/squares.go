package sheet

import (
	"math"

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

// squaresIn returns how many of a track's squares stand on a line of some width, in whole fives.
func squaresIn(width, pitch float64) float64 {
	return max(5, 5*math.Floor((width-2*textInset)/pitch/5+1e-6))
}

// putTrack draws a track's squares large enough for a pencil, on more lines if it must and can.
// A viewer that changes them sets them as type.
func (c *canvas) putTrack(b boxes.Box, at layout.Rect) {
	const typeSize, wrappedSize, sideShare = 15, 9, 8.4 / trackPitch
	field := c.shrinking(b, at, typeSize)
	marks, pitch := []rune(field.Value), trackPitch*(1+c.larger)
	inLine, lines := max(1, len(marks)), 1
	if float64(inLine)*pitch > at.W+cellGap && at.H >= 2*pitch {
		lines = min(int(at.H/pitch), int(math.Ceil(float64(inLine)/squaresIn(at.W, pitch))))
		inLine = max(int(squaresIn(at.W, pitch)), (inLine+lines-1)/lines)
		field.Kind, field.Rect, field.Size, field.Shrinks = layout.NotesField, at, wrappedSize, false
	}
	field.Colour, field.Appearance = c.Faint, layout.NewFrame(field.W, field.H)
	pitch = min(pitch, field.W/float64(inLine))
	side, top := pitch*sideShare, (field.H-float64(lines-1)*pitch-pitch*sideShare)/2
	for i, mark := range marks {
		box := layout.Rect{X: min(textInset, pitch-side) + float64(i%inLine)*pitch, Y: top + float64(i/inLine)*pitch, W: side, H: side}
		square := layout.Shape{Path: layout.BoxPath(box, 1), Stroke: c.Faint, Weight: lineWeight}
		if mark == '■' {
			square.Fill = c.Faint
		}
		field.Appearance.Draw(square)
	}
	c.add(b, field)
}
