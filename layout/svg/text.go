package svg

import (
	"fmt"
	"hash/crc32"
	"html"
	"math"
	"strconv"
	"strings"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/internal/screen"
)

// em is the size at which glyphs are defined, so that whole numbers are fine enough.
const em = 1000

// A font is the ids of the glyphs that have been defined for a face. One with no outline has an empty id.
type font struct {
	face *fonts.Face
	ids  map[rune]string
}

func (w *writer) run(out []byte, r *layout.Run) []byte {
	if r.Text == "" || r.Colour == 0 {
		return out
	}
	out = appendColour(append(out, `<g fill="`...), r.Colour)
	out = fmt.Appendf(out, `" transform="matrix(%.6g 0 0 %.6[1]g %s)">`, r.Size/em, w.numbers(nil, r.X, r.Y))
	err := screen.PlaceGlyphs(r, func(char rune, ems float64) {
		if id := w.glyph(r.Face.Alone(), char); id != "" {
			out = append(append(append(out, `<use href="#`...), id...), `" x="`...)
			out = append(strconv.AppendInt(out, int64(math.Round(ems*em)), 10), `"/>`...)
		}
	})
	if out = append(out, "</g>"...); err != nil || strings.TrimSpace(r.Text) == "" {
		w.fail(err)
		return out
	}
	// Every character has been found in a font, so none is one that XML forbids.
	return fmt.Appendf(out, "<text x=\"%s\" y=\"%s\" font-size=\"%s\" textLength=\"%s\" fill-opacity=\"0\">%s</text>\n",
		w.numbers(nil, r.X), w.numbers(nil, r.Y), w.numbers(nil, r.Size), w.numbers(nil, r.Width()), html.EscapeString(r.Text))
}

// glyph returns the id of a character's outline.
func (w *writer) glyph(face *fonts.Face, char rune) string {
	ids := w.font(face).ids
	id, known := ids[char]
	if known {
		return id
	}
	var outline pathData
	if face.Outline(char, &outline); len(outline.text) > 0 {
		// A page repeats these ids thousands of times, so they are shorter than the others.
		id = "g" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(outline.text)), 36)
		if w.isNew(id) {
			w.defs = fmt.Appendf(w.defs, "<path id=\"%s\" d=\"%s\"/>\n", id, outline.text)
		}
	}
	ids[char] = id
	return id
}

func (w *writer) font(face *fonts.Face) *font {
	for _, f := range w.fonts {
		if f.face == face {
			return f
		}
	}
	w.fonts = append(w.fonts, &font{face, map[rune]string{}})
	return w.fonts[len(w.fonts)-1]
}

// pathData is a pen that writes each step relative to the last, which is the shortest form.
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
