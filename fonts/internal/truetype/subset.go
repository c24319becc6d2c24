package truetype

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
)

// Subset returns a font in which glyph i+1 prints runes[i].
// The parts of composite glyphs follow those.
func (f *Font) Subset(runes []rune) []byte {
	glyphs := make([]uint16, len(runes))
	for i, r := range runes {
		glyphs[i] = f.Glyph(r).Index
	}
	tables, count := f.copyGlyphs(glyphs)
	tables["cmap"], tables["name"] = characterMap(runes), nameTable(f.Name)
	for _, tag := range []string{"OS/2", "cvt ", "fpgm", "prep", "head", "hhea", "maxp"} {
		if table := f.tables[tag]; len(table) > 0 {
			tables[tag] = slices.Clone(table)
		}
	}
	const withoutGlyphNames = 0x00030000
	tables["post"] = append(be.AppendUint32(nil, withoutGlyphNames), f.tables["post"][4:postSize]...)
	be.PutUint32(tables["head"][headChecksum:], 0)
	be.PutUint16(tables["head"][headLongLoca:], 1)
	be.PutUint16(tables["hhea"][hheaMetrics:], count)
	be.PutUint16(tables["maxp"][maxpGlyphs:], count)
	return assemble(tables)
}

// copyGlyphs returns the tables that hold outlines and widths, and how many glyphs they have.
func (f *file) copyGlyphs(glyphs []uint16) (map[string][]byte, uint16) {
	order := append([]uint16{0}, glyphs...)
	renumbered := make(map[uint16]uint16, len(order))
	size := 0
	for i, glyph := range order {
		renumbered[glyph] = uint16(i)
		size += len(f.outline(glyph)) + 1
	}
	glyf := make([]byte, 0, size)
	var loca, hmtx []byte
	for i := 0; i < len(order); i++ {
		start := len(glyf)
		loca = be.AppendUint32(loca, uint32(start))
		hmtx = be.AppendUint16(be.AppendUint16(hmtx, f.advance(order[i])), f.bearing(order[i]))
		glyf = append(glyf, f.outline(order[i])...)
		places, _ := components(glyf[start:])
		for _, at := range places {
			part := be.Uint16(glyf[start+at:])
			if _, known := renumbered[part]; !known {
				renumbered[part] = uint16(len(order))
				order = append(order, part)
			}
			be.PutUint16(glyf[start+at:], renumbered[part])
		}
		glyf = pad(glyf, 2)
	}
	loca = be.AppendUint32(loca, uint32(len(glyf)))
	return map[string][]byte{"glyf": glyf, "loca": loca, "hmtx": hmtx}, uint16(len(order))
}

// characterMap returns a cmap table of format 12 that takes runes[i] to glyph i+1.
func characterMap(runes []rune) []byte {
	type group struct{ first, last, glyph uint32 }
	var groups []group
	for i, r := range runes {
		if i > 0 && r == runes[i-1]+1 {
			groups[len(groups)-1].last++
		} else {
			groups = append(groups, group{uint32(r), uint32(r), uint32(i + 1)})
		}
	}
	slices.SortFunc(groups, func(a, b group) int { return cmp.Compare(a.first, b.first) })
	const subtables, windows, fullUnicode, offset, format = 1, 3, 10, 12, 12
	count := uint32(len(groups))
	table := appendWords(nil, subtables, windows<<16|fullUnicode, offset, format<<16, 16+12*count, 0, count)
	for _, g := range groups {
		table = appendWords(table, g.first, g.last, g.glyph)
	}
	return table
}

// nameTable gives a font its PostScript name and no other. A browser refuses a font with no such table.
func nameTable(name string) []byte {
	const records, strings, windows, unicode, english, postScript, longest = 1, 18, 3, 1, 0x409, 6, 63
	var text []byte
	for _, r := range name {
		if (r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z') && len(text) < 2*longest {
			text = be.AppendUint16(text, uint16(r))
		}
	}
	table := appendWords(nil, records, strings<<16|windows, unicode<<16|english, postScript<<16|uint32(len(text)))
	return append(be.AppendUint16(table, 0), text...)
}

// assemble returns the font file that holds tables.
func assemble(tables map[string][]byte) []byte {
	tags := slices.Sorted(maps.Keys(tables))
	count := uint32(len(tags))
	power := uint32(bits.Len32(count) - 1)
	// The header gives the number of tables, and three figures for a binary search of their entries.
	const trueType = 0x00010000
	file := appendWords(nil, trueType, count<<16|entrySize<<power, power<<16|(entrySize*count-entrySize<<power))
	offset, head := headerSize+entrySize*count, uint32(0)
	for _, tag := range tags {
		if tag == "head" {
			head = offset
		}
		size := uint32(len(tables[tag]))
		file = appendWords(append(file, tag...), checksum(tables[tag]), offset, size)
		offset += (size + 3) &^ 3
	}
	file = slices.Grow(file, int(offset)-len(file))
	for _, tag := range tags {
		file = pad(append(file, tables[tag]...), 4)
	}
	const fileChecksum = 0xB1B0AFBA
	be.PutUint32(file[head+headChecksum:], fileChecksum-checksum(file))
	return file
}

func appendWords(b []byte, words ...uint32) []byte {
	for _, word := range words {
		b = be.AppendUint32(b, word)
	}
	return b
}

func pad(b []byte, multiple int) []byte { return append(b, make([]byte, -len(b)&(multiple-1))...) }
