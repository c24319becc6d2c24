package raster

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"overcrit/layout"
)

// Every sample is twice as wide as it is tall: red on the left, and black over white on the right.
// In the files named clear, the white is transparent.
var red, black, white = color.NRGBA{200, 30, 30, 255}, color.NRGBA{0, 0, 0, 255}, color.NRGBA{255, 255, 255, 255}

func sample() *image.NRGBA {
	picture := imaging.Paste(imaging.New(64, 32, red), imaging.New(32, 16, black), image.Pt(32, 0))
	return imaging.Paste(picture, imaging.New(32, 16, white), image.Pt(32, 16))
}

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.Bytes()
}

func asJPEG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 95})
	return file.Bytes()
}

func render(data []byte, width int, pale bool) ([]byte, error) {
	header, err := ReadHeader(data)
	if err != nil {
		return nil, err
	}
	return header.Render(func() ([]byte, error) { return data, nil }, width, pale)
}

// printed renders a file, and returns what a page would hold.
func printed(t *testing.T, data []byte, width int, pale bool) (file []byte, pixels *image.NRGBA) {
	t.Helper()
	file, err := render(data, width, pale)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := layout.NewRaster("", file); err != nil {
		t.Fatal(err)
	}
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return file, imaging.Clone(decoded)
}

func checkSample(t *testing.T, name string, got *image.NRGBA, clear bool) {
	t.Helper()
	if got.Rect.Size() != image.Pt(32, 16) {
		t.Fatalf("%s is %v", name, got.Rect.Size())
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 8 }
	for at, want := range map[image.Point]color.NRGBA{{6, 8}: red, {26, 2}: black, {26, 13}: white} {
		have := got.NRGBAAt(at.X, at.Y)
		if clear && want == white {
			want, have = color.NRGBA{}, color.NRGBA{A: have.A}
		}
		if !near(have.R, want.R) || !near(have.G, want.G) || !near(have.B, want.B) || have.A != want.A {
			t.Errorf("%s at %v is %v, not %v", name, at, have, want)
		}
	}
}

func readSample(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryKindOfFileKeepsItsColoursAndTransparency(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.*")
	if len(paths) < 8 {
		t.Fatalf("only %v", paths)
	}
	for _, path := range paths {
		_, got := printed(t, readSample(t, path), 32, false)
		checkSample(t, path, got, strings.Contains(path, "clear"))
	}
}

const place = "51.5007N 0.1246W"

func exif(order binary.AppendByteOrder, orientation int) []byte {
	block := []byte(map[bool]string{true: "II", false: "MM"}[order == binary.LittleEndian])
	block = order.AppendUint16(order.AppendUint32(order.AppendUint16(block, 42), 8), 1)
	block = order.AppendUint32(order.AppendUint16(order.AppendUint16(block, 0x0112), 3), 1)
	return append(order.AppendUint16(block, uint16(orientation)), "\x00\x00\x00\x00\x00\x00"+place...)
}

func pngChunk(kind string, body []byte) []byte {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(body))), []byte(kind), body)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

const afterPNGHeader = 33

func TestPicturesStandUprightAndLoseTheirMetadata(t *testing.T) {
	// What a camera stores, so that each orientation shows the sample.
	stored := []func(image.Image) *image.NRGBA{
		imaging.Clone, imaging.FlipH, imaging.Rotate180, imaging.FlipV, imaging.Transpose, imaging.Rotate90, imaging.Transverse, imaging.Rotate270,
	}
	for i, store := range stored {
		photo, drawing := asJPEG(store(sample())), asPNG(store(sample()))
		segment := append([]byte(exifMark), exif(binary.BigEndian, i+1)...)
		photo = slices.Concat(photo[:2], []byte{0xff, 0xe1, 0, byte(len(segment) + 2)}, segment, photo[2:])
		drawing = slices.Concat(drawing[:afterPNGHeader], pngChunk("eXIf", exif(binary.LittleEndian, i+1)), drawing[afterPNGHeader:])
		independent, err := imaging.Decode(bytes.NewReader(photo), imaging.AutoOrientation(true))
		if err != nil {
			t.Fatal(err)
		}
		checkSample(t, "the test's own photograph", imaging.Resize(independent, 32, 0, imaging.Box), false)
		for _, data := range [][]byte{photo, drawing} {
			file, got := printed(t, data, 32, false)
			if checkSample(t, "orientation "+string(rune('1'+i)), got, false); bytes.Contains(file, []byte(place)) {
				t.Error("the camera's position is still there")
			}
		}
	}
	block := exif(binary.LittleEndian, 6)
	webp := slices.Concat(readSample(t, "testdata/clear-lossy.webp"), []byte("EXIF"), binary.LittleEndian.AppendUint32(nil, uint32(len(block))), block)
	binary.LittleEndian.PutUint32(webp[4:], uint32(len(webp)-8))
	if _, got := printed(t, webp, 16, false); got.Rect.Dy() != 32 || got.NRGBAAt(8, 4).R < 150 || got.NRGBAAt(2, 28).A != 0 {
		t.Errorf("a WebP on its side came out as %v", got.Rect)
	}
}

