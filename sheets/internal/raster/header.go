// Package raster turns a GM's picture files into rasters that are ready to print: upright,
// no larger than the page needs, and with nothing of the original file but its pixels.
package raster

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"
)

// MaxPixels is the most that a picture may have.
const MaxPixels = 50_000_000

// maxSide is the longest that a picture may be, as in libpng. Scaling takes memory for each pixel of a side.
const maxSide = 1_000_000

// A Fault is why a file cannot be printed. Reason follows the picture's name in a sentence.
type Fault struct{ Reason, Advice string }

func (f *Fault) Error() string { return f.Reason }

const saveAgain = "open it in a picture editor, and save it again as a PNG or a JPEG"

// A Header is what can be known of a picture without decoding it.
type Header struct {
	// Width and Height are in pixels, once it is upright.
	Width, Height int

	format      format
	orientation int
	// memory is about how many bytes decoding it takes.
	memory int64
}

type format struct {
	name   string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	scan   func(data []byte) metadata
}

// formatOf goes by a file's first bytes, since a picture saved from the web often has the wrong ending.
func formatOf(data []byte) (format, error) {
	has := func(at int, magic string) bool { return len(data) >= at && bytes.HasPrefix(data[at:], []byte(magic)) }
	unsupported := func(kind, advice string) (format, error) {
		return format{}, &Fault{"is " + kind + ", and only PNG, JPEG and WebP can be printed", advice}
	}
	start := bytes.ToLower(data[:min(len(data), 1024)])
	switch {
	case has(0, "\x89PNG"):
		return format{"PNG", png.DecodeConfig, png.Decode, scanPNG}, nil
	case has(0, "\xff\xd8"):
		return format{"JPEG", jpeg.DecodeConfig, jpeg.Decode, scanJPEG}, nil
	case has(0, "RIFF") && has(8, "WEBP"):
		return format{"WebP", webp.DecodeConfig, webp.Decode, scanWebP}, nil
	case len(data) == 0:
		return format{}, &Fault{"is an empty file", "copy or download it again"}
	case has(4, "ftypavi"):
		return unsupported("an AVIF file", saveAgain)
	case has(4, "ftyphe"), has(4, "ftypmif1"):
		return unsupported("a HEIC file", "export it as a JPEG from the phone's or the computer's photo program")
	case bytes.Contains(start, []byte("<html")), bytes.Contains(start, []byte("<!doctype html")):
		return unsupported("a web page", `open the page, right-click the picture itself, and choose "Save image"`)
	case bytes.Contains(start, []byte("<svg")):
		return unsupported("an SVG drawing", "export it as a PNG at 300 dpi, from Inkscape or the program that made it")
	case has(0, "GIF8"):
		return unsupported("a GIF file", saveAgain)
	case has(0, "%PDF"):
		return unsupported("a PDF", "export its page as a PNG at 300 dpi")
	}
	return unsupported("some other kind of file", saveAgain)
}

// ReadHeader reads a picture's size, and refuses one that is too large before any of it is decoded. The error is a *Fault.
func ReadHeader(data []byte) (Header, error) {
	kind, err := formatOf(data)
	if err != nil {
		return Header{}, err
	}
	found := kind.scan(data)
	if found.animated {
		return Header{}, &Fault{"is an animation", "save one frame of it as a PNG or a JPEG"}
	}
	config, err := kind.config(bytes.NewReader(data))
	if err == nil && min(config.Width, config.Height) < 1 {
		err = errors.New("it has no pixels")
	}
	if _, unsupported := errors.AsType[jpeg.UnsupportedError](err); unsupported && found.subsampledCMYK {
		return Header{}, &Fault{
			"is a CMYK JPEG whose colours are subsampled in a way that cannot be read",
			"open it in a picture editor, and save it again as a PNG or an RGB JPEG",
		}
	}
	if err != nil {
		return Header{}, kind.fault(err)
	}
	pixels := int64(config.Width) * int64(config.Height)
	tooLarge := func(most string) error {
		return &Fault{
			fmt.Sprintf("has %d × %d pixels, and the most is %s", config.Width, config.Height, most),
			"scale it down in a picture editor: 2500 × 3500 fills a whole page",
		}
	}
	if pixels > MaxPixels {
		return Header{}, tooLarge(fmt.Sprintf("%d megapixels", MaxPixels/1_000_000))
	}
	if max(config.Width, config.Height) > maxSide {
		return Header{}, tooLarge(fmt.Sprintf("%d on a side", maxSide))
	}
	h := Header{Width: config.Width, Height: config.Height, format: kind, orientation: orientationIn(found.exif), memory: 6 * pixels}
	if found.progressive || config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model {
		h.memory = 16 * pixels
	}
	if h.sideways() {
		h.Width, h.Height = h.Height, h.Width
	}
	return h, nil
}

func (f format) fault(err error) *Fault {
	if unsupported, ok := errors.AsType[jpeg.UnsupportedError](err); ok {
		return &Fault{fmt.Sprintf("is a rare kind of JPEG that cannot be read (%s)", string(unsupported)), saveAgain}
	}
	return &Fault{fmt.Sprintf("is a damaged or incomplete %s file", f.name), "copy or download it again; or " + saveAgain}
}
