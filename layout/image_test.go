package layout_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"testing"

	"overcrit/layout"
)

func pngOf(picture image.Image) []byte {
	var file bytes.Buffer
	png.Encode(&file, picture)
	return file.Bytes()
}

func TestRastersAreOnlyWhatEveryBackEndCanUse(t *testing.T) {
	box := image.Rect(0, 0, 3, 2)
	var photo bytes.Buffer
	jpeg.Encode(&photo, image.NewRGBA(box), nil)
	for name, c := range map[string]struct {
		data   []byte
		format string
	}{
		"photograph":  {photo.Bytes(), "jpeg"},
		"transparent": {pngOf(image.NewNRGBA(box)), "png"},
		"grey":        {pngOf(image.NewGray(box)), "png"},
		"16-bit":      {pngOf(image.NewNRGBA64(box)), ""},
		"palette":     {pngOf(image.NewPaletted(box, color.Palette{color.Black})), ""},
		"cut short":   {pngOf(image.NewGray(box))[:20], ""},
		"empty":       {nil, ""},
	} {
		raster, err := layout.NewRaster("", c.data)
		if (err == nil) != (c.format != "") {
			t.Errorf("%s: got the error %v", name, err)
		} else if err == nil {
			if w, h := raster.Pixels(); w != 3 || h != 2 || raster.Format() != c.format {
				t.Errorf("%s: got a %s of %d by %d", name, raster.Format(), w, h)
			}
		}
	}
}

func TestAFingerprintFollowsAnImagesIdentityAndPlace(t *testing.T) {
	code := func(id string, pixels int, x float64) string {
		raster, err := layout.NewRaster(id, pngOf(image.NewGray(image.Rect(0, 0, pixels, pixels))))
		if err != nil {
			t.Fatal(err)
		}
		frame := layout.NewFrame(50, 50)
		frame.Images = []layout.Image{{Rect: layout.Rect{X: x, W: 10, H: 10}, Raster: raster}}
		return frame.Fingerprint()
	}
	if code("thorn", 1, 0) != code("thorn", 2, 0) {
		t.Error("encoding a picture afresh changed its code")
	}
	seen := map[string]bool{}
	for _, c := range []string{layout.NewFrame(50, 50).Fingerprint(), code("thorn", 1, 0), code("thorn", 1, 5), code("rose", 1, 0), code("", 1, 0), code("", 2, 0)} {
		if seen[c] {
			t.Errorf("two different frames have the code %s", c)
		}
		seen[c] = true
	}
}

func TestALazyRasterIsLoadedOnceAndOnlyForItsFile(t *testing.T) {
	loads := 0
	raster := layout.LazyRaster("thorn", func() ([]byte, error) {
		loads++
		return pngOf(image.NewGray(image.Rect(0, 0, 3, 2))), nil
	})
	frame := &layout.Frame{Images: []layout.Image{{Raster: raster}}}
	if frame.Fingerprint(); loads != 0 {
		t.Error("a fingerprint loaded the file")
	}
	if err := raster.Load(); err != nil || raster.Format() != "png" || loads != 1 {
		t.Errorf("got %v and %q after %d loads", err, raster.Format(), loads)
	}
}
