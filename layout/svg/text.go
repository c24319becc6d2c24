package svg

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/internal/screen"
)

// em is the size at which glyphs are drawn before they are scaled, so that whole numbers are fine enough.
const em = 1000

type glyph struct {
	face *fonts.Face
	char rune
}

// run appends one path for all of a run's glyphs. Defining each glyph once would make the file a third
// of the size, but a browser takes several times as long over the thousands of references.
func (w *writer) run(out []byte, r *layout.Run) []byte {
	if r.Text == "" || r.Colour == 0 {
		return out
	}
	out = appendColour(append(out, `<path fill="`...), r.Colour)
	out = fmt.Appendf(out, `" transform="matrix(%.6g 0 0 %.6[1]g %s)" d="`, r.Size/em, w.numbers(nil, r.X, r.Y))
	err := screen.PlaceGlyphs(r, func(char rune, ems float64) {
		if outline := w.outline(glyph{r.Face.Alone(), char}); outline != nil {
			out = strconv.AppendInt(append(out, 'M'), int64(math.Round(ems*em)), 10)
			out = append(append(out, " 0"...), outline...)
		}
	})
	if out = append(out, `"/>`...); err != nil || strings.TrimSpace(r.Text) == "" {
		w.fail(err)
		return out
	}
	// Every character has been found in a font, so none is one that XML forbids.
	return fmt.Appendf(out, "<text x=\"%s\" y=\"%s\" font-size=\"%s\" textLength=\"%s\" fill-opacity=\"0\">%s</text>\n",
		w.numbers(nil, r.X), w.numbers(nil, r.Y), w.numbers(nil, r.Size), w.numbers(nil, r.Width()), html.EscapeString(r.Text))
}

func (w *writer) outline(g glyph) []byte {
	outline, known := w.outlines[g]
	if !known {
		var pen pathData
		g.face.Outline(g.char, &pen)
		outline, w.outlines[g] = pen.text, pen.text
	}
	return outline
}

// pathData is a pen that writes each step relative to the last, so that the outline can start anywhere.
type pathData struct {
	text []byte
	x, y int64
}

func (p *pathData) MoveTo(x, y float64)         { p.step('m', x, y) }
func (p *pathData) LineTo(x, y float64)         { p.step('l', x, y) }
func (p *pathData) QuadTo(cx, cy, x, y float64) { p.step('q', cx, cy, x, y) }

func (p *pathData) step(command byte, points ...float64) {
	p.text = append(p.text, command)
	var x, y int64
	for i := 0; i < len(points); i += 2 {
		x, y = int64(math.Round(points[i]*em)), int64(math.Round(points[i+1]*em))
		for j, n := range [...]int64{x - p.x, y - p.y} {
			if i+j > 0 && n >= 0 {
				p.text = append(p.text, ' ')
			}
			p.text = strconv.AppendInt(p.text, n, 10)
		}
	}
	p.x, p.y = x, y
}
