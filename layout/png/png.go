// Package png draws a laid-out page as pixels, and writes it as a PNG file.
package png

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"slices"

	"overcrit/layout"
)

// maxPixels allows A4 at 800 dpi, which takes 256 MB to draw.
const maxPixels = 64e6

// Draw returns a frame as it prints, on white, with a field as its appearance. Its size is rounded to whole pixels.
// It is an error for that to be none or more than 64 million, or for a run to have a character that its own face
// cannot print. Draw is safe for concurrent use.
func Draw(frame *layout.Frame, dpi float64) (*image.RGBA, error) {
	scale := dpi / 72
	width, height := math.Round(frame.W*scale), math.Round(frame.H*scale)
	if !(dpi > 0 && width >= 1 && height >= 1) {
		return nil, fmt.Errorf("a picture cannot measure %g by %g pixels", width, height)
	} else if width*height > maxPixels {
		return nil, fmt.Errorf("%g by %g is more than the 64 million pixels that a picture may have: choose %.0f dpi or less",
			width, height, math.Floor(72*math.Sqrt(maxPixels/frame.W/frame.H))-1)
	}
	c := newCanvas(int(width), int(height))
	c.frame(frame.Flatten(), view{scale: scale, clip: c.pixels.Rect})
	if c.err != nil {
		return nil, c.err
	}
	return c.pixels, nil
}

// Write returns what [Draw] does as an RGB file that states its dpi. The same frame gives the same bytes on one kind of processor.
func Write(frame *layout.Frame, dpi float64) ([]byte, error) {
	pixels, err := Draw(frame, dpi)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels); err != nil {
		return nil, err
	}
	const metres = 1
	perMetre := uint32(math.Round(dpi / 0.0254))
	density := append(be.AppendUint32(be.AppendUint32(nil, perMetre), perMetre), metres)
	encoded := file.Bytes()
	return sign(slices.Concat(encoded[:headerSize], chunk("pHYs", density), encoded[headerSize:len(encoded)-len(chunk("IEND", nil))])), nil
}

// Recognise reports whether data is exactly as [Write] returned it. A picture that someone has edited is not.
func Recognise(data []byte) bool {
	end := len(data) - len(sign(nil))
	return end > headerSize && bytes.Equal(data[end:], signature(data[:end]))
}

var be = binary.BigEndian

// headerSize covers the bytes that mark a file as a PNG, and its first chunk.
const headerSize = 33

func sign(file []byte) []byte { return append(file, signature(file)...) }

// signature returns the end of a file, which gives the hash of all that is before it.
func signature(file []byte) []byte {
	digest := sha256.Sum256(file)
	return append(chunk("tEXt", fmt.Appendf(nil, "Software\x00overcrit %x", digest[:16])), chunk("IEND", nil)...)
}

func chunk(kind string, data []byte) []byte {
	c := append(append(be.AppendUint32(nil, uint32(len(data))), kind...), data...)
	return be.AppendUint32(c, crc32.ChecksumIEEE(c[4:]))
}
