package raster

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"image/png"
	"runtime"
	"sync"

	"github.com/disintegration/imaging"
	"golang.org/x/sync/semaphore"
)

// decodingMemory is shared by all the pictures being decoded at once, however many processors there are.
const decodingMemory = 220 << 20

var decoding = sync.OnceValue(func() *semaphore.Weighted { return semaphore.NewWeighted(decodingMemory) })

// Render returns a picture as a new JPEG or PNG file, upright and width pixels wide. With pale, it is in light greys.
// It calls read for the original only when there is memory to decode it. A fault in that file is a *Fault.
func (h Header) Render(read func() ([]byte, error), width int, pale bool) ([]byte, error) {
	share := min(h.memory, decodingMemory)
	if err := decoding().Acquire(context.Background(), share); err != nil {
		return nil, err
	}
	defer decoding().Release(share)
	pixels, lossless, err := h.shrink(read, width)
	if share > decodingMemory/8 {
		runtime.GC() // or the heap doubles before the full-size pixels are found to be garbage
	}
	if err != nil {
		return nil, err
	}
	if pale {
		lighten(pixels)
	}
	return encode(pixels, lossless, pale)
}

// shrink decodes and scales before it turns, so that the full-size picture is never copied.
func (h Header) shrink(read func() ([]byte, error), width int) (pixels *image.NRGBA, lossless bool, err error) {
	data, err := read()
	if err != nil {
		return nil, false, err
	}
	full, err := h.format.decode(bytes.NewReader(data))
	if err != nil {
		return nil, false, h.format.fault(err)
	}
	const tallestJPEG = 1<<16 - 1 // a sliver may be taller even when it is one pixel wide
	across, down := width, min(max(1, (width*h.Height+h.Width/2)/h.Width), tallestJPEG)
	if h.sideways() {
		across, down = down, across
	}
	filter := imaging.CatmullRom
	if h.Width >= 4*width {
		filter = imaging.Box // as good at this ratio, and several times as fast
	}
	pixels, lossless = imaging.Resize(full, across, down, filter), h.format.name != "JPEG"
	switch full.(type) {
	case *image.YCbCr, *image.NYCbCrA:
		if lossless = false; h.format.name == "WebP" {
			widenRange(pixels)
		}
	}
	return h.upright(pixels), lossless, nil
}

// widenRange mends lossy WebP, whose levels run from 16 to 235 but are decoded as if they ran from 0 to 255.
func widenRange(pixels *image.NRGBA) {
	for i, level := range pixels.Pix {
		if i%4 != 3 {
			pixels.Pix[i] = uint8(min(255, max(0, ((int(level)-16)*255+109)/219)))
		}
	}
}

// lighten turns a picture grey, and fades it until it covers no more than a fifth of its box with ink.
// So a photograph becomes pale, and line art stays black.
func lighten(pixels *image.NRGBA) {
	const mostInk = 0.2
	var ink int64
	for p := pixels.Pix; len(p) > 0; p = p[4:] {
		p[0] = uint8((299*int(p[0]) + 587*int(p[1]) + 114*int(p[2]) + 500) / 1000)
		ink += int64(255-p[0]) * int64(p[3])
	}
	strength := min(1, mostInk*255*255*float64(len(pixels.Pix)/4)/float64(ink+1))
	for p := pixels.Pix; len(p) > 0; p = p[4:] {
		grey := 255 - uint8(float64(255-p[0])*strength)
		p[0], p[1], p[2] = grey, grey, grey
	}
}

// encode keeps transparency, and the clean edges of a drawing, in a PNG. A photograph
// becomes a JPEG whatever it came as, since it would be ten times the size.
func encode(pixels *image.NRGBA, lossless, grey bool) ([]byte, error) {
	const quality, worthPaying = 90, 3
	var exact, lossy bytes.Buffer
	if !pixels.Opaque() {
		err := png.Encode(&exact, pixels)
		return exact.Bytes(), err
	}
	var opaque image.Image = &image.RGBA{Pix: pixels.Pix, Stride: pixels.Stride, Rect: pixels.Rect}
	if grey {
		levels := image.NewGray(pixels.Rect)
		for i := range levels.Pix {
			levels.Pix[i] = pixels.Pix[4*i]
		}
		opaque = levels
	}
	if err := jpeg.Encode(&lossy, opaque, &jpeg.Options{Quality: quality}); err != nil || !lossless {
		return lossy.Bytes(), err
	}
	if err := png.Encode(&exact, opaque); err != nil || exact.Len() <= worthPaying*lossy.Len() {
		return exact.Bytes(), err
	}
	return lossy.Bytes(), nil
}
