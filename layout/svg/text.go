package svg

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"
	"sync"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/internal/screen"
)

type glyph struct {
	face *fonts.Face
	char rune
	size float64
}

// run appends one path for all of a run's glyphs. Defining each glyph once would make the file a third
// of the size, but a browser takes several times as long over the thousands of references.
// The path has no transform, since a browser goes through all of those again at every change to the page.
func (w *writer) run(out []byte, r *layout.Run) []byte {
	if r.Text == "" || r.Colour == 0 {
		return out
	}
	out = appendColour(append(out, `<path fill="`...), r.Colour)
	out = append(out, `" d="`...)
	err := screen.PlaceGlyphs(r, func(char rune, ems float64) {
		if outline := outlineOf(glyph{r.Face.Alone(), char, r.Size}); outline != nil {
			out = appendHundredths(append(out, 'M'), hundredths(r.X+ems*r.Size))
			out = append(appendHundredths(append(out, ' '), hundredths(r.Y)), outline...)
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

// traced holds the outlines used lately, for one picture has much the same letters as the last.
var traced = struct {
	sync.Mutex
	outlines map[glyph][]byte
}{outlines: map[glyph][]byte{}}

func outlineOf(g glyph) []byte {
	const mostKept = 20_000
	traced.Lock()
	defer traced.Unlock()
	outline, known := traced.outlines[g]
	if !known {
		if len(traced.outlines) == mostKept {
			clear(traced.outlines)
		}
		pen := pathData{size: g.size}
		g.face.Outline(g.char, &pen)
		outline, traced.outlines[g] = pen.text, pen.text
	}
	return outline
}

// pathData is a pen that writes each step relative to the last, so that the outline can start anywhere.
type pathData struct {
	text []byte
	size float64
	// x and y are in hundredths of a point.
	x, y int64
}

func (p *pathData) MoveTo(x, y float64)         { p.step('m', x, y) }
func (p *pathData) LineTo(x, y float64)         { p.step('l', x, y) }
func (p *pathData) QuadTo(cx, cy, x, y float64) { p.step('q', cx, cy, x, y) }

func (p *pathData) step(command byte, points ...float64) {
	p.text = append(p.text, command)
	var x, y int64
	for i := 0; i < len(points); i += 2 {
		x, y = hundredths(points[i]*p.size), hundredths(points[i+1]*p.size)
		for j, n := range [...]int64{x - p.x, y - p.y} {
			if i+j > 0 && n >= 0 {
				p.text = append(p.text, ' ')
			}
			p.text = appendHundredths(p.text, n)
		}
	}
	p.x, p.y = x, y
}

func hundredths(points float64) int64 { return int64(math.Round(points * 100)) }

// appendHundredths writes n / 100 as briefly as it can be.
func appendHundredths(out []byte, n int64) []byte {
	if n < 0 {
		out, n = append(out, '-'), -n
	}
	if n >= 100 || n == 0 {
		out = strconv.AppendInt(out, n/100, 10)
	}
	if n%100 != 0 {
		out = append(out, '.', byte('0'+n/10%10))
	}
	if n%10 != 0 {
		out = append(out, byte('0'+n%10))
	}
	return out
}
