package fonts

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var be = binary.BigEndian

// table returns a table's directory entry and its bytes, both as parts of file.
func table(file []byte, tag string) (entry, data []byte) {
	entry = file[bytes.Index(file, []byte(tag)):]
	return entry, file[be.Uint32(entry[8:]):][:be.Uint32(entry[12:])]
}

// edited returns a font with one table changed, and its checksum put right.
func edited(file []byte, tag string, edit func(data []byte)) []byte {
	file = slices.Clone(file)
	entry, data := table(file, tag)
	edit(data)
	var sum uint32
	for i, b := range data {
		sum += uint32(b) << (24 - 8*(i%4))
	}
	be.PutUint32(entry[4:], sum)
	return file
}

func withValue(tag string, at int, value uint16) []byte {
	return edited(sansRegular, tag, func(data []byte) { be.PutUint16(data[at:], value) })
}

func TestUnusableFontsSayWhy(t *testing.T) {
	flipped := slices.Clone(sansRegular)
	_, outlines := table(flipped, "glyf")
	outlines[5000]++
	for want, file := range map[string][]byte{
		"not a TrueType":        nil,
		"(.otf)":                []byte("OTTO...."),
		"collection":            []byte("ttcf...."),
		"web font":              []byte("wOF2...."),
		"cut short":             sansRegular[:len(sansRegular)/2],
		"no TrueType outlines":  bytes.Replace(sansRegular, []byte("glyf"), []byte("CBDT"), 1),
		`"hhea" table is`:       bytes.Replace(sansRegular, []byte("hhea"), []byte("hhe_"), 1),
		"checksum":              flipped,
		"forbids embedding it":  withValue("OS/2", 8, 2),
		"embedding a part":      withValue("OS/2", 8, 0x100),
		"0 units":               withValue("head", 18, 0),
		"widths are missing":    withValue("hhea", 34, 0),
		"outlines cannot be re": withValue("loca", 8, 0xFFFF),
	} {
		if _, err := Parse(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := Parse(withValue("OS/2", 8, 4)); err != nil {
		t.Errorf("a font that may be embedded for printing: %v", err)
	}
}

// use does with a font all that printing would, and reports whether it was accepted.
func use(file []byte) bool {
	face, err := Parse(file)
	if err != nil {
		return false
	}
	const text = "AVATAR To, Łódź Ελένη Йожик ệ½"
	face.Width(text)
	face.For('漢')
	face.Subset(slices.Compact(slices.Sorted(slices.Values([]rune(text)))))
	return true
}

func TestCorruptFontsNeverPanic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tags := []string{"GPOS", "OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"}
	outcomes := map[bool]int{}
	for i := range 440 {
		outcomes[use(edited(serifBold, tags[i%len(tags)], func(data []byte) {
			for range 1 + random.IntN(1+len(data)/100) {
				data[random.IntN(len(data))] = byte(random.Uint32())
			}
		}))]++
	}
	if outcomes[true] == 0 || outcomes[false] == 0 {
		t.Errorf("the damage should leave some fonts usable and some not: %v", outcomes)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Builtin().Regular.Subset([]rune("Aóệ")).TTF)
	f.Fuzz(func(_ *testing.T, file []byte) { use(file) })
}
