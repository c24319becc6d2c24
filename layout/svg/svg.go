// Package svg writes a laid-out page as an SVG picture.
package svg

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"overcrit/layout"
	"overcrit/layout/internal/screen"
)

// Write returns a frame as it prints, on white, with a field as its appearance. The same frame always gives the same bytes.
//
// The picture needs nothing outside itself, and has no script, style or link, so it may be shown inline under a strict
// content policy; only its images need "img-src data:". An id is named for what it defines, so one web page may hold many.
// Text is drawn as outlines and repeated invisibly, for screen readers and searching.
//
// It is an error for a run to have a character that its own face cannot print. Write is safe for concurrent use.
func Write(frame *layout.Frame) ([]byte, error) {
	if !(frame.W > 0 && frame.H > 0) {
		return nil, fmt.Errorf("a page cannot measure %g by %g points", frame.W, frame.H)
	}
	w := &writer{shared: map[*layout.Frame]string{}, images: map[*layout.Raster]string{}, defined: map[string]bool{}}
	const bytesPerLetter = 200 // about what an outline takes; growing to a page's size costs more than drawing it
	flat, letters := frame.Flatten(), 0
	for i := range flat.Runs {
		letters += len(flat.Runs[i].Text)
	}
	body := w.frame(make([]byte, 0, letters*bytesPerLetter), flat)
	width, height := w.numbers(nil, frame.W), w.numbers(nil, frame.H)
	head := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%spt" height="%spt" viewBox="0 0 %[1]s %[2]s" `+
		`stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif"><rect width="%[1]s" height="%[2]s" fill="#fff"/><defs>`, width, height)
	if w.err != nil {
		return nil, w.err
	}
	return slices.Concat(head, w.defs, []byte("</defs>\n"), body, []byte("</svg>\n")), nil
}

// A writer appends a frame's elements, and keeps aside the definitions that they use.
type writer struct {
	defs    []byte
	defined map[string]bool // by id
	shared  map[*layout.Frame]string
	images  map[*layout.Raster]string
	err     error
}

func (w *writer) frame(out []byte, f *layout.Frame) []byte {
	for i := range f.Shapes {
		out = w.shape(out, &f.Shapes[i])
	}
	for _, image := range f.Images {
		out = w.image(out, image)
	}
	for _, child := range f.Children {
		out = w.child(out, child)
	}
	for i := range f.Runs {
		out = w.run(out, &f.Runs[i])
	}
	return out
}

func (w *writer) child(out []byte, c layout.Child) []byte {
	f := c.Frame
	// Each takes the frame's top left corner to the corner of the box where the turn leaves it.
	matrix := [4][6]float64{
		{1, 0, 0, 1, c.X, c.Y},
		{0, 1, -1, 0, c.X + f.H, c.Y},
		{-1, 0, 0, -1, c.X + f.W, c.Y + f.H},
		{0, -1, 1, 0, c.X, c.Y + f.W},
	}[c.Turns&3]
	if f.Shared {
		return fmt.Appendf(out, "<use href=\"#%s\" transform=\"matrix(%s)\"/>\n", w.share(f), w.numbers(nil, matrix[:]...))
	}
	out = append(w.numbers(append(out, `<g transform="matrix(`...), matrix[:]...), `)">`...)
	return append(w.frame(out, f), "</g>\n"...)
}

// share returns the id of the one clipped copy of f.
func (w *writer) share(f *layout.Frame) string {
	if w.shared[f] != "" {
		return w.shared[f]
	}
	body := w.frame(nil, f)
	width, height := w.numbers(nil, max(f.W, 0)), w.numbers(nil, max(f.H, 0))
	id := nameFor("frame", width, height, body)
	if w.shared[f] = id; w.isNew(id) {
		w.defs = fmt.Appendf(w.defs, "<clipPath id=\"%s-clip\"><rect width=\"%s\" height=\"%s\"/></clipPath><g id=\"%[1]s\" clip-path=\"url(#%[1]s-clip)\">%[4]s</g>\n",
			id, width, height, body)
	}
	return id
}

func (w *writer) image(out []byte, image layout.Image) []byte {
	r := image.Raster
	if err := r.Load(); err != nil || !(image.W > 0 && image.H > 0) {
		w.fail(err)
		return out
	}
	width, height := r.Pixels()
	if w.images[r] == "" {
		if w.images[r] = nameFor("image", r.Bytes()); w.isNew(w.images[r]) {
			w.defs = fmt.Appendf(w.defs, `<image id="%s" width="%d" height="%d" href="data:image/%s;base64,`, w.images[r], width, height, r.Format())
			w.defs = append(base64.StdEncoding.AppendEncode(w.defs, r.Bytes()), "\"/>\n"...)
		}
	}
	return fmt.Appendf(out, "<use href=\"#%s\" transform=\"matrix(%.6g 0 0 %.6g %s)\"/>\n",
		w.images[r], image.W/float64(width), image.H/float64(height), w.numbers(nil, image.X, image.Y))
}

func (w *writer) shape(out []byte, s *layout.Shape) []byte {
	if len(s.Path) == 0 || s.Fill == 0 && s.Stroke == 0 {
		return out
	}
	out = appendColour(append(out, `<path fill="`...), s.Fill)
	if s.Stroke != 0 {
		out = appendColour(append(out, `" stroke="`...), s.Stroke)
		out = w.numbers(append(out, `" stroke-width="`...), s.Weight)
		if s.Dash > 0 {
			out = w.numbers(append(out, `" stroke-dasharray="`...), s.Dash)
		}
	}
	if screen.Crisp(s, 3) {
		out = append(out, `" shape-rendering="crispEdges`...)
	}
	out = append(out, `" d="`...)
	for _, step := range s.Path {
		switch step.Op {
		case layout.MoveOp:
			out = w.numbers(append(out, 'M'), step.To.X, step.To.Y)
		case layout.LineOp:
			out = w.numbers(append(out, 'L'), step.To.X, step.To.Y)
		case layout.CurveOp:
			out = w.numbers(append(out, 'C'), step.C1.X, step.C1.Y, step.C2.X, step.C2.Y, step.To.X, step.To.Y)
		case layout.CloseOp:
			out = append(out, 'Z')
		}
	}
	return append(out, "\"/>\n"...)
}

func appendColour(out []byte, c layout.Colour) []byte {
	if c == 0 {
		return append(out, "none"...)
	}
	r, g, b := c.Channels()
	return hex.AppendEncode(append(out, '#'), []byte{r, g, b})
}

// numbers appends values to two decimal places, with spaces between them.
func (w *writer) numbers(out []byte, values ...float64) []byte {
	const farthest = 1e9
	for i, v := range values {
		if !(math.Abs(v) < farthest) {
			w.fail(errors.New("a position or size is out of range"))
		}
		if i > 0 {
			out = append(out, ' ')
		}
		out = strconv.AppendFloat(out, math.Round(v*100)/100, 'f', -1, 64)
	}
	return out
}

// nameFor returns an id that stands for the given content, and holds nothing that a user wrote.
func nameFor(kind string, content ...[]byte) string {
	hash := sha256.New()
	for _, part := range content {
		hash.Write(part)
		hash.Write([]byte{0})
	}
	return kind + "-" + hex.EncodeToString(hash.Sum(nil)[:6])
}

// isNew reports whether id has yet to be defined, and takes it that the caller will do so.
func (w *writer) isNew(id string) bool {
	known := w.defined[id]
	w.defined[id] = true
	return !known
}

func (w *writer) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}
