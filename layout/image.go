package layout

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image/color"
	"image/jpeg"
	"image/png"
	"sync"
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
	id   string
	file func() (rasterFile, error)
}

type rasterFile struct {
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
	if id == "" {
		id = fmt.Sprintf("%x", sha256.Sum256(data))
	}
	r := LazyRaster(id, func() ([]byte, error) { return data, nil })
	if err := r.Load(); err != nil {
		return nil, err
	}
	return r, nil
}

// LazyRaster is like [NewRaster], but calls load only when the file is first needed, and only once.
// Laying out a page and taking its fingerprint do not need it.
func LazyRaster(id string, load func() ([]byte, error)) *Raster {
	return &Raster{id, sync.OnceValues(func() (rasterFile, error) {
		data, err := load()
		if err != nil {
			return rasterFile{}, err
		}
		return readRaster(data)
	})}
}

func readRaster(data []byte) (rasterFile, error) {
	format, readHeader := "jpeg", jpeg.DecodeConfig
	if bytes.HasPrefix(data, []byte("\x89PNG")) {
		format, readHeader = "png", png.DecodeConfig
	}
	header, err := readHeader(bytes.NewReader(data))
	if err != nil {
		return rasterFile{}, fmt.Errorf("a raster is a JPEG or a PNG: %w", err)
	}
	const pngInterlace = 28 // the byte of the header that says so
	model := header.ColorModel
	plain := model == color.GrayModel || model == color.YCbCrModel
	if format == "png" {
		plain = data[pngInterlace] == 0 && (plain || model == color.RGBAModel || model == color.NRGBAModel)
	}
	if !plain || header.Width*header.Height == 0 {
		return rasterFile{}, errors.New("a raster is 8-bit grey or RGB, and not interlaced")
	}
	return rasterFile{data, format, header.Width, header.Height}, nil
}

// Load gets the file if need be, and reports why it cannot be used. The other methods then return zero values.
func (r *Raster) Load() error {
	if r == nil || r.file == nil {
		return errors.New("an image has no raster")
	}
	_, err := r.file()
	return err
}

// Bytes returns the file, which the caller must not change.
func (r *Raster) Bytes() []byte {
	f, _ := r.file()
	return f.data
}

// Format returns "jpeg" or "png".
func (r *Raster) Format() string {
	f, _ := r.file()
	return f.format
}

// Pixels returns the raster's width and height.
func (r *Raster) Pixels() (width, height int) {
	f, _ := r.file()
	return f.width, f.height
}
