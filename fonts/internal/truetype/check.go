package truetype

import "errors"

// check returns an error unless the font may be embedded and all its glyphs can be measured and copied.
func (f *file) check() error {
	if err := f.checkLicence(); err != nil {
		return err
	}
	// A changed byte in these tables would print a wrong shape without any other sign.
	for _, tag := range []string{"cmap", "glyf", "hmtx", "loca"} {
		if checksum(f.tables[tag]) != f.checksums[tag] {
			return damaged("its %q table fails its checksum", tag)
		}
	}
	if em := f.unitsPerEm(); em < 16 || em > 16384 {
		return damaged("it has %d units to the em", em)
	}
	if f.glyphs == 0 || f.metrics == 0 || len(f.hmtx) < 4*f.metrics {
		return damaged("its widths are missing")
	}
	if !f.offsetsInOrder() || !f.compositesResolve() {
		return damaged("its outlines cannot be read")
	}
	return nil
}

func (f *file) checkLicence() error {
	const usage, restricted, noSubsets, bitmapsOnly = 0x000E, 0x0002, 0x0100, 0x0200
	switch rights := f.signed("OS/2", os2Embedding); {
	case rights&usage == restricted, rights&bitmapsOnly != 0:
		return errors.New("the font's licence forbids embedding it in a document")
	case rights&noSubsets != 0:
		return errors.New("the font's licence forbids embedding a part of it in a document")
	}
	return nil
}

func (f *file) offsetsInOrder() bool {
	size := 2
	if f.longLoca {
		size = 4
	}
	if len(f.loca) < size*(f.glyphs+1) {
		return false
	}
	for glyph := range f.glyphs {
		if f.offset(glyph) > f.offset(glyph+1) {
			return false
		}
	}
	return f.offset(f.glyphs) <= int64(len(f.glyf))
}

// compositesResolve reports whether every composite glyph is made of real glyphs, and none of itself.
func (f *file) compositesResolve() bool {
	const maxDepth = 16
	sound := make([]bool, f.glyphs)
	var resolves func(glyph uint16, depth int) bool
	resolves = func(glyph uint16, depth int) bool {
		if int(glyph) >= f.glyphs || depth > maxDepth {
			return false
		}
		if sound[glyph] {
			return true
		}
		outline := f.outline(glyph)
		places, whole := components(outline)
		for _, at := range places {
			whole = whole && resolves(be.Uint16(outline[at:]), depth+1)
		}
		sound[glyph] = whole
		return whole
	}
	for glyph := range f.glyphs {
		if !resolves(uint16(glyph), 0) {
			return false
		}
	}
	return true
}
