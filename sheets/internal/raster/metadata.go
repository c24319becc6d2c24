package raster

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// metadata is what the decoders do not tell. It is needed before decoding, to lay out the page.
type metadata struct {
	exif                  []byte
	progressive, animated bool
	// subsampledCMYK is set for a JPEG of four inks that are not all stored alike.
	subsampledCMYK bool
}

const exifMark = "Exif\x00\x00"

// span returns length bytes of data from start, or nil if they are not all there.
func span(data []byte, start, length int64) []byte {
	if length < 0 || start+length > int64(len(data)) {
		return nil
	}
	return data[start : start+length]
}

func scanJPEG(data []byte) (found metadata) {
	const app1, baselineFrame, progressiveFrame, startOfScan, padding = 0xe1, 0xc0, 0xc2, 0xda, 0xff
	const frameOfFourInks = 6 + 4*3 // each has an id, its sampling and a table
	for at := int64(2); ; {
		head := span(data, at, 4)
		if head == nil || head[0] != padding || head[1] == startOfScan {
			return found
		}
		if head[1] == padding {
			at++
			continue
		}
		length := int64(binary.BigEndian.Uint16(head[2:]))
		body := span(data, at+4, length-2)
		if head[1] == app1 && found.exif == nil && bytes.HasPrefix(body, []byte(exifMark)) {
			found.exif = body
		}
		if baselineFrame <= head[1] && head[1] <= progressiveFrame && len(body) == frameOfFourInks {
			found.subsampledCMYK = body[7] != body[10] || body[7] != body[13] || body[7] != body[16]
		}
		found.progressive = found.progressive || head[1] == progressiveFrame
		at += 2 + length
	}
}

func scanPNG(data []byte) (found metadata) {
	for at := int64(8); span(data, at, 8) != nil; {
		length := int64(binary.BigEndian.Uint32(data[at:]))
		if string(data[at+4:at+8]) == "eXIf" {
			found.exif = span(data, at+8, length)
		}
		at += 12 + length
	}
	return found
}

func scanWebP(data []byte) (found metadata) {
	for at := int64(12); span(data, at, 8) != nil; {
		length := int64(binary.LittleEndian.Uint32(data[at+4:]))
		switch string(data[at : at+4]) {
		case "EXIF":
			found.exif = span(data, at+8, length)
		case "ANIM":
			found.animated = true
		}
		at += 8 + length + length%2
	}
	return found
}

// orientationIn returns the EXIF orientation, from 1 to 8. It is 1, upright, if there is none that can be read.
func orientationIn(exif []byte) int {
	const orientationTag, entrySize = 0x0112, 12
	exif = bytes.TrimPrefix(exif, []byte(exifMark))
	if len(exif) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(exif[4:]))
	if span(exif, directory, 2) == nil {
		return 1
	}
	for i := range int64(order.Uint16(exif[directory:])) {
		if entry := span(exif, directory+2+i*entrySize, entrySize); entry != nil && order.Uint16(entry) == orientationTag {
			if value := int(order.Uint16(entry[8:])); value >= 1 && value <= 8 {
				return value
			}
		}
	}
	return 1
}

// sideways reports whether the file stores the picture's columns as rows.
func (h Header) sideways() bool { return h.orientation >= 5 }

func (h Header) upright(pixels *image.NRGBA) *image.NRGBA {
	turns := [...]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
		5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	if turn := turns[h.orientation]; turn != nil {
		return turn(pixels)
	}
	return pixels
}
