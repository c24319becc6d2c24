package content

import (
	"fmt"
	"math"
	"strconv"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/object"
	"overcrit/layout/pdf/internal/typeface"
)

// looseTracking is where viewers start to take the gaps between letters for spaces, unless told what the text is.
const looseTracking = 0.09

// runs returns the operators for a frame's text. They are good until the next call.
func (p *Painter) runs(runs []layout.Run, at layout.Point) []byte {
	p.text = p.text[:0]
	for i := range runs {
		p.run(&runs[i], at)
	}
	return p.text
}

func (p *Painter) run(r *layout.Run, at layout.Point) {
	if r.Text == "" || r.Colour == 0 {
		return
	}
	if r.Face == nil {
		p.fail(fmt.Errorf("the text %q has no font", r.Text))
		return
	}
	x, y := at.X+r.X, p.height-at.Y-r.Y
	p.check(x, y, r.Size, r.Tracking)
	font := p.Fonts.Font(r.Face)
	p.style(font, r)
	p.text = append(object.AppendNumbers(append(p.text, "BT "...), x, y), "Td\n"...)
	if r.Tracking < looseTracking {
		p.glyphs(font, r.Text)
	} else {
		p.text = append(p.text, "/Span<</ActualText"+object.Text(r.Text)+">>BDC\n"...)
		p.glyphs(font, r.Text)
		p.text = append(p.text, "EMC\n"...)
	}
	p.text = append(p.text, "ET\n"...)
}

func (p *Painter) style(font *typeface.Font, r *layout.Run) {
	if p.pen.font != font || p.pen.size != r.Size {
		p.pen.font, p.pen.size = font, r.Size
		p.text = append(object.AppendFine(append(append(p.text, font.Resource...), ' '), r.Size), "Tf\n"...)
	}
	if p.pen.fill != r.Colour {
		p.pen.fill = r.Colour
		p.text = append(AppendColour(p.text, r.Colour), "rg\n"...)
	}
	if points := r.Tracking * r.Size; p.pen.tracking != points {
		p.pen.tracking = points
		p.text = append(object.AppendFine(p.text, points), "Tc\n"...)
	}
}

// AppendColour appends c's red, green and blue as operands.
func AppendColour(out []byte, c layout.Colour) []byte {
	r, g, b := c.Channels()
	for _, channel := range [...]uint8{r, g, b} {
		out = object.AppendFine(out, float64(channel)/255)
	}
	return out
}

// glyphs shows text with each glyph within half a thousandth of an em of where it was measured.
func (p *Painter) glyphs(font *typeface.Font, text string) {
	out := append(p.text, "[("...)
	var owed float64 // thousandths of an em
	var previous rune
	for _, r := range text {
		char := font.Char(r)
		if char.Code == 0 {
			p.fail(fmt.Errorf("the font %q cannot print %q (%U) in %q", font.Face.Name(), r, r, text))
			return
		}
		owed += 1000 * font.Face.Kern(previous, r)
		if math.Abs(owed) > 0.5 {
			shift := math.Round(owed)
			out = append(strconv.AppendInt(append(out, ')'), -int64(shift), 10), '(')
			owed -= shift
		}
		out = object.AppendEscaped(out, byte(char.Code>>8), byte(char.Code))
		owed += char.Excess
		previous = r
	}
	p.text = append(out, ")]TJ "...)
}
