package truetype

import (
	"strings"
	"sync/atomic"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Font measures characters, and remembers the answers without locks. It is safe for concurrent use.
type Font struct {
	*file
	Name string
	// Em is the number of font units in an em.
	Em float64

	sfnt   *sfnt.Font
	blocks [0x10000 / blockSize]atomic.Pointer[[blockSize]Glyph]
	// kerns holds a pair of glyphs above its adjustment. A pair displaces any other in its slot.
	kerns [1 << kernBits]atomic.Uint64
}

const blockSize, kernBits = 64, 12

// A Glyph is a character's place in a font and its width in font units. The zero Glyph is a missing one.
type Glyph struct{ Index, Advance uint16 }

// Parse reads and checks a font. It keeps data.
func Parse(data []byte) (*Font, error) {
	tables, err := open(data)
	if err != nil {
		return nil, err
	}
	if err := tables.check(); err != nil {
		return nil, err
	}
	return newFont(tables, data)
}

// MustParse reads a font that is known to be sound, without the cost of checking it.
func MustParse(data []byte) *Font {
	tables, err := open(data)
	if err != nil {
		panic(err)
	}
	f, err := newFont(tables, data)
	if err != nil {
		panic(err)
	}
	return f
}

func newFont(tables *file, data []byte) (f *Font, err error) {
	err = damaged("its tables cannot be read") // stands if sfnt panics
	defer survive()
	parsed, fault := sfnt.Parse(data)
	if fault != nil {
		return nil, damaged("%s", strings.TrimPrefix(fault.Error(), "sfnt: "))
	}
	name, _ := parsed.Name(nil, sfnt.NameIDPostScript)
	return &Font{file: tables, Name: name, Em: float64(tables.unitsPerEm()), sfnt: parsed}, nil
}

// survive is deferred round calls to sfnt, which trusts some of the indices in a font.
func survive() { _ = recover() }

// Glyph returns the glyph for r. There is none above U+FFFF.
func (f *Font) Glyph(r rune) Glyph {
	if uint32(r) > 0xFFFF {
		return Glyph{}
	}
	block := f.blocks[r/blockSize].Load()
	if block == nil {
		block = f.readBlock(r - r%blockSize)
		f.blocks[r/blockSize].Store(block)
	}
	return block[r%blockSize]
}

func (f *Font) readBlock(first rune) (block *[blockSize]Glyph) {
	block = new([blockSize]Glyph)
	defer survive()
	var buffer sfnt.Buffer
	for i := range block {
		r := first + rune(i)
		found, _ := f.sfnt.GlyphIndex(&buffer, r)
		index := uint16(found)
		// Colour fonts map characters to empty outlines, which would print as gaps.
		if index != 0 && int(index) < f.glyphs && (len(f.outline(index)) > 0 || unicode.IsSpace(r)) {
			block[i] = Glyph{index, f.advance(index)}
		}
	}
	return block
}

// Kern returns the adjustment between two glyphs, in font units.
func (f *Font) Kern(left, right Glyph) int {
	if left.Index == 0 || right.Index == 0 {
		return 0
	}
	pair := uint32(left.Index)<<16 | uint32(right.Index)
	const goldenRatio = 0x9E3779B1 // spreads neighbouring pairs over the slots
	slot := &f.kerns[pair*goldenRatio>>(32-kernBits)]
	entry := slot.Load()
	if uint32(entry>>16) != pair {
		entry = uint64(pair)<<16 | uint64(uint16(f.readKern(left, right)))
		slot.Store(entry)
	}
	return int(int16(entry))
}

func (f *Font) readKern(left, right Glyph) int16 {
	defer survive()
	units, _ := f.sfnt.Kern(nil, sfnt.GlyphIndex(left.Index), sfnt.GlyphIndex(right.Index), fixed.Int26_6(f.Em), font.HintingNone)
	return int16(units)
}
