// Package truetype checks and measures TrueType fonts, and cuts subsets from them.
package truetype

import (
	"encoding/binary"
	"errors"
	"fmt"
)

var be = binary.BigEndian

// Where values sit in their tables.
const (
	headChecksum   = 8
	headUnitsPerEm = 18
	headBox        = 36
	headLongLoca   = 50
	hheaAscent     = 4
	hheaDescent    = 6
	hheaMetrics    = 34
	maxpGlyphs     = 4
	os2Embedding   = 8
	os2CapHeight   = 88
	postAngle      = 4
	postSize       = 32
)

// A file starts with a header, and then an entry for each table.
const headerSize, entrySize = 12, 16

// A file is the tables of one font.
type file struct {
	tables           map[string][]byte
	checksums        map[string]uint32
	glyf, loca, hmtx []byte
	glyphs, metrics  int
	longLoca         bool
}

// damaged returns the error for a font that has the given fault.
func damaged(fault string, args ...any) error {
	return fmt.Errorf("the font is damaged: "+fault, args...)
}

// open finds the tables in data, which it keeps. Until check passes, only a trusted file is safe to use.
func open(data []byte) (*file, error) {
	if err := checkFormat(data); err != nil {
		return nil, err
	}
	f := &file{tables: map[string][]byte{}, checksums: map[string]uint32{}}
	if err := f.readDirectory(data); err != nil {
		return nil, err
	}
	if f.tables["glyf"] == nil {
		return nil, errors.New("the font has no TrueType outlines")
	}
	for _, need := range []struct {
		tag  string
		size int
	}{{"head", 54}, {"hhea", 36}, {"maxp", 32}, {"post", postSize}, {"cmap", 4}} {
		if len(f.tables[need.tag]) < need.size {
			return nil, damaged("its %q table is missing or too short", need.tag)
		}
	}
	f.glyf, f.loca, f.hmtx = f.tables["glyf"], f.tables["loca"], f.tables["hmtx"]
	f.glyphs = int(be.Uint16(f.tables["maxp"][maxpGlyphs:]))
	f.metrics = int(be.Uint16(f.tables["hhea"][hheaMetrics:]))
	f.longLoca = f.signed("head", headLongLoca) != 0
	return f, nil
}

func checkFormat(data []byte) error {
	switch string(data[:min(4, len(data))]) {
	case "\x00\x01\x00\x00", "true":
		return nil
	case "OTTO":
		return errors.New("the font is OpenType with CFF outlines (.otf); use its TrueType (.ttf) version")
	case "ttcf":
		return errors.New("the font is a collection (.ttc); use a TrueType (.ttf) file of one face")
	case "wOFF", "wOF2":
		return errors.New("the font is a web font (.woff); use its TrueType (.ttf) version")
	}
	return errors.New("the file is not a TrueType (.ttf) font")
}

func (f *file) readDirectory(data []byte) error {
	if len(data) < headerSize || len(data) < headerSize+entrySize*int(be.Uint16(data[4:])) {
		return damaged("the file is cut short")
	}
	for i := range int(be.Uint16(data[4:])) {
		entry := data[headerSize+entrySize*i:]
		start := uint64(be.Uint32(entry[8:]))
		end := start + uint64(be.Uint32(entry[12:]))
		if end > uint64(len(data)) {
			return damaged("the file is cut short")
		}
		tag := string(entry[:4])
		f.tables[tag], f.checksums[tag] = data[start:end:end], be.Uint32(entry[4:])
	}
	return nil
}

// signed returns a 16-bit value from a table, or 0 if the table stops before it.
func (f *file) signed(tag string, at int) int {
	if table := f.tables[tag]; len(table) >= at+2 {
		return int(int16(be.Uint16(table[at:])))
	}
	return 0
}

// Extents are a font's overall measures, in ems with y running up.
type Extents struct {
	Ascent, Descent, CapHeight float64
	// Box holds every glyph: left, bottom, right, top.
	Box [4]float64
	// Slant is in degrees anticlockwise from upright.
	Slant float64
}

// Extents returns the font's overall measures.
func (f *file) Extents() Extents {
	ems := func(tag string, at int) float64 { return float64(f.signed(tag, at)) / float64(f.unitsPerEm()) }
	return Extents{
		Ascent:    ems("hhea", hheaAscent),
		Descent:   ems("hhea", hheaDescent),
		CapHeight: ems("OS/2", os2CapHeight),
		Box:       [4]float64{ems("head", headBox), ems("head", headBox+2), ems("head", headBox+4), ems("head", headBox+6)},
		Slant:     float64(f.signed("post", postAngle)),
	}
}

// unitsPerEm returns the size of the font's design grid.
func (f *file) unitsPerEm() int { return f.signed("head", headUnitsPerEm) }

// advance returns a glyph's width in font units.
func (f *file) advance(glyph uint16) uint16 {
	return be.Uint16(f.hmtx[4*min(int(glyph), f.metrics-1):])
}

// bearing returns a glyph's left side bearing. Some fonts leave out the last ones.
func (f *file) bearing(glyph uint16) uint16 {
	at := 4*int(glyph) + 2
	if int(glyph) >= f.metrics {
		at = 2 * (f.metrics + int(glyph))
	}
	return uint16(f.signed("hmtx", at))
}

func (f *file) outline(glyph uint16) []byte {
	return f.glyf[f.offset(int(glyph)):f.offset(int(glyph)+1)]
}

func (f *file) offset(glyph int) int64 {
	if f.longLoca {
		return int64(be.Uint32(f.loca[4*glyph:]))
	}
	return 2 * int64(be.Uint16(f.loca[2*glyph:]))
}

const outlineHeader = 10

// components returns where a composite outline names the glyphs that it is made of.
// It reports false if the outline is cut short.
func components(outline []byte) (places []int, whole bool) {
	if len(outline) < outlineHeader || int16(be.Uint16(outline)) >= 0 {
		return nil, len(outline) == 0 || len(outline) >= outlineHeader
	}
	const wordOffsets, oneScale, more, twoScales, matrix = 0x01, 0x08, 0x20, 0x40, 0x80
	for at := outlineHeader; at+4 <= len(outline); {
		flags := be.Uint16(outline[at:])
		places = append(places, at+2)
		at += 6
		if flags&wordOffsets != 0 {
			at += 2
		}
		switch {
		case flags&oneScale != 0:
			at += 2
		case flags&twoScales != 0:
			at += 4
		case flags&matrix != 0:
			at += 8
		}
		if flags&more == 0 {
			return places, at <= len(outline)
		}
	}
	return nil, false
}

func checksum(table []byte) (sum uint32) {
	for ; len(table) >= 4; table = table[4:] {
		sum += be.Uint32(table)
	}
	var tail [4]byte
	copy(tail[:], table)
	return sum + be.Uint32(tail[:])
}
