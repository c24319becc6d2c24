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

func (p *Painter) run(r *layout.Run, at origin) {
	if r.Text == "" || r.Colour == 0 {
		return
	}
	if r.Face == nil {
		p.fail(fmt.Errorf("the text %q has no font", r.Text))
		return
	}
	p.check(r.Size, r.Tracking)
	font := p.Fonts.Font(r.Face)
	if p.pen.font != font || p.pen.size != r.Size {
		p.pen.font, p.pen.size = font, r.Size
		p.out = object.AppendFine(append(append(p.out, font.Resource...), ' '), r.Size)
		p.op("Tf")
	}
	p.colour(&p.pen.fill, r.Colour, "rg")
	p.tracking(r.Tracking * r.Size)
	p.out = append(p.out, "BT "...)
	p.op("Td", at.x+r.X, at.y-r.Y)
	if r.Tracking < looseTracking {
		p.glyphs(font, r.Text)
	} else {
		p.op("/Span<</ActualText" + object.Text(r.Text) + ">>BDC")
		p.glyphs(font, r.Text)
		p.op("EMC")
	}
	p.op("ET")
}

func (p *Painter) tracking(points float64) {
	if p.pen.tracking != points {
		p.pen.tracking = points
		p.out = object.AppendFine(p.out, points)
		p.op("Tc")
	}
}

// glyphs shows text with each glyph within half a thousandth of an em of where it was measured.
func (p *Painter) glyphs(font *typeface.Font, text string) {
	out := append(p.out, "[("...)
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
	p.out = append(out, ")]TJ "...)
}
