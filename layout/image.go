package layout

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
)

// An Image is a raster stretched over a box, which the caller gives the raster's shape.
// To show only a part of one, put it in a shared frame, which clips.
type Image struct {
	Rect
	Raster *Raster
}

// A Raster is a JPEG or PNG file that is ready to print. It is held encoded, so a deck of
// photographs takes only the memory of its files, and a document stores it once however often it is drawn.
type Raster struct {
	id            string
	data          []byte
	format        string
	width, height int
}

// NewRaster wraps a file, which must not be changed afterwards. It takes what image/jpeg writes, and what
// image/png writes for a Gray, RGBA or NRGBA image: every back end can use those as they are.
//
// The id stands for the picture in page codes, so it should name the source and all that was done to it:
// an encoder's bytes may differ between releases and processors. With no id, the bytes stand for themselves.
func NewRaster(id string, data []byte) (*Raster, error) {
	r := &Raster{id: id, data: data, format: "jpeg"}
	readHeader := jpeg.DecodeConfig
	if bytes.HasPrefix(data, []byte("\x89PNG")) {
		r.format, readHeader = "png", png.DecodeConfig
	}
	header, err := readHeader(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("a raster is a JPEG or a PNG: %w", err)
	}
	if !r.plain(header) {
		return nil, errors.New("a raster is 8-bit grey or RGB, and not interlaced")
	}
	r.width, r.height = header.Width, header.Height
	if id == "" {
		r.id = fmt.Sprintf("%x", sha256.Sum256(data))
	}
	return r, nil
}

func (r *Raster) plain(header image.Config) bool {
	const pngInterlace = 28 // the byte of a PNG's header that says so
	switch header.ColorModel {
	case color.YCbCrModel:
		return header.Width > 0 && header.Height > 0
	case color.GrayModel, color.RGBAModel, color.NRGBAModel:
		return r.format == "png" && r.data[pngInterlace] == 0 || r.format == "jpeg" && header.ColorModel == color.GrayModel
	}
	return false
}

// Bytes returns the file, which the caller must not change.
func (r *Raster) Bytes() []byte { return r.data }

// Format returns "jpeg" or "png".
func (r *Raster) Format() string { return r.format }

// Pixels returns the raster's width and height.
func (r *Raster) Pixels() (width, height int) { return r.width, r.height }
