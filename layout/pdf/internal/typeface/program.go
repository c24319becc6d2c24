package typeface

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"sync"

	"overcrit/fonts"
	"overcrit/layout/pdf/internal/object"
)

// A program is a subset font and the tables that go with it, ready to embed.
type program struct {
	name       string
	definition []byte // what fpdf calls the font's JSON file
	file       []byte // compressed
	widths     string
	toUnicode  []byte // compressed
}

type programKey struct {
	face  *fonts.Face
	runes string
}

// formPrograms keeps the fonts of form fields, which are large and mostly the same from sheet to sheet.
var formPrograms = struct {
	sync.Mutex
	built map[programKey]func() program
}{built: map[programKey]func() program{}}

const maxFormPrograms = 32

func (f *Font) program() program {
	if !f.typeable {
		return f.build()
	}
	key := programKey{f.Face, string(f.runes)}
	formPrograms.Lock()
	build := formPrograms.built[key]
	if build == nil {
		if len(formPrograms.built) == maxFormPrograms {
			clear(formPrograms.built)
		}
		build = sync.OnceValue(f.build)
		formPrograms.built[key] = build
	}
	formPrograms.Unlock()
	return build()
}

func (f *Font) build() program {
	subset := f.Face.Subset(f.runes)
	file := object.Deflate(subset.TTF)
	name := subsetName(f.Face.Name(), file)
	var widths []byte
	for _, r := range f.runes {
		widths = append(strconv.AppendInt(widths, int64(f.known(r).Width), 10), ' ')
	}
	return program{name, definition(name, subset), file, string(widths), object.Deflate(toUnicode(f.runes))}
}

// subsetName returns a font's name behind the six capitals that tell one subset from another.
func subsetName(name string, file []byte) string {
	hash := fnv.New32a()
	hash.Write(file)
	var tag []byte
	for n := hash.Sum32(); len(tag) < 6; n /= 26 {
		tag = append(tag, byte('A'+n%26))
	}
	plain := strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, name)
	const longest = 63 // PostScript's limit
	return string(tag) + "+" + cmp.Or(plain[:min(len(plain), longest)], "Font")
}

// Viewers space the lines of a field, and size text to fit it, by the font's ascent and descent.
// Fonts claim room for stacked accents, which would make typed text small and loose.
const maxAscent, maxDescent = 0.92, -0.26

func definition(name string, s fonts.Subset) []byte {
	const symbolic, italic = 4, 64
	flags := symbolic
	if s.Slant != 0 {
		flags |= italic
	}
	units := func(ems float64) int { return int(1000 * ems) }
	return fmt.Appendf(nil, `{"Tp":"TrueType","Name":%q,"OriginalSize":%d,"File":"%[1]s.z","Cw":[%[3]s0],"Desc":{"Ascent":%d,"Descent":%d,`+
		`"CapHeight":%d,"Flags":%d,"ItalicAngle":%d,"StemV":80,"FontBBox":{"Xmin":%d,"Ymin":%d,"Xmax":%d,"Ymax":%d}}}`,
		name, len(s.TTF), strings.Repeat("0,", 255), units(min(s.Ascent, maxAscent)), units(max(s.Descent, maxDescent)),
		units(cmp.Or(s.CapHeight, s.Ascent)), flags, int(s.Slant), units(s.Box[0]), units(s.Box[1]), units(s.Box[2]), units(s.Box[3]))
}

// toUnicode returns the map by which viewers copy text out, and find the codes for text typed in.
func toUnicode(runes []rune) []byte {
	cmap := []byte("/CIDInit/ProcSet findresource begin\n12 dict begin\nbegincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n/CMapName/Adobe-Identity-UCS def\n/CMapType 2 def\n" +
		"1 begincodespacerange\n<0000><FFFF>\nendcodespacerange\n")
	const maxSection = 100
	for first := 0; first < len(runes); first += maxSection {
		section := runes[first:min(first+maxSection, len(runes))]
		cmap = append(strconv.AppendInt(cmap, int64(len(section)), 10), " beginbfchar\n"...)
		for i, r := range section {
			cmap = append(appendHex(appendHex(cmap, uint16(first+i+1)), uint16(r)), '\n')
		}
		cmap = append(cmap, "endbfchar\n"...)
	}
	return append(cmap, "endcmap\nCMapName currentdict/CMap defineresource pop\nend\nend"...)
}

func appendHex(b []byte, n uint16) []byte {
	const digits = "0123456789ABCDEF"
	return append(b, '<', digits[n>>12], digits[n>>8&15], digits[n>>4&15], digits[n&15], '>')
}
