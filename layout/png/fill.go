package png

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"overcrit/layout"
)

// A filler gathers the edges of a shape, and then paints what they enclose by the non-zero rule.
type filler struct {
	edges      []edge
	rasterizer vector.Rasterizer
	mask       image.Alpha
}

type edge struct{ from, to layout.Point }

func (f *filler) polygon(points []layout.Point) {
	from := points[len(points)-1]
	for _, to := range points {
		if from.Y != to.Y { // a level edge covers nothing
			f.edges = append(f.edges, edge{from, to})
		}
		from = to
	}
}

// bandHeight is how many rows are filled at once. The rasterizer takes four bytes for each pixel
// of its box, and drifts from a slanting edge a little more with each row.
const bandHeight = 32

// fill paints the edges' inside, and forgets them.
func (f *filler) fill(pixels *image.RGBA, clip image.Rectangle, colour layout.Colour) {
	box := bounds(f.edges).Intersect(clip)
	for top := box.Min.Y; top < box.Max.Y; top += bandHeight {
		band := image.Rect(box.Min.X, top, box.Max.X, min(top+bandHeight, box.Max.Y))
		if f.cover(band) {
			f.blend(pixels, band, colour)
		}
	}
	f.edges = f.edges[:0]
}

func bounds(edges []edge) image.Rectangle {
	if len(edges) == 0 {
		return image.Rectangle{}
	}
	low, high := edges[0].from, edges[0].from
	for _, e := range edges {
		low = layout.Point{X: min(low.X, e.from.X, e.to.X), Y: min(low.Y, e.from.Y, e.to.Y)}
		high = layout.Point{X: max(high.X, e.from.X, e.to.X), Y: max(high.Y, e.from.Y, e.to.Y)}
	}
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
}

// cover sets the mask to how much of each pixel of band is inside the edges. It reports false if no edge is there.
func (f *filler) cover(band image.Rectangle) (touched bool) {
	width, height := band.Dx(), band.Dy()
	left, top, bottom := float64(band.Min.X), float64(band.Min.Y), float64(band.Max.Y)
	for _, e := range f.edges {
		from, to := max(top, min(e.from.Y, bottom)), max(top, min(e.to.Y, bottom))
		if from == to {
			continue
		}
		if !touched {
			f.rasterizer.Reset(width, height)
			touched = true
		}
		slope := (e.to.X - e.from.X) / (e.to.Y - e.from.Y)
		f.rasterizer.MoveTo(float32(e.from.X+slope*(from-e.from.Y)-left), float32(from-top))
		f.rasterizer.LineTo(float32(e.from.X+slope*(to-e.from.Y)-left), float32(to-top))
	}
	if touched {
		f.mask = image.Alpha{Pix: slices.Grow(f.mask.Pix[:0], width*height)[:width*height], Stride: width, Rect: image.Rect(0, 0, width, height)}
		f.rasterizer.DrawOp = draw.Src
		f.rasterizer.Draw(&f.mask, f.mask.Rect, image.Opaque, image.Point{})
	}
	return touched
}

// blend paints through the mask. It is several times quicker than image/draw, since most pixels are wholly in or out.
func (f *filler) blend(pixels *image.RGBA, band image.Rectangle, colour layout.Colour) {
	r, g, b := colour.Channels()
	for y := range band.Dy() {
		row := pixels.Pix[pixels.PixOffset(band.Min.X, band.Min.Y+y):]
		for x, cover := range f.mask.Pix[y*f.mask.Stride:][:f.mask.Stride] {
			if cover == 0 {
				continue
			}
			pixel := row[4*x:][:3]
			if cover == 255 {
				pixel[0], pixel[1], pixel[2] = r, g, b
			} else {
				pixel[0], pixel[1], pixel[2] = mix(pixel[0], r, cover), mix(pixel[1], g, cover), mix(pixel[2], b, cover)
			}
		}
	}
}

func mix(under, over, cover uint8) uint8 {
	return uint8((int(under)*int(255-cover) + int(over)*int(cover) + 127) / 255)
}