func TestTheInkSaverFadesAPhotographButNotLineArt(t *testing.T) {
	lines := imaging.Paste(imaging.New(64, 64, white), imaging.New(64, 4, black), image.Pt(0, 30))
	if _, got := printed(t, asPNG(lines), 64, true); got.NRGBAAt(9, 32) != black || got.NRGBAAt(9, 2) != white {
		t.Errorf("the line is %v on %v", got.NRGBAAt(9, 32), got.NRGBAAt(9, 2))
	}
	_, got := printed(t, asJPEG(sample()), 64, true)
	ink := 0
	for p := got.Pix; len(p) > 0; p = p[4:] {
		if ink += 255 - int(p[0]); p[0] != p[1] || p[1] != p[2] {
			t.Fatalf("%v is not grey", p[:3])
		}
	}
	if share := float64(ink) / 255 / (64 * 32); share < 0.15 || share > 0.21 {
		t.Errorf("ink covers %.2f of it", share)
	}
}

func TestAPhotographSavedAsPNGBecomesAJPEG(t *testing.T) {
	random, photo := rand.New(rand.NewPCG(1, 1)), imaging.New(200, 200, black)
	for i := range photo.Pix {
		if i%4 != 3 {
			photo.Pix[i] = uint8(i/4%200 + random.IntN(12))
		}
	}
	for want, picture := range map[string]*image.NRGBA{"\xff\xd8": photo, "\x89PNG": sample()} {
		if file, _ := printed(t, asPNG(picture), picture.Rect.Dx(), false); !bytes.HasPrefix(file, []byte(want)) {
			t.Errorf("a file starts %q, not %q", file[:4], want)
		}
	}
}

func TestASliverTooTallForAJPEGPrints(t *testing.T) {
	if _, err := render(asPNG(image.NewGray(image.Rect(0, 0, 1, 70_000))), 1, false); err != nil {
		t.Error(err)
	}
}

func TestFilesThatCannotBePrintedSayWhy(t *testing.T) {
	whole := asPNG(sample())
	sized := func(width, height uint32) string { // a header, and no pixels to decode
		size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
		return string(slices.Concat(whole[:8], pngChunk("IHDR", append(size, whole[24:29]...))))
	}
	subsampled := readSample(t, "testdata/cmyk.jpg")
	subsampled[bytes.Index(subsampled, []byte("\xff\xc0\x00\x14"))+11] = 0x22 // the first ink's sampling
	photo := asJPEG(sample())
	for data, want := range map[string]string{
		"": "empty", "plain words": "other kind", "GIF89a": "GIF", "%PDF-1.7": "PDF",
		`<?xml version="1.0"?><svg/>`: "SVG", "<!DOCTYPE html><svg/>": "web page",
		"\x00\x00\x00\x18ftypheic": "HEIC", "\x00\x00\x00\x18ftypavif": "AVIF", "RIFF\x00\x00\x00\x00WEBPANIM\x00\x00\x00\x00": "animation",
		sized(10_000, 5_001): "10000 × 5001 pixels", sized(40_000_000, 1): "on a side", sized(1, 1_000_001): "on a side",
		string(subsampled): "CMYK JPEG whose colours are subsampled", string(whole[:len(whole)-30]): "damaged or incomplete PNG",
		string(photo[:len(photo)-40]): "damaged or incomplete JPEG", string(readSample(t, "testdata/lossy.webp")[:60]): "damaged or incomplete WebP",
	} {
		_, err := render([]byte(data), 8, false)
		if fault, ok := errors.AsType[*Fault](err); !ok || !strings.Contains(fault.Reason, want) || fault.Advice == "" {
			t.Errorf("%.20q gave %v, not %q", data, err, want)
		}
	}
}

func TestTheCacheKeepsWhatWasUsedLastAndNoFailure(t *testing.T) {
	cache, built := Cache[string, int]{Limit: 5}, ""
	for _, key := range strings.Split("a b a c a b x x", " ") {
		_, _ = cache.Get(key, func() (int, int, error) {
			if built += key; key == "x" {
				return 0, 0, errors.New("failed")
			}
			return 1, 2, nil
		})
	}
	if built != "abcbxx" || cache.total != 4 || cache.Has("c") || !cache.Has("a") {
		t.Errorf("it built %s, and holds %d", built, cache.total)
	}
}

func FuzzRender(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.*")
	for _, path := range paths {
		f.Add(readSample(f, path))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if header, err := ReadHeader(data); err != nil || header.Width*header.Height > 1<<16 {
			return
		}
		file, err := render(data, 1, len(data)%2 == 0)
		if _, fault := errors.AsType[*Fault](err); fault {
			return
		}
		if _, bad := layout.NewRaster("", file); bad != nil {
			t.Fatal(err, bad)
		}
	})
}
