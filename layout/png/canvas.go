package png

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"

	"github.com/disintegration/imaging"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/internal/screen"
)

// A canvas is pixels, and what is kept from one mark to the next to save work.
type canvas struct {
	pixels   *image.RGBA
	filler   filler
	lines    polylines
	outlines map[glyph]layout.Path
	scaled   map[scaling]*image.NRGBA
	err      error
}

type glyph struct {
	face *fonts.Face
	char rune
}

// A scaling is a raster as it lies on the canvas.
type scaling struct {
	raster *layout.Raster
	size   image.Point
	turns  int
}

func newCanvas(width, height int) *canvas {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	return &canvas{pixels: pixels, outlines: map[glyph]layout.Path{}, scaled: map[scaling]*image.NRGBA{}}
}

// A view takes a frame's points to pixels: it scales them, turns them clockwise, and adds its origin.
type view struct {
	origin layout.Point
	scale  float64
	turns  int
	clip   image.Rectangle
}

func (v view) at(p layout.Point) layout.Point {
	for range v.turns {
		p = layout.Point{X: -p.Y, Y: p.X}
	}
	return layout.Point{X: v.origin.X + v.scale*p.X, Y: v.origin.Y + v.scale*p.Y}
}

// box returns the nearest whole pixels to r.
func (v view) box(r layout.Rect) image.Rectangle {
	a, b := v.at(layout.Point{X: r.X, Y: r.Y}), v.at(layout.Point{X: r.X + r.W, Y: r.Y + r.H})
	pixel := func(n float64) int { return int(math.Round(max(-farthest, min(n, farthest)))) }
	return image.Rect(pixel(a.X), pixel(a.Y), pixel(b.X), pixel(b.Y))
}

func (v view) inside(c layout.Child) view {
	f, turns := c.Frame, c.Turns&3
	corner := [4]layout.Point{1: {X: f.H}, 2: {X: f.W, Y: f.H}, 3: {Y: f.W}}[turns] // where the turn leaves the top left one
	v.origin, v.turns = v.at(layout.Point{X: c.X + corner.X, Y: c.Y + corner.Y}), (v.turns+turns)&3
	if f.Shared {
		v.clip = v.clip.Intersect(v.box(layout.Rect{W: f.W, H: f.H}))
	}
	return v
}

func (c *canvas) frame(f *layout.Frame, v view) {
	for _, s := range f.Shapes {
		c.shape(s, v, screen.Crisp(&s, 3/v.scale))
	}
	for _, image := range f.Images {
		c.fail(c.image(image, v))
	}
	for _, child := range f.Children {
		c.frame(child.Frame, v.inside(child))
	}
	for i := range f.Runs {
		c.run(&f.Runs[i], v)
	}
}

func (c *canvas) shape(s layout.Shape, v view, crisp bool) {
	if !c.lines.flatten(s.Path, v) || !(math.Abs(s.Weight*v.scale) < farthest) {
		c.fail(errors.New("a position or size is out of range"))
		return
	}
	if s.Fill != 0 {
		for _, part := range c.lines.parts {
			if crisp {
				part.snap()
			}
			c.filler.polygon(part.points)
		}
		c.filler.fill(c.pixels, v.clip, s.Fill)
	}
	if s.Stroke != 0 {
		for _, part := range c.lines.parts {
			stroke(&c.filler, part, s.Weight*v.scale, s.Dash*v.scale)
		}
		c.filler.fill(c.pixels, v.clip, s.Stroke)
	}
}

func (c *canvas) run(r *layout.Run, v view) {
	if r.Text == "" || r.Colour == 0 {
		return
	}
	inEms := v
	inEms.scale *= r.Size
	c.fail(screen.PlaceGlyphs(r, func(char rune, ems float64) {
		inEms.origin = v.at(layout.Point{X: r.X + ems*r.Size, Y: r.Y})
		c.shape(layout.Shape{Path: c.outline(glyph{r.Face.Alone(), char}), Fill: r.Colour}, inEms, false)
	}))
}

func (c *canvas) outline(g glyph) layout.Path {
	path, known := c.outlines[g]
	if !known {
		var pen pathPen
		g.face.Outline(g.char, &pen)
		path, c.outlines[g] = pen.path, pen.path
	}
	return path
}

type pathPen struct{ path layout.Path }

func (p *pathPen) MoveTo(x, y float64) { p.path = p.path.Move(x, y) }
func (p *pathPen) LineTo(x, y float64) { p.path = p.path.Line(x, y) }

// QuadTo adds the cubic curve that is the same as the quadratic one.
func (p *pathPen) QuadTo(cx, cy, x, y float64) {
	from := p.path[len(p.path)-1].To
	p.path = p.path.Curve((from.X+2*cx)/3, (from.Y+2*cy)/3, (x+2*cx)/3, (y+2*cy)/3, x, y)
}

func (c *canvas) image(im layout.Image, v view) error {
	if err := im.Raster.Load(); err != nil {
		return err
	}
	box := v.box(im.Rect)
	shown := box.Intersect(v.clip)
	if shown.Empty() || !(im.W > 0 && im.H > 0) {
		return nil
	}
	key := scaling{im.Raster, box.Size(), v.turns}
	if c.scaled[key] == nil {
		scaled, err := key.pixels()
		if err != nil {
			return err
		}
		c.scaled[key] = scaled
	}
	draw.Draw(c.pixels, shown, c.scaled[key], shown.Min.Sub(box.Min), draw.Over)
	return nil
}

func (s scaling) pixels() (*image.NRGBA, error) {
	if float64(s.size.X)*float64(s.size.Y) > maxPixels {
		return nil, fmt.Errorf("an image cannot cover %d by %d pixels", s.size.X, s.size.Y)
	}
	decode := jpeg.Decode
	if s.raster.Format() == "png" {
		decode = png.Decode
	}
	picture, err := decode(bytes.NewReader(s.raster.Bytes()))
	if err != nil {
		return nil, fmt.Errorf("an image is damaged: %w", err)
	}
	if s.turns != 0 {
		picture = imaging.Rotate(picture, -90*float64(s.turns), nil)
	}
	return imaging.Resize(picture, s.size.X, s.size.Y, imaging.CatmullRom), nil
}

func (c *canvas) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}
